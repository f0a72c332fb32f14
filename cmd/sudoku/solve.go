package main

import (
	"context"

	"github.com/sudoku/sudoku"
)

type solved struct {
	Puzzle   *sudoku.Grid `json:"puzzle"`
	Solution sudoku.Grid  `json:"solution"`
}

func runSolve(ctx context.Context, c *invocation) error {
	return job[solved]{
		batch: quickBatch,
		work: func(ctx context.Context, in *input, r *solved) (err error) {
			r.Puzzle = &in.grid
			if solver := c.search.Solver; solver != nil {
				r.Solution, err = onlySolution(ctx, solver, in.grid)
			} else {
				r.Solution, err = sudoku.Solve(ctx, in.grid)
			}
			return err
		},
	}.print(ctx, c, layout[solved]{
		columns: []string{"puzzle", "solution"},
		fields:  func(r *solved) []string { return []string{r.Puzzle.String(), r.Solution.String()} },
		grid:    func(r *solved) *sudoku.Grid { return &r.Solution },
	})
}
