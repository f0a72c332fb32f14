package main

import (
	"context"

	"github.com/sudoku/sudoku"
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
	maker := c.newDesigner(opts)
	return job[completed]{
		searches: true,
		work: func(ctx context.Context, in *input, r *completed) error {
			eased, err := maker.ease(ctx, &in.puzzle)
			*r = newCompleted(eased, &in.puzzle)
			return err
		},
	}.print(ctx, c, completedLayout())
}
