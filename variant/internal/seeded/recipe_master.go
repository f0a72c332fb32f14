package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A Master is thinned by the solver's questions, not by deductions. This file keeps those questions easy.

// thin removes the givens and clues that the puzzle does not need, and leaves the result in p.
func (m *maker) thin(ctx context.Context, t *thinner, p *Puzzle, orbits [][]int) error {
	least, isMaster := m.opts.MinClues, m.opts.Level == logic.Master
	if isMaster && m.Size <= rules.ClassicSize {
		return t.thinAnchored(ctx, p, orbits, least, m.anchors())
	}
	if err := t.thin(ctx, p, slices.Clone(orbits), least); err != nil || !isMaster {
		return err
	}
	if err := t.look(ctx); err != nil {
		return err
	}
	orbits = stillGiven(orbits, t.givens)
	// A large grid was thinned as an Expert. It is enough to go one orbit further.
	before := countGivens(t.givens)
	if err := pruneGivens(ctx, t.givens, orbits, least, t.judge.within(logic.Master).once()); err != nil || countGivens(t.givens) < before {
		return err
	}
	err := t.dropOneOrbit(ctx)
	p.Rules = t.current()
	return err
}

// anchors returns how many givens a Master keeps until its clues are thinned.
func (m *maker) anchors() int {
	most := slices.MaxFunc(m.kinds, func(a, b *clueKind) int { return a.anchors - b.anchors })
	return most.anchors * m.Size * m.Size / (rules.ClassicSize * rules.ClassicSize)
}

// dropOneOrbit switches off the last orbit of clues without which the solution is still the only one, if any.
func (t *thinner) dropOneOrbit(ctx context.Context) error {
	for _, clues := range slices.Backward(t.orbits) {
		if t.holdsLastOfKind(clues) {
			continue
		}
		t.switchOff(clues, true)
		if err := t.look(ctx); err != nil {
			return err
		}
		if t.judge.model.Holds(t.solution) {
			if unique, err := t.judge.isOnly(ctx, t.givens, t.solution); unique || err != nil {
				return err
			}
		}
		t.switchOff(clues, false)
	}
	return nil
}
