package sudoku

import (
	"context"
	"fmt"
	"iter"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/stop"
)

// Solve returns the one solution of g.
//
// The error is [ErrDigit] for a value above 9, a [*ConflictError] for clues
// that break a rule, [ErrNoSolution], [ErrMultiple], or the context's. To get
// any one of several solutions, use [Solutions].
//
// It takes about a microsecond on a typical puzzle, and milliseconds on the
// worst inputs known. It allocates only to describe a bad value or a conflict.
func Solve(ctx context.Context, g Grid) (solution Grid, err error) {
	var board kernel.Board
	n, err := count(ctx, &g, 2, &board)
	switch {
	case err != nil:
		return Grid{}, err
	case n == 0:
		if err := g.Validate(); err != nil {
			return Grid{}, err
		}
		return Grid{}, ErrNoSolution
	case n > 1:
		return Grid{}, ErrMultiple
	}
	kernel.Fastest().Store((*kernel.Grid)(&solution), &board)
	return solution, nil
}

// Count returns the number of solutions of g, but at most limit. A limit of 2
// tells none, one and several apart. Clues that conflict give 0 and no error.
//
// The error is [ErrDigit] for a value above 9, or [ErrOption] for a limit below
// 1. With the context's error it returns the number counted so far.
//
// It costs as much as [Solve], plus about a fifth of a microsecond for each
// solution, and does not allocate.
func Count(ctx context.Context, g Grid, limit int) (int, error) {
	if limit < 1 {
		return 0, &OptionError{Option: "limit", Reason: fmt.Sprintf("is %d, and must be at least 1", limit)}
	}
	var last kernel.Board
	return count(ctx, &g, limit, &last)
}

func count(ctx context.Context, g *Grid, limit int, last *kernel.Board) (int, error) {
	var board kernel.Board
	if err := load(ctx, &board, g); err != nil {
		return 0, err
	}
	return kernel.Fastest().Count(ctx, &board, limit, last)
}

func load(ctx context.Context, board *kernel.Board, g *Grid) error {
	if !kernel.Fastest().Load(board, (*kernel.Grid)(g)) {
		return g.checkDigits()
	}
	return stop.Err(ctx)
}

// Solutions yields each solution of g once, in no promised order, and nothing
// if there is none or clues conflict. It finds them as they are asked for, in
// constant memory: a sparse grid has more than any loop can visit.
//
// An error ends the sequence: [ErrDigit] for a value above 9, or the context's.
func Solutions(ctx context.Context, g Grid) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		var board kernel.Board
		err := load(ctx, &board, &g)
		if err == nil {
			err = kernel.Fastest().Each(ctx, &board, func(solution kernel.Grid) bool { return yield(solution, nil) })
		}
		if err != nil {
			yield(Grid{}, err)
		}
	}
}
