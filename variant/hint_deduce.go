package variant

import (
	"context"
	"iter"
	"slices"
)

// Deduce yields the steps that logic alone takes in a draft, until it is stuck or the grid
// is full. The draft may have many solutions, and each step holds in all of them: there is
// no trial, and no technique that relies on uniqueness. Apply the steps to a [Position] to
// see where the draft needs its next clue.
//
// The ways to digits come first, and then what else can be ruled out. A contradiction is the
// last resort. Each step is found when it is asked for, and is the caller's to keep. The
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
		for step, err := range g.board.Deduce(ctx, g.solution.cells()) {
			if err != nil {
				yield(Step{}, err)
			} else if !yield(g.publish(step), nil) {
				return
			}
		}
	}
}

// startDraft returns the game at the start of a draft, with any one of its solutions.
func (p *Puzzle) startDraft(ctx context.Context) (*game, error) {
	solution := emptyGrid(p.Givens.size())
	err := p.eachSolution(ctx, func(digits []uint8) bool {
		copy(solution.cells(), digits)
		return false
	})
	if err != nil {
		return nil, err
	}
	if slices.Contains(solution.cells(), 0) {
		return nil, p.noSolution()
	}
	l, err := newLayout(p)
	if err != nil {
		return nil, err
	}
	m, err := l.Compile(ctx)
	if err != nil {
		return nil, err
	}
	board, err := (&Position{Puzzle: *p}).board(ctx, m)
	return &game{layout: l, board: board, solution: solution}, err
}
