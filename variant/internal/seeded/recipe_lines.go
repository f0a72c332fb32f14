package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

// This file draws a recipe's lines as a setter does: the shapes come first, and the digits follow. On a
// ready solution hardly any straight line would fit, let alone together with its images.

// mostMisses is how many lines of a kind may fail before the grid counts as full of them.
const mostMisses = 16

// A lineMaker draws the lines of one candidate.
type lineMaker struct {
	*maker
	layout *rules.Layout // the binding rules, on the candidate's regions
	source *random.Source
	judge  *judge
	orbits [][]rules.Rule

	// Up to 9x9, pinned is empty, and a solver says whether the lines leave a solution. On a larger grid that
	// would take too long, so each line gets its digits as it is drawn.
	pinned []uint8
}

// drawLines returns the orbits of lines, and gives p a full grid that obeys them. It reports false if it finds none.
func (m *maker) drawLines(ctx context.Context, p *Puzzle, candidate random.Source) (_ [][]rules.Rule, filled bool, err error) {
	kinds := slices.DeleteFunc(slices.Clone(m.kinds), func(k *clueKind) bool { return k.kind.Site != rules.Line })
	if len(kinds) == 0 {
		return nil, true, nil
	}
	source := candidate.Stream(lineStream)
	l := &lineMaker{maker: m, source: &source, judge: &judge{}, pinned: p.Givens}
	defer l.judge.release()
	if l.layout, err = rules.NewLayout(m.Size, p.Regions, m.binding.Rules); err != nil {
		return nil, false, err
	}
	if !m.keepsSolution() {
		clear(l.pinned)
	}
	err = l.draw(ctx, kinds)
	if err == nil && m.climbsByLines() {
		err = l.climbLines(ctx, kinds)
	}
	if err != nil {
		return nil, false, err
	}
	filled, err = l.fill(ctx, candidate.Stream(refillStream))
	return l.orbits, filled, err
}

// keepsSolution reports whether the grid is a jigsaw too large to fill again, so that lines must fit its first solution.
func (m *maker) keepsSolution() bool { return m.Jigsaw && m.Size > largestFreeJigsaw }

// draw adds an orbit of the kind that covers least, until each has its share of the grid.
func (l *lineMaker) draw(ctx context.Context, kinds []*clueKind) error {
	misses, sharers := map[*clueKind]int{}, len(kinds)
	isDone := func(k *clueKind) bool { return l.hasShare(k, sharers) || misses[k] == mostMisses }
	for kinds = slices.Clone(kinds); len(kinds) > 0; kinds = slices.DeleteFunc(kinds, isDone) {
		k := slices.MinFunc(kinds, func(a, b *clueKind) int { return l.covers(a) - l.covers(b) })
		if added, err := l.add(ctx, k); err != nil {
			return err
		} else if !added {
			misses[k]++
		}
	}
	return nil
}

// hasShare reports whether a kind of line, one of so many, covers enough.
func (l *lineMaker) hasShare(k *clueKind, sharers int) bool {
	return l.covers(k) >= l.percent(k)/sharers
}

// percent returns how much of the grid a kind of line aims to cover, if it is the only one. With much more,
// hardly a solution would be left, and the questions would get hard.
func (l *lineMaker) percent(k *clueKind) int {
	percent := k.style.Percent
	switch {
	case l.Size > rules.ClassicSize:
		percent /= 2
	case l.Jigsaw || len(l.Rules) > 0:
		percent = percent * 2 / 3
	}
	if l.climbs() {
		percent = percent * 7 / 5
	}
	return percent
}

// covers returns the percentage of the grid that the lines of a kind cover, rounded down.
func (l *lineMaker) covers(k *clueKind) int {
	cells := 0
	for _, orbit := range l.orbits {
		cells += valueIf(orbit[0].Kind == k.kind, len(orbit)*len(orbit[0].Cells))
	}
	return 100 * cells / (l.Size * l.Size)
}

// add draws an orbit of lines, and reports whether it kept it, as it does if the lines can be obeyed.
func (l *lineMaker) add(ctx context.Context, k *clueKind) (kept bool, err error) {
	style := k.style
	style.Longest = min(style.Longest, l.Size-1)
	style.Shortest = min(style.Shortest, style.Longest)
	lines := l.penAround(l.orbits).Propose(l.source, style, l.symmetry, func(line []int) bool {
		return !l.keepsSolution() || stop.Err(ctx) == nil && l.layout.With(k.rulesOn([][]int{line}, l.Size)).Allows(l.pinned)
	})
	if lines == nil {
		return false, stop.Err(ctx)
	}
	if covered := l.covers(k); covered > 0 && covered+100*len(lines)*len(lines[0])/len(l.pinned) > l.percent(k)*5/4 {
		return false, nil
	}
	orbit := k.rulesOn(lines, l.Size)
	orbits := append(slices.Clip(l.orbits), orbit)
	if l.Size > rules.ClassicSize {
		kept, err = l.pin(ctx, orbit), stop.Err(ctx)
	} else if err = l.judge.turnTo(ctx, l.withLines(orbits)); err == nil {
		var solution []uint8
		solution, err = l.judge.find(ctx, l.pinned)
		kept = solution != nil
	}
	if kept {
		l.orbits = orbits
	}
	return kept, err
}

func (l *lineMaker) withLines(orbits [][]rules.Rule) *rules.Layout {
	return l.layout.With(slices.Concat(l.layout.Rules, slices.Concat(orbits...)))
}

// penAround returns a pen that keeps clear of some orbits of lines, and of the recipe's own.
func (m *maker) penAround(orbits [][]rules.Rule) *shapes.Pen {
	pen := m.newPen(nil)
	for _, r := range slices.Concat(orbits...) {
		pen.Avoid(indexesOf(r.Cells, m.Size))
	}
	return pen
}

// pin gives digits to one line of an orbit after another, and reports whether all got some. They heed the houses,
// and the rules on one cell, two or the whole grid, whose checks are exact for the cells that are filled.
func (l *lineMaker) pin(ctx context.Context, orbit []rules.Rule) bool {
	exact := slices.DeleteFunc(slices.Clone(l.layout.Rules), func(r rules.Rule) bool {
		return !slices.Contains([]rules.Site{rules.WholeGrid, rules.InCell, rules.OnEdge}, r.Kind.Site)
	})
	grid := slices.Clone(l.pinned)
	for _, line := range orbit {
		cells, digits := indexesOf(line.Cells, l.Size), l.source.Stream(l.source.Uint64())
		if !fillLine(ctx, l.layout.With(append(exact, line)), grid, cells, digits) {
			return false
		}
	}
	copy(l.pinned, grid)
	return true
}

// fillLine backtracks to the first digits that a layout allows in those of some cells that are empty. The
// cell x tries them as shuffled by stream x.
func fillLine(ctx context.Context, layout *rules.Layout, grid []uint8, cells []int, source random.Source) bool {
	if len(cells) == 0 || grid[cells[0]] != 0 {
		return true
	}
	order, stream := slices.Clone(fill.ReadingOrder(layout.Size)[:layout.Size]), source.Stream(uint64(cells[0]))
	random.Shuffle(&stream, order)
	for _, i := range order {
		grid[cells[0]] = uint8(1 + i)
		if stop.Err(ctx) == nil && layout.Allows(grid) && fillLine(ctx, layout, grid, cells[1:], source) {
			return true
		}
	}
	grid[cells[0]] = 0
	return false
}

// fill makes the pinned digits a solution of the lines, or reports that it found none.
func (l *lineMaker) fill(ctx context.Context, digits random.Source) (bool, error) {
	layout := l.layout // where the lines are full, they would only cost questions
	if l.Size <= rules.ClassicSize {
		layout = l.withLines(l.orbits)
	}
	m, err := layout.Compile(ctx)
	if err != nil {
		return false, err
	}
	if filled, err := fill.Try(ctx, m, l.pinned, digits); filled || err != nil || l.Size > rules.ClassicSize {
		return filled, err
	}
	return true, fill.ByAsking(ctx, m, l.pinned, digits)
}
