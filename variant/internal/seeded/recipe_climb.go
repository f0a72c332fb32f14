package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

// Hardly any random solution is fixed by its sandwiches or its XV alone, nor by random lines. So under NoGivens
// a candidate climbs: it makes small changes, and keeps those that leave the deductions hardly more pencil marks
// than before. That number is the same in whatever order they work.

const (
	climbSteps     = 600 // the changes that a candidate tries
	climbSlack     = 8   // by how many pencil marks a change may be worse, so that the climb gets off a foothill
	effortInClimbs = 30
)

// climbs reports whether the candidates do. A killer needs no such help, and a large grid would take too long.
func (m *maker) climbs() bool {
	return m.opts.NoGivens && m.Size <= rules.ClassicSize && !slices.Contains(m.Clues, rules.Cage)
}

// climbsBySwaps reports whether a candidate changes its solution, as it does if that offers clues.
func (m *maker) climbsBySwaps() bool {
	return m.climbs() && slices.ContainsFunc(m.Clues, (*rules.Kind).CanBeAdded)
}

// climbsByLines reports whether it changes its lines instead. For a Master, random ones are soon enough.
func (m *maker) climbsByLines() bool {
	return m.climbs() && !m.climbsBySwaps() && m.opts.Level != logic.Master
}

// A change returns the layout that it would lead to, or nil if it is no good, and a function that keeps it.
type change func() (_ *rules.Layout, keep func(), _ error)

// climb tries changes until the deductions finish a layout with no givens.
func (m *maker) climb(ctx context.Context, start *rules.Layout, try change) error {
	current, err := m.marksLeft(ctx, start)
	if err != nil {
		return err
	}
	for step := 0; step < climbSteps && current > 0; step++ {
		changed, keep, err := try()
		if err != nil {
			return err
		} else if changed == nil {
			continue
		}
		left, err := m.marksLeft(ctx, changed)
		if err != nil {
			return err
		}
		if left <= current+climbSlack {
			current = left
			keep()
		}
	}
	return nil
}

// marksLeft counts the pencil marks where the deductions of the level get stuck with no givens.
func (m *maker) marksLeft(ctx context.Context, l *rules.Layout) (count int, _ error) {
	var j judge
	if err := j.turnTo(ctx, l); err != nil {
		return 0, err
	}
	empty := make([]uint8, m.Size*m.Size)
	if _, err := j.finishes(ctx, min(m.hardest(), logic.Expert), empty); err != nil {
		return 0, err
	}
	for cell := range empty {
		count += j.board.Candidates(cell).Len()
	}
	return count, nil
}

// climbLines replaces one orbit of lines after another.
func (l *lineMaker) climbLines(ctx context.Context, kinds []*clueKind) error {
	return l.climb(ctx, l.withLines(l.orbits), func() (*rules.Layout, func(), error) {
		trial := *l
		if len(l.orbits) > 0 {
			i := l.source.Below(len(l.orbits))
			trial.orbits = slices.Delete(slices.Clone(l.orbits), i, i+1)
		}
		for range 2 {
			k := kinds[l.source.Below(len(kinds))]
			if trial.hasShare(k, len(kinds)) {
				continue
			}
			if _, err := trial.add(ctx, k); err != nil {
				return nil, nil, err
			}
		}
		return l.withLines(trial.orbits), func() { l.orbits = trial.orbits }, nil
	})
}

// climbSolution changes the full grid of p by one swap after another, for the sake of the clues that it offers.
func (m *maker) climbSolution(ctx context.Context, p *Puzzle, lines [][]rules.Rule, candidate random.Source) error {
	offeredBy := func(solution []uint8) (*rules.Layout, error) {
		t, err := m.offerClues(ctx, &Puzzle{Size: p.Size, Regions: p.Regions, Givens: solution}, lines, candidate)
		if t == nil {
			return nil, err
		}
		return t.With(t.rules), err
	}
	start, err := offeredBy(p.Givens)
	if start == nil {
		return err
	}
	source, regions := candidate.Stream(climbStream), m.regionsOf(p)
	return m.climb(ctx, start, func() (*rules.Layout, func(), error) {
		swapped := shapes.Vary(&source, m.Size, p.Givens, regions)
		changed, err := offeredBy(swapped)
		return changed, func() { copy(p.Givens, swapped) }, err
	})
}
