package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var canonVerb = &verb{
	name:    "canon",
	summary: "print the canonical form of each grid",
	about: `Two grids have the same canonical form exactly if turning, mirroring, reordering lines and renaming
		digits can make one into the other.`,
	examples: []string{"sudoku canon puzzles.txt", "sudoku canon -unique puzzles.txt"},
	spec:     run.Spec{Reads: run.ClassicPuzzles, Writes: run.Records},
	newTask:  func() task { return new(canonTask) },
}

type canonTask struct {
	unique bool
}

func (t *canonTask) define(f *flags.Set) {
	f.Bool(&t.unique, "unique", "print the inputs as they came, less those equivalent to an earlier one")
}

func (t *canonTask) run(ctx context.Context, env *run.Env) error {
	if !t.unique {
		return rearrange(ctx, env, sudoku.Grid.Canonical)
	}
	seen := map[sudoku.Grid]bool{}
	return run.Job[converted]{
		Batch: run.QuickBatch,
		Work: func(ctx context.Context, in *run.Input, r *converted) error {
			r.Puzzle = puzzle.Classic(in.Grid().Canonical())
			return ctx.Err()
		},
		Records: func(_ context.Context, in *run.Input, r *converted, emit func() error) error {
			canonical := r.Puzzle.Grid()
			if seen[canonical] {
				return nil
			}
			seen[canonical] = true
			r.Puzzle = in.Puzzle
			return emit()
		},
	}.Print(ctx, env, convertedLayout)
}
