package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var shuffleVerb = &verb{
	name:    "shuffle",
	summary: "disguise each grid as an equivalent one",
	about: `It turns the grid, reorders its lines and renames its digits, which keeps its difficulty. One seed changes
		every grid alike, in every release, so solutions still fit their puzzles.`,
	examples: []string{"sudoku shuffle -seed 7 puzzles.txt"},
	spec:     run.Spec{Reads: run.ClassicPuzzles, Writes: run.Records},
	newTask:  func() task { return new(shuffleTask) },
}

type shuffleTask struct {
	seed uint64
}

func (t *shuffleTask) define(f *flags.Set) { defineSeed(f, &t.seed) }

func (t *shuffleTask) run(ctx context.Context, env *run.Env) error {
	return rearrange(ctx, env, func(g sudoku.Grid) sudoku.Grid { return g.Shuffle(t.seed) })
}
