package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func TestGradeGoesOnToNestedChains(t *testing.T) {
	const beyond = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6..."
	plain := command(t, "grade", lines(expert, beyond))
	want, err := logic.GradeNested(t.Context(), sudokutest.Grid(t, beyond), sudoku.Options{})
	if want.Beyond || err != nil || plain.Stderr != "" {
		t.Fatalf("the library gave %+v, %v, and the command %q", want, err, plain.Stderr)
	}
	first, _, _ := strings.Cut(plain.Stdout, "\n")
	expect(t, plain, outcomeOfRun{Stdout: lines(first, fmt.Sprintf("%s %.1f master %.2f", beyond, want.Score, want.Work))})
	expect(t, command(t, "grade -nested -workers 2", lines(expert, beyond)), plain)
}
