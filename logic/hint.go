package logic

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// Hint returns the easiest step from a player's position. The step always makes
// progress and is always right, so Hint and [Position.Apply] in turn end in the
// solution. Where only [NestedChains] would do, the step is a [Trial], and says so.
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
	if s.Solved() {
		return Step{}, ErrSolved
	}
	step, err := ladder.Start(s).Next(deduction.NoLimit)
	if err != nil {
		return Step{}, err
	}
	grid := p.Grid()
	return publish(step, &grid), nil
}

// Steps yields the steps that solve a puzzle: those that [Hint] gives, one after
// another. Each is found when it is asked for, and is the caller's to keep. An
// error, that of [sudoku.Solve] or of the context, ends the sequence. A full
// grid yields nothing.
func Steps(ctx context.Context, puzzle sudoku.Grid) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		grid := puzzle
		s, err := start(ctx, &puzzle)
		for game := ladder.Start(s); err == nil && !s.Solved(); {
			var step *deduction.Step
			step, err = game.Advance(deduction.NoLimit)
			if err == nil && !yield(publishAndEnter(step, &grid), nil) {
				return
			}
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}
