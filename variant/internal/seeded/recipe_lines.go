package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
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
	pen    *shapes.Pen
	judge  judge

	// settled is the solution of a jigsaw too large to fill again, which lines must then fit; or nil.
	settled []uint8
	orbits  [][]rules.Rule
	isLate  bool
}

// drawLines returns the orbits of lines, and gives p a full grid that obeys them. It reports false if it finds none.
func (m *maker) drawLines(ctx context.Context, p *Puzzle, candidate random.Source) (_ [][]rules.Rule, filled bool, err error) {
	kinds := slices.DeleteFunc(slices.Clone(m.kinds), func(k *clueKind) bool { return k.kind.Site != rules.Line })
	if len(kinds) == 0 {
		return nil, true, nil
	}
	l := &lineMaker{maker: m, pen: m.newPen(p.Givens)}
	defer l.judge.release()
	if l.layout, err = rules.NewLayout(m.Size, p.Regions, m.binding.Rules); err != nil {
		return nil, false, err
	}
	if m.Jigsaw && m.Size > rules.ClassicSize && len(m.symmetry) == 1 {
		l.settled = p.Givens
	}
	source := candidate.Stream(lineStream)
	if err := l.draw(ctx, kinds, &source); err != nil || l.settled != nil {
		return l.orbits, true, err
	}
	filled, err = l.fill(ctx, p.Givens, source)
	if filled && err == nil && m.opts.NoGivens {
		l.settled, l.isLate = p.Givens, true
		err = l.draw(ctx, kinds, &source)
	}
	return l.orbits, filled, err
}

// draw adds an orbit of the kind that covers least, until the lines cover their share of the grid.
func (l *lineMaker) draw(ctx context.Context, kinds []*clueKind, source *random.Source) error {
	covered, misses := map[*clueKind]int{}, map[*clueKind]int{}
	sharers := len(kinds)
	isDone := func(k *clueKind) bool {
		return 100*sharers*covered[k] >= l.percent(k)*l.Size*l.Size || misses[k] == mostMisses
	}
	kinds = slices.Clone(kinds)
	for len(kinds) > 0 {
		k := slices.MinFunc(kinds, func(a, b *clueKind) int { return covered[a] - covered[b] })
		cells, err := l.add(ctx, k, source)
		if err != nil {
			return err
		}
		covered[k] += cells
		misses[k] += valueIf(cells == 0, 1)
		kinds = slices.DeleteFunc(kinds, isDone)
	}
	return nil
}

// percent returns how much of the grid a kind of line aims to cover, if it is the only one.
func (l *lineMaker) percent(k *clueKind) int {
	switch {
	case l.isLate:
		return 100
	case l.Size > rules.ClassicSize:
		return k.style.Percent / 2 // with more digits fixed, a search would not fill the rest
	case l.opts.NoGivens:
		return k.style.Percent * 5 / 4
	}
	return k.style.Percent
}

// add draws an orbit of lines and keeps it if a solution is left. It returns how many cells that covered.
func (l *lineMaker) add(ctx context.Context, k *clueKind, source *random.Source) (cells int, _ error) {
	style := k.style
	style.Longest = min(style.Longest, l.Size-1)
	style.Shortest = min(style.Shortest, style.Longest)
	lines := l.pen.Propose(source, style, l.symmetry, func(line []int) bool {
		if l.settled == nil {
			return true
		}
		alone, err := l.layout.With(k.rulesOn([][]int{line}, l.Size)).Compile(ctx)
		return err == nil && alone.Holds(l.settled)
	})
	if lines == nil {
		return 0, ctx.Err()
	}
	orbits := append(slices.Clip(l.orbits), k.rulesOn(lines, l.Size))
	if l.settled == nil {
		m, err := l.compile(ctx, orbits)
		if err != nil {
			return 0, err
		}
		l.judge.turnToModel(l.relaxed(m, orbits))
		if solution, err := l.judge.find(ctx, make([]uint8, l.Size*l.Size)); solution == nil {
			return 0, err
		}
	}
	l.orbits = orbits
	for _, line := range lines {
		l.pen.Avoid(line)
	}
	return len(lines) * len(lines[0]), nil
}

func (l *lineMaker) compile(ctx context.Context, orbits [][]rules.Rule) (*model.Model, error) {
	return l.layout.With(slices.Concat(l.layout.Rules, slices.Concat(orbits...))).Compile(ctx)
}

// relaxed returns the model that questions are asked of. Above 9x9 they would be too hard, so there
// the houses hold only among the cells of the lines.
func (l *lineMaker) relaxed(m *model.Model, orbits [][]rules.Rule) *model.Model {
	if l.Size <= rules.ClassicSize {
		return m
	}
	onLine := make([]bool, l.Size*l.Size)
	for _, r := range slices.Concat(orbits...) {
		for _, c := range r.Cells {
			onLine[c.Index(l.Size)] = true
		}
	}
	loose := *m
	loose.Groups, loose.Regions = nil, 0
	for _, g := range m.Groups {
		if len(g.Cells) == l.Size {
			g.Cells = slices.DeleteFunc(slices.Clone(g.Cells), func(cell int) bool { return !onLine[cell] })
		}
		if len(g.Cells) > 1 {
			loose.Groups = append(loose.Groups, g)
		}
	}
	return &loose
}

// fill makes the grid a solution of the lines, or reports that it found none.
func (l *lineMaker) fill(ctx context.Context, grid []uint8, digits random.Source) (bool, error) {
	m, err := l.compile(ctx, l.orbits)
	if err != nil {
		return false, err
	}
	clear(grid)
	if err := fill.ByAsking(ctx, l.relaxed(m, l.orbits), grid, digits); err != nil || l.Size <= rules.ClassicSize {
		return true, err
	}
	for cell := range grid {
		if !l.pen.Covers(cell) {
			grid[cell] = 0
		}
	}
	return fill.Try(ctx, m, grid, digits)
}
