package main

import (
	"context"

	"github.com/sudoku/sudoku"
)

// runShuffle changes every grid in the same way, so that a file of solutions still
// fits its file of puzzles.
func runShuffle(ctx context.Context, c *invocation) error {
	return convertBy(ctx, c, func(g sudoku.Grid) sudoku.Grid { return g.Shuffle(c.search.Seed) })
}
