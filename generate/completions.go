package generate

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
)

// Completions yields different completions of a draft: each candidate of
// [Generator.Complete] that passes and has not come before, in their order. So the
// first is Complete's result, and a Seed gives the same sequence for ever. Two of
// them may have the same solution.
//
// The sequence ends when Effort candidates in a row, 50,000 by default, bring
// nothing new, and at once if the draft is unique already. That is no error, and no
// proof that there are no more. It remembers what it has yielded, in some 200 bytes
// for each. Progress is called once for each, with a Total of 0.
//
// An error ends the sequence. If there is not even one completion, it is Complete's.
func (g Generator) Completions(ctx context.Context, draft sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		done := 0
		err := g.eachCompletion(ctx, draft, func(puzzle sudoku.Grid) bool {
			done++
			g.report(done, 0, puzzle)
			return yield(puzzle, nil)
		})
		if err != nil {
			yield(sudoku.Grid{}, err)
		}
	}
}

// eachCompletion calls visit with each new completion, until it returns false.
func (g Generator) eachCompletion(ctx context.Context, draft sudoku.Grid, visit func(sudoku.Grid) bool) error {
	if err := g.Validate(); err != nil {
		return err
	}
	g.opts.Progress = nil
	candidates := g.completing(&draft)
	first, err := candidates.first(ctx)
	if err != nil || !visit(first) {
		return err
	}
	if only, err := candidates.isOnly(ctx, first); only || err != nil {
		return err
	}
	if err := candidates.narrow(ctx); err != nil {
		return err
	}
	return search.Others(ctx, &candidates.Series, first, func(puzzle sudoku.Grid) sudoku.Grid { return puzzle }, visit)
}
