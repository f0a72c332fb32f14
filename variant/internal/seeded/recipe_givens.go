package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// orderTries is how often a candidate empties its grid. That is cheaper than to fill
// another, and under tight rules by far.
const orderTries = 8

// finishWithGivens adds the clues to the full grid of p, and empties it as far as the
// Level allows, in one order after another. It reports whether the puzzle then meets the
// recipe and has that level.
func (m *maker) finishWithGivens(ctx context.Context, p *Puzzle, candidate random.Source) (bool, error) {
	givens := p.Givens
	clues := m.makeClues(givens, candidate.Stream(clueStream))
	if !clues.addTo(p) {
		return false, nil
	}
	j, err := m.judgeOf(ctx, p)
	if err != nil {
		return false, err
	}
	orbits, source := slices.Clone(m.orbits), candidate.Stream(orbitStream)
	return m.emptyToLevel(ctx, j, givens, orderTries, func() [][]int {
		random.Shuffle(&source, orbits)
		return linesLast(clues.pen, orbits)
	})
}

// emptyToLevel prunes a full grid in one order after another, and reports whether one of them gave the Level.
func (m *maker) emptyToLevel(ctx context.Context, j *judge, givens []uint8, tries int, nextOrder func() [][]int) (bool, error) {
	solution := slices.Clone(givens)
	for range tries {
		copy(givens, solution)
		if err := m.prune(ctx, j, givens, nextOrder()); err != nil {
			return false, err
		}
		if exact, err := m.isHardEnough(ctx, j, givens); exact || err != nil {
			return exact, err
		}
	}
	return false, nil
}

func (m *maker) judgeOf(ctx context.Context, p *Puzzle) (*judge, error) {
	if m.Jigsaw || len(m.Clues) > 0 {
		return newJudge(ctx, p)
	}
	return &judge{Layout: m.binding, model: m.model}, nil
}

// hardest returns the highest level that the puzzle may have.
func (m *maker) hardest() logic.Level { return cmp.Or(m.opts.Level, logic.Expert) }

// prune empties orbits while the puzzle stays within the level.
func (m *maker) prune(ctx context.Context, j *judge, givens []uint8, orbits [][]int) error {
	least := m.opts.MinClues
	if m.hardest() < logic.Master || m.Size <= rules.ClassicSize {
		return pruneGivens(ctx, givens, orbits, least, j.within(m.hardest()))
	}
	// Showing that each given of a large Master is needed would take too long. It is
	// enough to go one orbit further than an Expert can.
	if err := pruneGivens(ctx, givens, orbits, least, j.within(logic.Expert)); err != nil {
		return err
	}
	return pruneGivens(ctx, givens, stillGiven(orbits, givens), least, j.within(logic.Master).once())
}

// stillGiven returns the orbits that have not been emptied.
func stillGiven(orbits [][]int, givens []uint8) [][]int {
	return slices.DeleteFunc(slices.Clone(orbits), func(cells []int) bool { return givens[cells[0]] == 0 })
}

// isHardEnough reports whether a puzzle is not below the Level.
func (m *maker) isHardEnough(ctx context.Context, j *judge, givens []uint8) (bool, error) {
	if m.opts.Level <= logic.Easy {
		return true, nil
	}
	easier, err := j.finishes(ctx, m.opts.Level-1, givens)
	return !easier, err
}
