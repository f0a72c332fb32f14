package generate

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// Complete adds digits to a draft until it has exactly one solution. It keeps
// every clue of the draft, and no digit that it adds can be removed. So a draft
// that is unique already, such as a full valid grid, comes back unchanged.
// [Generator.Fewest] looks for the smallest such addition.
//
// With a Symmetry the whole result is symmetric: the partners of the draft's
// clues are filled, and no other added orbit can be removed. The clue bounds,
// which count all clues, and Accept only reject candidates. Effort is the
// number of candidates, 50,000 by default; each typically takes tens of
// microseconds, and without those constraints the first is taken.
//
// The error is [sudoku.ErrDigit], [sudoku.ErrNoSolution] (a
// [*sudoku.ConflictError] if clues clash), [sudoku.ErrImpossible] if the draft
// rules out the bounds or Accept, or [sudoku.ErrNotFound].
func (g Generator) Complete(ctx context.Context, draft sudoku.Grid) (sudoku.Grid, error) {
	if err := g.Validate(); err != nil {
		return sudoku.Grid{}, err
	}
	candidates := g.completing(&draft)
	return candidates.first(ctx)
}

func (g *Generator) completing(draft *sudoku.Grid) *series {
	layout := orbit.NewLayout(g.opts.Symmetry, draft, sudoku.CellSet{})
	return g.series(0, classic.Plan{Clues: *draft, Kept: layout.Pinned, Orbits: layout.Optional})
}
