package generate

import (
	"context"

	"github.com/sudoku/sudoku"
)

// Shape is [Generator.Pattern] for cells that may not be enough, such as a letter.
// It returns a puzzle with one solution that has a clue in each of the cells, and
// as few outside them as it can: those are Added. The draft's clues keep their
// digits; they may lie outside the cells, and never count as added.
//
// It is the search of [Generator.Fewest], with the same Options, Effort, cost and
// errors. So LowerBound is proved, and it ends as soon as Added is that small: at
// once, if the cells alone make a puzzle easily. With a Symmetry, the partners of
// the cells are among the added clues.
func (g Generator) Shape(ctx context.Context, cells sudoku.CellSet, draft sudoku.Grid) (Completion, error) {
	return g.addFewest(ctx, cells.Union(draft.Clues()), draft)
}
