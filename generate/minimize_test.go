package generate_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestMinimizeRemovesAllItMayAndAddsNothing(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		symmetry := anySymmetry().Draw(t, "symmetry")
		roomy := sudoku.Options{Symmetry: symmetry, MinClues: rapid.IntRange(40, 81).Draw(t, "clues")}
		puzzle, err := generate.New(roomy).Puzzle(t.Context(), rapid.Uint64().Draw(t, "n"))
		if err != nil {
			t.Fatal(err)
		}
		keep := sudokutest.Draft(0, 10).Draw(t, "keep").Clues()
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: symmetry, MinClues: rapid.IntRange(0, 40).Draw(t, "min")}
		got := onAllEngines(t, opts, func(o sudoku.Options) (sudoku.Grid, error) {
			return generate.New(o).Minimize(t.Context(), puzzle, keep)
		})
		checkExtends(t, puzzle, got)
		checkMinimal(t, got, symmetry, keep, opts.MinClues)
		for cell := range keep.All() {
			if got[cell] != puzzle[cell] {
				t.Fatalf("%v lost the kept %v", got, cell)
			}
		}
		if got.Clues().Len() < opts.MinClues {
			t.Fatalf("%v has under %d clues", got, opts.MinClues)
		}
	})
}

func TestMinimizeRefuses(t *testing.T) {
	minimal := sudokutest.Grid(t, seventeen)
	for name, c := range map[string]struct {
		puzzle sudoku.Grid
		opts   sudoku.Options
		want   error
	}{
		"a value above 9":         {sudoku.Grid{10}, sudoku.Options{}, sudoku.ErrDigit},
		"a conflict":              {sudoku.Grid{1, 1}, sudoku.Options{}, sudoku.ErrNoSolution},
		"a draft":                 {sudoku.Grid{1}, sudoku.Options{}, sudoku.ErrMultiple},
		"an asymmetric puzzle":    {minimal, sudoku.Options{Symmetry: sudoku.Rotate180}, sudoku.ErrOption},
		"more clues than it has":  {minimal, sudoku.Options{MinClues: 18}, sudoku.ErrImpossible},
		"its only result refused": {minimal, sudoku.Options{Accept: acceptNone}, sudoku.ErrImpossible},
	} {
		if _, err := generate.New(c.opts).Minimize(t.Context(), c.puzzle, sudoku.CellSet{}); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
}
