package sudoku_test

import (
	"errors"
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

var copies = flag.Int("copies", 3, "how many random symmetric copies of each hard case to try")

// withCopies returns g and its random symmetric copies.
func withCopies(g sudoku.Grid) []sudoku.Grid {
	grids := []sudoku.Grid{g}
	for seed := range uint64(*copies) {
		grids = append(grids, g.Shuffle(seed))
	}
	return grids
}

func TestEnginesListTheSolutionsOfTheNaiveSolver(t *testing.T) {
	const limit = 200
	sudokutest.CheckSample(t, func(t *rapid.T) {
		g := rapid.OneOf(sudokutest.Spoiled(26, 36), sudokutest.Spoiled(37, 81), sudokutest.Spoiled(81, 81)).Draw(t, "grid")
		want := sudokutest.NaiveSolutions(g, limit)
		for _, e := range enginetest.All() {
			got := sudokutest.Collect(t, e.Solver.Solutions(t.Context(), g), limit)
			checkSolutions(t, e.Name, g, got, len(want))
			if diff := cmp.Diff(want, got); diff != "" && len(want) < limit {
				t.Fatalf("%s (-naive +got):\n%s", e.Name, diff)
			}
		}
	})
}

// A sparse grid has too many solutions to compare them all, and may hang the
// naive solver. It can still check each one.
func TestEnginesAgreeOnSparseGrids(t *testing.T) {
	const limit = 20
	sudokutest.Check(t, func(t *rapid.T) {
		g := sudokutest.Spoiled(0, 25).Draw(t, "grid")
		want := enginetest.Count(t, g, limit)
		for _, e := range enginetest.All() {
			checkSolutions(t, e.Name, g, sudokutest.Collect(t, e.Solver.Solutions(t.Context(), g), limit), want)
		}
	})
}

// checkSolutions fails unless sorted holds want different solutions of g.
func checkSolutions(t sudokutest.Failer, name string, g sudoku.Grid, sorted []sudoku.Grid, want int) {
	t.Helper()
	if different := len(slices.Compact(slices.Clone(sorted))); len(sorted) != want || different != want {
		t.Fatalf("%s: %v gives %d solutions, %d of them different; want %d", name, g, len(sorted), different, want)
	}
	for _, s := range sorted {
		if s.Clues().Len() != 81 || s.Diff(g).Len() != 81-g.Clues().Len() || s.Validate() != nil {
			t.Fatalf("%s: %v does not solve %v", name, s, g)
		}
	}
}

func TestHardCases(t *testing.T) {
	const limit = 1000
	for _, c := range sudokutest.HardCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			want := min(c.Solutions, limit)
			for seed, g := range withCopies(c.Grid) {
				if n, err := sudoku.Count(t.Context(), g, limit); n != want || err != nil {
					t.Errorf("Count(%v) = %d, %v; want %d", g, n, err, want)
				}
				for _, e := range enginetest.All() {
					checkSolutions(t, e.Name, g, sudokutest.Collect(t, e.Solver.Solutions(t.Context(), g), limit), want)
				}
				checkCompleteOnAllEngines(t, g, uint64(seed), want > 0)
			}
		})
	}
}

func checkCompleteOnAllEngines(t *testing.T, draft sudoku.Grid, seed uint64, solvable bool) {
	t.Helper()
	var first sudoku.Grid
	for i, e := range enginetest.All() {
		puzzle, err := generate.New(sudoku.Options{Seed: seed, Solver: e.Solver}).Complete(t.Context(), draft)
		switch {
		case !solvable:
			if !errors.Is(err, sudoku.ErrNoSolution) {
				t.Errorf("%s: Complete(%v) = %v, %v; want ErrNoSolution", e.Name, draft, puzzle, err)
			}
		case err != nil:
			t.Errorf("%s: Complete(%v): %v", e.Name, draft, err)
		case i == 0:
			enginetest.CheckCompletion(t, draft, puzzle)
			first = puzzle
		case puzzle != first:
			t.Errorf("%s: Complete(%v) = %v, but the first engine gives %v", e.Name, draft, puzzle, first)
		}
	}
}

// BenchmarkWorstHardCase reports the slowest count to 2 among the hard cases
// and their copies. Each has three tries, to keep the machine's noise out.
func BenchmarkWorstHardCase(b *testing.B) {
	for _, e := range enginetest.All() {
		b.Run(e.Name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				for _, c := range sudokutest.HardCases(b) {
					for _, g := range withCopies(c.Grid) {
						worst = max(worst, min(timeCount(b, e, g), timeCount(b, e, g), timeCount(b, e, g)))
					}
				}
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}

func timeCount(b *testing.B, e enginetest.Engine, g sudoku.Grid) time.Duration {
	b.Helper()
	start := time.Now()
	if _, err := classic.New(e.Solver).Count(b.Context(), g, 2, nil); err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}
