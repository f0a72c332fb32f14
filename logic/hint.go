package logic

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku"
)

// Hint returns the easiest step from a player's position. The step always makes
// progress and is always right, so Hint and [Position.Apply] in turn end in the
// solution. Where no technique applies, the step is a [Trial].
//
// Mistakes come first: a position that has any gives a [*MistakeError]. A
// finished one gives [ErrSolved]. The other errors are those of [Check].
//
// A hint takes microseconds, or milliseconds where it needs chains.
func Hint(ctx context.Context, p Position) (Step, error) {
	s, err := resume(ctx, &p)
	if err != nil {
		return Step{}, err
	}
	if s.solved() {
		return Step{}, ErrSolved
	}
	step, err := s.next(ctx, topScore)
	if err != nil {
		return Step{}, err
	}
	return *step, nil
}

// Steps yields the steps that solve a puzzle: those that [Hint] gives, one after
// another. Each is found when it is asked for, and is the caller's to keep. An
// error, that of [sudoku.Solve] or of the context, ends the sequence. A full
// grid yields nothing.
func Steps(ctx context.Context, puzzle sudoku.Grid) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		s, err := start(ctx, &puzzle)
		for err == nil && !s.solved() {
			var step *Step
			if step, err = s.advance(ctx, topScore); err == nil && !yield(*step, nil) {
				return
			}
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}
