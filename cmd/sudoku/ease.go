package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func runEase(ctx context.Context, c *invocation) error {
	if c.difficulty.isAny() && c.search.MinClues == 0 && c.search.Symmetry == sudoku.NoSymmetry {
		return usagef("ease needs a goal, such as -level medium or -score 0-3")
	}
	c.difficulty.orEasier = true
	opts, err := c.designOptions(true)
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	return job[completed]{
		searches: true,
		work: func(ctx context.Context, in *input, r *completed) error {
			eased, err := generator.Ease(ctx, in.grid)
			*r = newCompleted(in.withGrid(eased), &in.puzzle)
			return err
		},
	}.print(ctx, c, completedLayout())
}
