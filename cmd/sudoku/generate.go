package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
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
	recipe, err := c.recipe(cmp.Or(c.side, classicSide))
	model := modelOf(recipe)
	if model.variant != nil {
		err = cmp.Or(err, c.admit(&model), cmp.Or(c.format, jsonForm).check(&model))
	}
	if err != nil {
		return c.asUsage(err)
	}
	if !c.given["seed"] {
		opts.Seed = rand.Uint64()
		c.console.say(fmt.Sprintf("using -seed %d", opts.Seed))
	}
	maker := c.newDesigner(opts)
	numbered := maker.classic.Puzzle
	if c.fewest {
		numbered = sparsePuzzles(opts)
	}
	batch := quickBatch
	if c.constrained() || model.variant != nil {
		batch = 1
	}
	c.console.expect(c.n)
	return job[design]{
		source:   indices(model, c.from, c.n),
		batch:    batch,
		searches: searches,
		work: func(ctx context.Context, in *input, r *design) error {
			if model.variant != nil {
				made, err := maker.variants.Puzzle(ctx, recipe, in.number)
				*r = newDesign(puzzle{variant: &made, bare: model.bare})
				if errors.Is(err, sudoku.ErrOption) {
					return c.asUsage(err)
				}
				return err
			}
			made, err := numbered(ctx, in.number)
			*r = newDesign(puzzle{grid: made})
			return c.suggestFewest(&model, err)
		},
	}.print(ctx, c, designLayout())
}

// modelOf returns an empty puzzle of a recipe's kind, by which a format can be chosen
// or refused before any is made.
func modelOf(recipe variant.Recipe) puzzle {
	var p variant.Puzzle
	p.Givens, _ = variant.NewGrid(recipe.Size) // -side is in range
	if recipe.Jigsaw {
		p.Regions = variant.Boxes(recipe.Size)
	}
	for _, kind := range recipe.Clues {
		p.Rules = append(p.Rules, variant.Rule{Kind: kind})
	}
	p.Rules = append(p.Rules, recipe.Rules...)
	model := newPuzzle(p)
	model.bare = !recipe.Jigsaw && len(recipe.Clues) == 0
	return model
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

// indices is the source of n numbered copies of a puzzle.
func indices(model puzzle, first uint64, n int) source {
	return func(ctx context.Context, feed *stream.Feed[input]) {
		for i := range n {
			err := ctx.Err()
			*feed.Add() = input{puzzle: model, number: first + uint64(i), err: err}
			if feed.Offer(); err != nil {
				return
			}
		}
	}
}
