package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
)

type solved struct {
	Puzzle   sudoku.Grid `json:"puzzle"`
	Solution sudoku.Grid `json:"solution"`
}

func runSolve(ctx context.Context, c *invocation) error {
	solve := sudoku.Solve
	if c.search.Solver != nil {
		solve = engine.New(c.search.Solver).Solve
	}
	return job[solved]{
		batch: quickBatch,
		work: func(ctx context.Context, in *input, r *solved) (err error) {
			r.Puzzle = in.grid
			r.Solution, err = solve(ctx, in.grid)
			return err
		},
	}.print(ctx, c, layout[solved]{
		columns: []string{"puzzle", "solution"},
		fields:  func(r *solved) []string { return []string{r.Puzzle.String(), r.Solution.String()} },
		grid:    func(r *solved) *sudoku.Grid { return &r.Solution },
	})
}
