package main

import (
	"cmp"
	"context"
	"iter"

	"github.com/sudoku/sudoku"
)

// This file serves -solver dlx: a sudoku.Solver can only list solutions.

func (s *settings) solutions(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	if s.search.Solver == nil {
		return sudoku.Solutions(ctx, g)
	}
	return s.search.Solver.Solutions(ctx, g)
}

// listSolutions counts up to the limit, and gives the last solution that it saw.
func listSolutions(ctx context.Context, solver sudoku.Solver, g sudoku.Grid, limit int) (n int, last sudoku.Grid, err error) {
	for solution, err := range solver.Solutions(ctx, g) {
		if err != nil {
			return n, last, err
		}
		if n, last = n+1, solution; n == limit {
			break
		}
	}
	return n, last, nil
}

func onlySolution(ctx context.Context, solver sudoku.Solver, g sudoku.Grid) (sudoku.Grid, error) {
	n, solution, err := listSolutions(ctx, solver, g, 2)
	return solution, cmp.Or(err, notUnique(g, n))
}

// notUnique says what is wrong with a grid that has this many solutions, if anything.
func notUnique(g sudoku.Grid, solutions int) error {
	switch solutions {
	case 0:
		return cmp.Or(g.Validate(), sudoku.ErrNoSolution)
	case 1:
		return nil
	}
	return sudoku.ErrMultiple
}
