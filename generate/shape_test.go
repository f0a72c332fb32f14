package generate_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// checkShape fails unless a puzzle holds the shape and the draft, is unique, and
// needs every orbit outside them.
func checkShape(t sudokutest.Failer, c generate.Completion, cells sudoku.CellSet, draft sudoku.Grid, s sudoku.Symmetry) {
	t.Helper()
	held := cells.Union(draft.Clues())
	checkExtends(t, c.Puzzle, draft)
	checkMinimal(t, c.Puzzle, s, held, 0)
	if c.Puzzle.Clues() != held.Union(c.Added) || !c.Added.Intersect(held).Empty() || c.LowerBound < 0 || c.LowerBound > c.Added.Len() {
		t.Fatalf("%+v for the shape %v", c, cells)
	}
}

func TestShapeHoldsTheShapeAndTheDraft(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		cells, draft := sudokutest.Draft(0, 30).Draw(t, "shape").Clues(), sudokutest.Draft(0, 8).Draw(t, "draft")
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: anySymmetry().Draw(t, "symmetry"),
			Effort: rapid.IntRange(1, 200).Draw(t, "effort")}
		got, err := generate.New(opts).Shape(t.Context(), cells, draft)
		if err != nil {
			t.Fatal(err)
		}
		checkShape(t, got, cells, draft, opts.Symmetry)
	})
}

func TestShapeAgreesWithBruteForce(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.NearlyUnique(orbit.All(sudoku.NoSymmetry)).Draw(t, "draft")
		cells := sudokutest.Draft(0, 4).Draw(t, "shape").Clues()
		got, err := generate.Generator{}.Shape(t.Context(), cells, draft)
		if err != nil || got.LowerBound != got.Added.Len() {
			t.Fatalf("Shape = %+v, %v; want it proved", got, err)
		}
		checkShape(t, got, cells, draft, sudoku.NoSymmetry)

		solutions := sudokutest.NaiveSolutions(draft, 1000)
		var enough func(given []sudoku.Cell, from sudoku.Cell, more int) bool
		enough = func(given []sudoku.Cell, from sudoku.Cell, more int) bool {
			for cell := from; cell < 81 && more > 0; cell++ {
				if draft[cell] == 0 && enough(append(given, cell), cell+1, more-1) {
					return true
				}
			}
			return more == 0 && sudokutest.SinglesOut(solutions, given, sudoku.Options{})
		}
		if enough(slices.Collect(cells.All()), 0, got.LowerBound-1) {
			t.Fatalf("%d added clues are enough, and Shape proves %d", got.LowerBound-1, got.LowerBound)
		}
	})
}

// At the default Effort they take fewer, as BenchmarkShape shows.
func TestShapeFillsEveryLetter(t *testing.T) {
	added := 0
	for _, letter := range sudokutest.ReadGrids(t, "testdata/shapes.tsv") {
		got, err := generate.New(sudoku.Options{Effort: 6000}).Shape(t.Context(), letter.Clues(), sudoku.Grid{})
		if err != nil {
			t.Fatal(err)
		}
		checkShape(t, got, letter.Clues(), sudoku.Grid{}, sudoku.NoSymmetry)
		added += got.Added.Len()
	}
	if added > 45 {
		t.Errorf("%d clues outside the letters", added)
	}
}

func TestShapeProvesThatItNeedsMoreThanMaxClues(t *testing.T) {
	cells := patternWhere(func(c sudoku.Cell) bool { return c.Row() < 6 })
	if _, err := generate.New(sudoku.Options{MaxClues: 55}).Shape(t.Context(), cells, sudoku.Grid{}); !errors.Is(err, sudoku.ErrImpossible) {
		t.Errorf("%v, want ErrImpossible: the last band needs two clues", err)
	}
}
