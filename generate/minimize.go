package generate

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// Minimize removes clues from a puzzle, in an order that the Seed picks, until
// each one left outside keep is needed. It never adds or changes a clue, so an
// empty cell in keep stays empty. Given a full grid, it makes a puzzle with that
// solution.
//
// With a Symmetry it removes whole orbits, and keep keeps whole orbits. It stops
// early rather than go below MinClues. MaxClues and Accept reject candidates.
// Effort and cost are as for [Generator.Complete].
//
// The error is that of [sudoku.Solve] unless the puzzle has one solution,
// [sudoku.ErrOption] if its clues lack the Symmetry, [sudoku.ErrImpossible] if
// it rules out the bounds or Accept, or [sudoku.ErrNotFound].
func (g Generator) Minimize(ctx context.Context, puzzle sudoku.Grid, keep sudoku.CellSet) (sudoku.Grid, error) {
	if err := g.Validate(); err != nil {
		return sudoku.Grid{}, err
	}
	if _, err := g.solve(ctx, puzzle); err != nil {
		return sudoku.Grid{}, err
	}
	clues := puzzle.Clues()
	if err := g.checkSymmetry(clues, "the puzzle"); err != nil {
		return sudoku.Grid{}, err
	}
	plan := classic.Plan{Target: &puzzle, MinClues: g.opts.MinClues, Orbits: make([][]sudoku.Cell, 0, 81)}
	for _, cells := range orbit.All(g.opts.Symmetry) {
		switch {
		case !clues.Has(cells[0]):
		case slices.ContainsFunc(cells, keep.Has):
			for _, cell := range cells {
				plan.Clues[cell] = puzzle[cell]
			}
		default:
			plan.Orbits = append(plan.Orbits, cells)
		}
	}
	candidates := g.series(0, plan)
	return candidates.first(ctx)
}
