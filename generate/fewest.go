package generate

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
)

// A Completion is a draft, or a shape, made unique.
type Completion struct {
	_      struct{}
	Puzzle sudoku.Grid    `json:"puzzle"`
	Added  sudoku.CellSet `json:"added"` // the clues of Puzzle outside the draft and the shape

	// LowerBound is proved: no completion under the same Options adds fewer
	// clues. If it equals Added.Len(), Puzzle is optimal.
	LowerBound int `json:"lowerbound"`
}

// Fewest adds as few clues to a draft as it can, so that it has one solution.
// On the empty grid it is the search for sparse puzzles, and often reaches 17
// clues, the fewest possible.
//
// A local search lowers the number of clues while a proof raises LowerBound,
// until they meet or Effort runs out. With enough Effort they meet on any draft
// that has up to half a million solutions. With MaxClues it ends at the first
// puzzle within the bounds instead. Either way no added clue, or orbit, can be
// removed without breaking the Options or the uniqueness.
//
// It honours Symmetry, which also fills the partners of the draft's clues, the
// clue bounds, which count all clues, and Accept. Effort is in steps of about
// ten microseconds, on any draft: a harder one counts as several. The default of
// 100,000 takes about a second, besides the time in Accept, and up to about 5 MB.
// Memory grows with Effort, to about 50 MB however long it runs.
//
// The error is [sudoku.ErrDigit], [sudoku.ErrNoSolution] (a
// [*sudoku.ConflictError] if clues clash), [sudoku.ErrImpossible] if it proves
// that no puzzle meets the Options, or [sudoku.ErrNotFound] if it finds none.
// With the context's error it returns its best so far, or the zero Completion.
func (g Generator) Fewest(ctx context.Context, draft sudoku.Grid) (Completion, error) {
	return g.addFewest(ctx, draft.Clues(), draft)
}

// addFewest fills some cells, among them the draft's, and as few others as it can.
func (g *Generator) addFewest(ctx context.Context, cells sudoku.CellSet, draft sudoku.Grid) (Completion, error) {
	if err := g.Validate(); err != nil {
		return Completion{}, err
	}
	if err := g.checkSolvable(ctx, draft); err != nil {
		return Completion{}, err
	}
	s := g.newSearchAndProof(draft, cells)
	err := s.run(ctx)
	switch {
	case s.found():
		return Completion{Puzzle: s.best, Added: s.best.Clues().Minus(cells), LowerBound: s.proof.Bound() - cells.Len()}, err
	case err != nil:
		return Completion{}, err
	case s.proof.Bound() > len(draft):
		return Completion{}, fmt.Errorf("%w: the filter rejects every completion", sudoku.ErrImpossible)
	case s.proof.Impossible():
		return Completion{}, fmt.Errorf("%w: a completion needs at least %d clues, and at most %d are allowed",
			sudoku.ErrImpossible, s.proof.Bound(), g.opts.MaxClues)
	}
	return Completion{}, search.NotFound(fmt.Sprintf("no completion in %d steps", s.effort), search.Remedies(&g.opts)...)
}
