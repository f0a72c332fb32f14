package dlx_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// checkSolutions fails unless the sorted grids are different solutions of g.
func checkSolutions(t sudokutest.Failer, g sudoku.Grid, grids []sudoku.Grid) {
	t.Helper()
	for i, s := range grids {
		if slices.Contains(s[:], 0) || s.Validate() != nil || s.Diff(g).Len() != 81-g.Clues().Len() {
			t.Fatalf("%v does not solve %v", s, g)
		}
		if i > 0 && s == grids[i-1] {
			t.Fatalf("%v comes twice for %v", s, g)
		}
	}
}

func TestSolverAgreesWithNaiveSolver(t *testing.T) {
	const limit = 200
	sudokutest.Check(t, func(t *rapid.T) {
		g := rapid.OneOf(sudokutest.Spoiled(26, 40), sudokutest.Spoiled(40, 81), sudokutest.Draft(0, 26)).Draw(t, "grid")
		got := sudokutest.Collect(t, dlx.Solver{}.Solutions(t.Context(), g), limit)
		want := sudokutest.NaiveSolutions(g, limit)
		checkSolutions(t, g, got)
		if len(got) == limit && len(want) == limit {
			return // each may have found others
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("solutions (-want +got):\n%s", diff)
		}
	})
}

func TestSolverHasNoSlowTail(t *testing.T) {
	const steps = 100_000 // plain Dancing Links needs many millions
	copies := uint64(3)
	if sudokutest.Long() {
		copies = 100
	}
	for _, c := range sudokutest.HardCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			g := c.Grid
			for seed := range copies + 1 {
				got := sudokutest.Collect(t, dlx.Solver{}.Solutions(sudokutest.EndsAfter(steps), g), 1000)
				if want := min(c.Solutions, 1000); len(got) != want {
					t.Errorf("%v has %d solutions, want %d", g, len(got), want)
				}
				checkSolutions(t, g, got)
				g = c.Grid.Shuffle(seed)
			}
		})
	}
}

func TestSolverErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		name string
		ctx  context.Context
		grid sudoku.Grid
		want error
	}{
		{"value above 9", t.Context(), sudoku.Grid{80: 10}, sudoku.ErrDigit},
		{"value above 9 after a conflict", t.Context(), sudoku.Grid{1, 1, 255}, sudoku.ErrDigit},
		{"cancelled", cancelled, sudoku.Grid{}, context.Canceled},
		{"cancelled with nothing to search", cancelled, sudokutest.Solution().Example(1), context.Canceled},
	} {
		var errs []error
		for _, err := range (dlx.Solver{}).Solutions(c.ctx, c.grid) {
			if errs = append(errs, err); len(errs) > 1 {
				break
			}
		}
		if len(errs) != 1 || !errors.Is(errs[0], c.want) {
			t.Errorf("%s: got %v, want only %v", c.name, errs, c.want)
		}
	}
}

func TestSolverSequenceStartsAfresh(t *testing.T) {
	solutions := dlx.Solver{}.Solutions(t.Context(), sudoku.Grid{})
	if diff := cmp.Diff(sudokutest.Collect(t, solutions, 3), sudokutest.Collect(t, solutions, 3)); diff != "" {
		t.Errorf("solutions (-first +second):\n%s", diff)
	}
}
