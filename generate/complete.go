package generate

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/orbit"
)

// Complete adds digits to a draft until it has exactly one solution. It keeps
// every clue of the draft, and no digit that it adds can be removed. So a draft
// that is unique already, such as a full valid grid, comes back unchanged.
// [Generator.Fewest] looks for the smallest such addition.
//
// With a Symmetry the whole result is symmetric: the partners of the draft's
// clues are filled, and no other added orbit can be removed. The clue bounds,
// which count all clues, and Accept only reject candidates. Effort is the
// number of candidates, 50,000 by default; each takes tens of microseconds at
// most, and without those constraints the first is taken.
//
// The error is [sudoku.ErrDigit], [sudoku.ErrNoSolution] (a
// [*sudoku.ConflictError] if clues clash), [sudoku.ErrImpossible] if the draft
// rules out the bounds or Accept, or [sudoku.ErrNotFound].
func (g Generator) Complete(ctx context.Context, draft sudoku.Grid) (sudoku.Grid, error) {
	if err := g.checkOptions(); err != nil {
		return sudoku.Grid{}, err
	}
	plan := engine.Plan{Clues: draft, Orbits: make([][]sudoku.Cell, 0, 81)}
	for _, cells := range orbit.All(g.opts.Symmetry) {
		if !holdsClue(&draft, cells) {
			plan.Orbits = append(plan.Orbits, cells)
			continue
		}
		for _, cell := range cells {
			if draft[cell] == 0 {
				plan.Kept = append(plan.Kept, cell)
			}
		}
	}
	candidates := g.series(0, plan)
	return candidates.first(ctx)
}

func holdsClue(g *sudoku.Grid, cells []sudoku.Cell) bool {
	for _, cell := range cells {
		if g[cell] != 0 {
			return true
		}
	}
	return false
}
