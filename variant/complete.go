package variant

import (
	"cmp"
	"context"
)

// Complete adds givens to a draft until it has exactly one solution. It keeps all else,
// the draft's givens too, and no given that it adds can be removed. So a draft that is
// unique already, and within the Level and Symmetry, comes back unchanged. A plain 9x9
// draft with no Level gets the same givens as from package generate.
//
// With a Level, the result is of that level or an easier one, and each added given is
// needed for that. Above 16x16 the Level must be from Easy to Expert.
//
// With a Symmetry the pattern of all givens is symmetric: the partners of the draft's
// are filled, and no other added orbit can be removed. The clue bounds and Accept only
// reject candidates; without them the first is taken.
//
// The error is a [*sudoku.OptionError], [sudoku.ErrNoSolution] (a [*ConflictError] if
// givens break a rule), [sudoku.ErrImpossible] if the draft rules out the bounds or
// Accept, [sudoku.ErrNotFound], or the context's.
func (g Generator) Complete(ctx context.Context, draft Puzzle) (Puzzle, error) {
	e, err := g.newEdit(&draft)
	if err != nil {
		return Puzzle{}, err
	}
	if err := cmp.Or(draft.checkUnread(ctx), draft.Validate()); err != nil {
		return Puzzle{}, err
	}
	return e.result(e.Complete(ctx))
}
