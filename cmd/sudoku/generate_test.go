package main

import (
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/random"
)

func TestASparsePuzzleHasTheStreamOfItsNumber(t *testing.T) {
	stream := random.New(7).Stream(3)
	want, err := generate.New(sudoku.Options{Seed: stream.Uint64(), Effort: 50}).Fewest(t.Context(), sudoku.Grid{})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, command(t, "generate -fewest -effort 50 -seed 7 -from 3", ""), outcomeOfRun{Stdout: lines(want.Puzzle.String())})
}
