package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/generate"
)

func runGenerate(ctx context.Context, c *invocation) error {
	if len(c.files) > 0 {
		return usagef("generate reads no input, but was given %q", c.files[0])
	}
	if c.n > 0 && uint64(c.n-1) > math.MaxUint64-c.from {
		return usagef("-from and -n go past a seed's last puzzle, number %d", uint64(math.MaxUint64))
	}
	searches := c.fewest || c.n == 1
	opts, err := c.designOptions(searches)
	if err != nil {
		return err
	}
	if !c.given["seed"] {
		opts.Seed = rand.Uint64()
		c.console.say(fmt.Sprintf("using -seed %d", opts.Seed))
	}
	numbered := generate.New(opts).Puzzle
	if c.fewest {
		numbered = sparsePuzzles(opts)
	}
	batch := quickBatch
	if c.constrained() {
		batch = 1
	}
	c.console.expect(c.n)
	return job[design]{
		source:   indices(c.from, c.n),
		batch:    batch,
		searches: searches,
		work: func(ctx context.Context, in *input, r *design) error {
			found, err := numbered(ctx, in.number)
			*r = newDesign(puzzle{grid: found})
			return c.suggestFewest(err)
		},
	}.print(ctx, c, designLayout())
}

// sparsePuzzles gives each index a search of its own, from the empty grid.
func sparsePuzzles(opts sudoku.Options) func(context.Context, uint64) (sudoku.Grid, error) {
	return func(ctx context.Context, index uint64) (sudoku.Grid, error) {
		opts := opts
		opts.Seed = seedOfPuzzle(opts.Seed, index)
		best, err := generate.New(opts).Fewest(ctx, sudoku.Grid{})
		return best.Puzzle, keepBest(&best.Puzzle, err)
	}
}

// seedOfPuzzle is the first output of a seed's stream with that index, as
// docs/compatibility.md defines streams of SplitMix64.
func seedOfPuzzle(seed, index uint64) uint64 {
	output := func(state, k uint64) uint64 {
		z := state + (k+1)*0x9e3779b97f4a7c15
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return z ^ z>>31
	}
	return output(output(output(seed, 0), index), 0)
}

// indices is the source of n numbered empty grids.
func indices(first uint64, n int) source {
	return func(ctx context.Context, feed *stream.Feed[input]) {
		for i := range n {
			err := ctx.Err()
			*feed.Add() = input{number: first + uint64(i), err: err}
			if feed.Offer(); err != nil {
				return
			}
		}
	}
}
