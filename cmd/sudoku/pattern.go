package main

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func runPattern(ctx context.Context, c *invocation) error {
	opts, err := c.designOptions(true)
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	return job[design]{
		searches: true,
		work: func(ctx context.Context, in *input, r *design) error {
			if in.grid == (sudoku.Grid{}) {
				return errors.New("the pattern is empty; mark its cells with any digit")
			}
			puzzle, err := generator.Pattern(ctx, in.grid.Clues(), sudoku.Grid{})
			*r = newDesign(puzzle)
			return keepBest(&puzzle, err)
		},
	}.print(ctx, c, designLayout())
}
