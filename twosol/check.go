package twosol

import (
	"bytes"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
)

// Check returns g as the Puzzle of a Pair, with its two solutions. A is
// bytewise less than B.
//
// The error is [sudoku.ErrNoSolution] (a [*sudoku.ConflictError] if clues break
// a rule), [sudoku.ErrUnique] for one solution, [sudoku.ErrMultiple] for three
// or more, [sudoku.ErrDigit], or the context's. It costs a few microseconds.
func Check(ctx context.Context, g sudoku.Grid) (sudoku.Pair, error) {
	return check(ctx, classic.New(nil), g)
}

func check(ctx context.Context, e classic.Engine, g sudoku.Grid) (sudoku.Pair, error) {
	solutions, err := atLeastTwo(ctx, e, g, 3)
	if err != nil {
		return sudoku.Pair{}, err
	}
	if len(solutions) > 2 {
		return sudoku.Pair{}, tooManyError{}
	}
	return ordered(sudoku.Pair{Puzzle: g, A: solutions[0], B: solutions[1]}), nil
}

// A tooManyError is ErrMultiple in words that fit: here two are not too many.
type tooManyError struct{}

func (tooManyError) Error() string { return "more than two solutions" }
func (tooManyError) Unwrap() error { return sudoku.ErrMultiple }

// atLeastTwo lists g's solutions up to a limit. Fewer than two is an error.
func atLeastTwo(ctx context.Context, e classic.Engine, g sudoku.Grid, limit int) ([]sudoku.Grid, error) {
	solutions, err := list(ctx, e, g, limit)
	if len(solutions) == 1 {
		return nil, sudoku.ErrUnique
	}
	return solutions, err
}

// list returns g's solutions up to a limit. None is an error.
func list(ctx context.Context, e classic.Engine, g sudoku.Grid, limit int) ([]sudoku.Grid, error) {
	var solutions []sudoku.Grid
	err := e.Each(ctx, g, func(s sudoku.Grid) bool {
		solutions = append(solutions, s)
		return len(solutions) < limit
	})
	switch {
	case err != nil:
		return nil, err
	case len(solutions) == 0:
		return nil, search.NoSolution(g)
	}
	return solutions, nil
}

func compareGrids(a, b sudoku.Grid) int { return bytes.Compare(a[:], b[:]) }

// ordered returns p with the lesser solution as A.
func ordered(p sudoku.Pair) sudoku.Pair {
	if compareGrids(p.A, p.B) > 0 {
		p.A, p.B = p.B, p.A
	}
	return p
}

// startingWith returns p with one of its solutions as A.
func startingWith(p sudoku.Pair, a sudoku.Grid) sudoku.Pair {
	if p.B == a {
		p.A, p.B = p.B, p.A
	}
	return p
}
