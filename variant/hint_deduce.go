package variant

import (
	"context"
	"iter"
)

// Deduce yields the steps that logic alone takes in a draft, until it is stuck or the grid
// is full. The draft may have many solutions, and each step holds in all of them: there is
// no trial, and no technique that relies on uniqueness. Apply the steps to a [Position] to
// see where the draft needs its next clue.
//
// The ways to digits come first, and then what else can be ruled out. A contradiction is the
// last resort. A plain 9x9 has the techniques of package logic instead, easiest first.
// Each step is found when it is asked for, and is the caller's to keep. The
// steps may improve between releases.
//
// An error ends the sequence: that of [Solve], but never [sudoku.ErrMultiple], or the
// context's. A draft with no solution yields that error and no step.
func Deduce(ctx context.Context, draft Puzzle) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		g, err := draft.startDraft(ctx)
		if err != nil {
			yield(Step{}, err)
			return
		}
		if g.board == nil {
			deduceClassic(ctx, g.classic)(yield)
			return
		}
		for step, err := range g.board.Deduce(ctx, g.solution.cells()) {
			if err != nil {
				yield(Step{}, err)
			} else if !yield(g.publish(step), nil) {
				return
			}
		}
	}
}
