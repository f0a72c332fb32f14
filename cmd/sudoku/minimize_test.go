package main

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func TestMinimizeCannotMakeAPuzzleEasier(t *testing.T) {
	roomy := succeed(t, "generate -seed 1 -level expert -min-clues 34", "") // so there is something to search
	for _, level := range []string{"easy", "hard"} {
		got := command(t, "minimize -level "+level, roomy)
		expectFailure(t, got, exitFailed, sudoku.ErrImpossible.Error()+": the puzzle is expert")
	}
	succeed(t, "minimize -level expert", roomy)
	expectFailure(t, command(t, "minimize -level master -effort 1 -min-clues 70", nearly), exitFailed, "(see -level, -min-clues or -effort)")
}

// This is what ruleOutEasier rests on.
func TestAClueNeverRaisesAScoreUpToExpert(t *testing.T) {
	sudokutest.Check(t, func(rt *rapid.T) {
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(rt, "seed"), Accept: rapid.SampledFrom(levels[:4]).Draw(rt, "level").Accept}
		puzzle, err := generate.New(opts).Puzzle(t.Context(), 0)
		if err != nil {
			rt.Fatal(err)
		}
		solved, _ := sudoku.Solve(t.Context(), puzzle)
		before, _ := logic.Grade(t.Context(), puzzle)
		for _, cell := range rapid.SliceOfN(rapid.IntRange(0, 80), 1, 12).Draw(rt, "cells") {
			puzzle[cell] = solved[cell]
			after, err := logic.Grade(t.Context(), puzzle)
			if after.Score > before.Score || err != nil {
				rt.Fatalf("%v scores %v (%v), but %v without %v", puzzle, after.Score, err, before.Score, sudoku.Cell(cell))
			}
			before = after
		}
	})
}
