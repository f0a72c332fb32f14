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

// cruxTries is how often a candidate empties its grid in search of a crux.
const cruxTries = 24

// plantCrux takes from a full grid, and from some orbits of clues, what would spoil a crux. If it finds no
// crux, or none that a puzzle with no givens can reach, it leaves all.
func (m *maker) plantCrux(ctx context.Context, t *thinner, offered [][]int, source random.Source) error {
	all := slices.Concat(offered...)
	t.switchOff(all, true)
	found, err := m.findCrux(ctx, t, &source)
	for i := 0; found && err == nil && i < len(offered); i++ {
		t.switchOff(offered[i], false)
		if err = t.look(ctx); err == nil {
			var spoils bool
			spoils, err = t.judge.finishes(ctx, logic.Hard, t.givens)
			t.switchOff(offered[i], spoils)
		}
	}
	if found && err == nil && m.isBare() {
		clear(t.givens)
		found, err = t.suffices(ctx)
	}
	if !found {
		copy(t.givens, t.solution)
		t.switchOff(all, false)
	}
	t.orbits = slices.DeleteFunc(t.orbits, func(clues []int) bool { return t.off[clues[0]] })
	return err
}

// findCrux looks for givens that make an Expert under the rules as they stand, and then puts back each
// orbit that leaves it one.
func (m *maker) findCrux(ctx context.Context, t *thinner, source *random.Source) (bool, error) {
	if err := t.look(ctx); err != nil {
		return false, err
	}
	orbits := slices.Clone(m.orbits)
	found, err := m.emptyToLevel(ctx, &t.judge, t.givens, cruxTries, func() [][]int {
		random.Shuffle(source, orbits)
		return orbits
	})
	if !found {
		return false, err
	}
	for _, cells := range orbits {
		fuller := slices.Clone(t.givens)
		for _, cell := range cells {
			fuller[cell] = t.solution[cell]
		}
		if spoils, err := t.judge.finishes(ctx, logic.Hard, fuller); err != nil {
			return false, err
		} else if !spoils {
			copy(t.givens, fuller)
		}
	}
	return true, nil
}
