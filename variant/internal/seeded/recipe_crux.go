package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
)

// Few thinned puzzles happen to be Expert: one in twenty with sandwiches, and fewer with quadruples. Wings and
// triplets help late in a game, and by then the clues have mostly broken it open. So a candidate first looks
// for a crux: a late position at which Hard deductions are stuck, and Expert ones finish. It keeps only the
// givens and clues that leave it so. Thinning makes no puzzle easier, so the result is an Expert.

const (
	cruxes    = 6  // that a candidate compares at most
	cruxTries = 24 // how often it empties its grid in search of each
)

// A crux is the givens that make one, and the orbits of clues that would spoil it.
type crux struct {
	givens   []uint8
	spoilers [][]int
}

// plantCrux takes from a full grid, and from some orbits of clues, what would spoil a crux. It prefers one that
// leaves many clues. If it finds none, or none that a puzzle with no givens can reach, it leaves all.
func (m *maker) plantCrux(ctx context.Context, t *thinner, offered [][]int, source random.Source) error {
	var best *crux
	for range cruxes {
		c, err := m.findCrux(ctx, t, offered, &source)
		if err != nil {
			return err
		}
		if c != nil && (best == nil || len(c.spoilers) < len(best.spoilers)) {
			best = c
		}
		if c == nil || 3*len(c.spoilers) <= len(offered) {
			break
		}
	}
	if best == nil {
		return nil
	}
	t.switchOff(slices.Concat(best.spoilers...), true)
	if m.isBare() {
		if enough, err := t.suffices(ctx); !enough {
			t.switchOff(slices.Concat(best.spoilers...), false)
			return err
		}
	} else {
		copy(t.givens, best.givens)
	}
	t.orbits = slices.DeleteFunc(t.orbits, func(clues []int) bool { return t.off[clues[0]] })
	return nil
}

// findCrux returns one or nil. It finds the givens with all offered clues switched off, and then switches on
// each orbit that leaves Hard deductions stuck.
func (m *maker) findCrux(ctx context.Context, t *thinner, offered [][]int, source *random.Source) (*crux, error) {
	t.switchOff(slices.Concat(offered...), true)
	defer t.switchOff(slices.Concat(offered...), false)
	if err := t.look(ctx); err != nil {
		return nil, err
	}
	givens, err := m.lateExpert(ctx, &t.judge, t.solution, source)
	if givens == nil {
		return nil, err
	}
	c := &crux{givens: givens}
	for _, clues := range offered {
		t.switchOff(clues, false)
		if err := t.look(ctx); err != nil {
			return nil, err
		}
		if spoils, err := t.judge.finishes(ctx, logic.Hard, givens); err != nil {
			return nil, err
		} else if spoils {
			t.switchOff(clues, true)
			c.spoilers = append(c.spoilers, clues)
		}
	}
	return c, nil
}

// lateExpert looks for givens that make an Expert, and puts back each orbit that leaves it one. It returns nil
// if it finds none.
func (m *maker) lateExpert(ctx context.Context, j *judge, solution []uint8, source *random.Source) ([]uint8, error) {
	givens, orbits := slices.Clone(solution), slices.Clone(m.orbits)
	found, err := m.emptyToLevel(ctx, j, givens, cruxTries, func() [][]int {
		random.Shuffle(source, orbits)
		return orbits
	})
	if !found || err != nil {
		return nil, err
	}
	for _, cells := range orbits {
		fuller := slices.Clone(givens)
		for _, cell := range cells {
			fuller[cell] = solution[cell]
		}
		if spoils, err := j.finishes(ctx, logic.Hard, fuller); err != nil {
			return nil, err
		} else if !spoils {
			givens = fuller
		}
	}
	return givens, nil
}
