package variant

import (
	"cmp"
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant/internal/seeded"
)

// Complete adds givens to a draft, or the Options' Clues, until it has exactly one solution.
// It keeps all else, the draft's givens too, and nothing that it adds can be removed. So a draft
// that is unique already, and within the Level and Symmetry, comes back unchanged. A plain 9x9
// draft with no Level and no Clues gets the same givens as from package generate.
//
// Added clues follow the draft's Rules, but a cage gets its sum where it stands. Givens are the last
// resort: up to 9x9 it tries 17 solutions for one that needs none, and otherwise adds them only where
// all the clues that the last offers would not do.
//
// With no Level, the proof that each clue is needed would not end on a large open grid. So above 12x12, or
// with little killers above 9x9, most kinds stand in for only some of the givens that the draft lacks: about
// 40 for dots, signs and sums, and 10 to 20 for odd, even and clues outside. If it lacks more, the rest are
// givens, or NoGivens is refused. With a Level up to Expert there is no such limit. Even so,
// sandwiches and X-sums on an open 16x16 take from seconds to minutes.
//
// With a Level, the result is of that level or an easier one, and all that is added is
// needed for that. Above 16x16 the Level must be from Easy to Expert.
//
// With a Symmetry the pattern of all givens is symmetric: the partners of the draft's
// are filled, and no other added orbit can be removed. The added clues stand in symmetric
// places, but need not be alike: a white dot may face a black one. With NoGivens the draft's
// givens stay as they are. The clue bounds and Accept only reject candidates; without them the first is taken.
//
// The error is a [*sudoku.OptionError], [sudoku.ErrNoSolution] (a [*ConflictError] if
// givens break a rule), [sudoku.ErrImpossible] if the draft rules out the bounds or
// Accept, [sudoku.ErrNotFound], or the context's.
func (g Generator) Complete(ctx context.Context, draft Puzzle) (Puzzle, error) {
	e, err := g.newCompletion(ctx, &draft)
	if err != nil {
		return Puzzle{}, err
	}
	return e.result(e.Complete(ctx))
}

func (g *Generator) newCompletion(ctx context.Context, draft *Puzzle) (*edit, error) {
	e, err := g.newEdit(draft)
	if err != nil {
		return nil, err
	}
	return e, cmp.Or(draft.checkUnread(ctx), draft.Validate())
}

// Completions yields different completions of a draft: each candidate of [Generator.Complete] that
// passes and has not come before, in their order. So the first is Complete's result, and a Seed
// gives the same sequence for ever. Two of them may have the same solution.
//
// The sequence ends when Effort candidates in a row bring nothing new: by default 1,000, or
// Complete's if that is less. It ends at once if the draft is unique already. That is no error, and no proof that
// there are no more. It remembers what it has yielded. Progress is called once for each, with a Total of 0.
//
// An error ends the sequence. If there is not even one completion, it is Complete's.
func (g Generator) Completions(ctx context.Context, draft Puzzle) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		e, err := g.newCompletion(ctx, &draft)
		if err == nil {
			e.Options.Progress = nil
			done := 0
			err = e.Completions(ctx, func(p *seeded.Puzzle) bool {
				done++
				if g.opts.Progress != nil {
					g.opts.Progress(sudoku.Progress{Done: done, Best: p.Classic()})
				}
				return yield(e.publish(p), nil)
			})
		}
		if err != nil {
			yield(Puzzle{}, err)
		}
	}
}

// Fewest is [Generator.Complete] that searches for a completion which adds as little as it can: the
// fewest givens, and then the fewest Clues. It starts from Complete's first candidate, and never ends
// above a puzzle that it has found to meet the Options. It proves no bound.
//
// Effort is the number of moves, 400 by default, each of which costs about as much as Complete. One
// above Complete's usual Effort also lengthens the search for a start.
// Progress is called after each. A Seed repeats its result exactly within one release, whatever the
// Workers, and a later release may find a better one.
//
// The errors are Complete's. With one that stops the search, such as the context's, it returns its
// best so far, which meets the Options too; or the zero Puzzle if there is none.
func (g Generator) Fewest(ctx context.Context, draft Puzzle) (Puzzle, error) {
	e, err := g.newCompletion(ctx, &draft)
	if err != nil {
		return Puzzle{}, err
	}
	return e.result(e.Fewest(ctx))
}
