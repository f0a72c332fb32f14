package main

import (
	"context"

	"github.com/sudoku/sudoku"
)

type solved struct {
	Puzzle   *puzzle `json:"puzzle"`
	Solution puzzle  `json:"solution"`
}

func runSolve(ctx context.Context, c *invocation) error {
	if c.all {
		return solveAll(ctx, c)
	} else if c.given["limit"] {
		return usagef("-limit goes only with -all")
	}
	return job[solved]{
		batch: quickBatch,
		work: func(ctx context.Context, in *input, r *solved) (err error) {
			r.Puzzle = &in.puzzle
			if in.variant == nil && c.search.Solver == nil {
				r.Solution.variant, r.Solution.heading = nil, in.heading
				r.Solution.grid, err = sudoku.Solve(ctx, in.grid)
			} else {
				r.Solution, err = c.onlySolution(ctx, &in.puzzle)
			}
			return err
		},
	}.print(ctx, c, solvedLayout())
}

func solveAll(ctx context.Context, c *invocation) error {
	listed := 0 // for the input in hand
	return job[solved]{
		batch: quickBatch,
		records: func(ctx context.Context, in *input, r *solved, emit func() error) (err error) {
			listed, r.Puzzle = 0, &in.puzzle
			for r.Solution, err = range c.solutions(ctx, &in.puzzle) {
				if err == nil {
					err = emit()
				}
				if listed++; err != nil || listed == c.limit {
					return err
				}
			}
			return in.notUnique(min(listed, 1))
		},
		remark: func(*solved) (string, bool) { return c.remarkOnLimit(listed, "listing"), false },
	}.print(ctx, c, solvedLayout())
}

func solvedLayout() layout[solved] {
	return layout[solved]{
		columns: []string{"puzzle", "solution"},
		fields:  func(r *solved) []string { return []string{r.Puzzle.String(), r.Solution.String()} },
		subject: func(r *solved) *puzzle { return r.Puzzle },
		grid:    func(r *solved) *puzzle { return &r.Solution },
	}
}
