package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var convertVerb = &verb{
	name:    "convert",
	summary: "write each grid in another format",
	about: `A format that would lose a variant's rules is an error. A link opens the puzzle in SudokuPad, and keeps
		the solution that the input states. The grids need not be solvable.`,
	examples: []string{
		"sudoku convert -format json puzzles.txt",
		"sudoku convert -rules x,antiknight -format link puzzle.txt",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask: func() task { return plainTask(runConvert) },
}

type converted struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
}

var convertedLayout = run.Layout[converted]{
	Puzzle:  func(r *converted) *puzzle.Puzzle { return &r.Puzzle },
	Columns: []string{"puzzle"},
	Fields:  func(r *converted) []string { return []string{r.Puzzle.String()} },
}

func runConvert(ctx context.Context, env *run.Env) error {
	return run.Job[converted]{
		Batch: run.QuickBatch,
		Work: func(ctx context.Context, in *run.Input, r *converted) error {
			r.Puzzle = in.Puzzle
			return ctx.Err()
		},
	}.Print(ctx, env, convertedLayout)
}

// rearrange is convert for canon and shuffle, which write an equivalent grid.
func rearrange(ctx context.Context, env *run.Env, change func(sudoku.Grid) sudoku.Grid) error {
	layout := convertedLayout
	layout.Afresh = true
	return run.Job[converted]{
		Batch: run.QuickBatch,
		Work: func(ctx context.Context, in *run.Input, r *converted) error {
			r.Puzzle = in.Rearranged(change(in.Grid()))
			return ctx.Err()
		},
	}.Print(ctx, env, layout)
}
