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
	kept, err := c.readKeepFlag(ctx, asPuzzles)
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	if c.fewest {
		return addFewest(ctx, c, asShapes, func(ctx context.Context, shape sudoku.Grid) (generate.Completion, error) {
			if shape == (sudoku.Grid{}) {
				return generate.Completion{}, errEmptyPattern
			}
			return generator.Shape(ctx, shape.Clues(), kept.grid)
		})
	}
	return job[design]{
		reading:  asShapes,
		searches: true,
		work: func(ctx context.Context, in *input, r *design) error {
			if in.grid == (sudoku.Grid{}) {
				return errEmptyPattern
			}
			filled, err := generator.Pattern(ctx, in.grid.Clues(), kept.grid)
			*r = newDesign(puzzle{grid: filled})
			if errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, sudoku.ErrImpossible) {
				return annotated{err, "; -fewest adds as few clues outside the shape as it can"}
			}
			return keepBest(&filled, err)
		},
	}.print(ctx, c, designLayout())
}

var errEmptyPattern = errors.New("the pattern is empty; mark its cells with any digit, or with #, *, X or o among dots")
