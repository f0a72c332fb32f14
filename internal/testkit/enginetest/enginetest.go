// Package enginetest lists the engines for tests that compare them, and
// checks puzzles with the one that shares no code with the kernel.
package enginetest

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// An Engine is a value for Options.Solver.
type Engine struct {
	Name   string
	Solver sudoku.Solver
}

// All returns every kernel that this CPU has, the fastest first, and Dancing Links.
func All() []Engine {
	var all []Engine
	for _, k := range kernel.All() {
		all = append(all, Engine{k.String(), classic.On(k)})
	}
	return append(all, Engine{"dlx", dlx.Solver{}})
}

// Count counts solutions with Dancing Links.
func Count(t sudokutest.Failer, g sudoku.Grid, limit int) int {
	t.Helper()
	return len(sudokutest.Collect(t, dlx.Solver{}.Solutions(context.Background(), g), limit))
}

// CheckCompletion fails unless puzzle keeps the draft, has one solution, and
// needs each added digit.
func CheckCompletion(t sudokutest.Failer, draft, puzzle sudoku.Grid) {
	t.Helper()
	if n := Count(t, puzzle, 2); n != 1 {
		t.Fatalf("%v has %d solutions, want 1", puzzle, n)
	}
	for cell := range draft.Diff(puzzle).All() {
		if draft[cell] != 0 {
			t.Fatalf("%v changed %v of the draft %v", puzzle, cell, draft)
		}
		without := puzzle
		without[cell] = 0
		if Count(t, without, 2) != 2 {
			t.Fatalf("%v does not need the added %v", puzzle, cell)
		}
	}
}
