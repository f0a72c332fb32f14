package main

import (
	"context"

	"github.com/sudoku/sudoku"
)

func runCanon(ctx context.Context, c *invocation) error {
	if !c.unique {
		return convertBy(ctx, c, sudoku.Grid.Canonical)
	}
	seen := map[sudoku.Grid]bool{}
	return job[converted]{
		batch: quickBatch,
		work:  conversion(sudoku.Grid.Canonical),
		records: func(_ context.Context, in *input, r *converted, emit func() error) error {
			if seen[r.Puzzle.grid] {
				return nil
			}
			seen[r.Puzzle.grid], r.Puzzle = true, in.puzzle
			return emit()
		},
	}.print(ctx, c, convertedLayout())
}
