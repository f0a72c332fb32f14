package variant_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
)

// checkAgainstNaive compares Solutions, Count and Solve with the naive solver.
func checkAgainstNaive(t *rapid.T, p variant.Puzzle) {
	const limit = 300
	ctx := context.Background()
	want := varianttest.NaiveSolutions(p, limit)
	if count, err := variant.Count(ctx, p, limit); count != len(want) || err != nil {
		t.Fatalf("Count gives %d, %v; want %d", count, err, len(want))
	}
	switch solution, err := variant.Solve(ctx, p); {
	case len(want) == 0 && !errors.Is(err, sudoku.ErrNoSolution), len(want) > 1 && !errors.Is(err, sudoku.ErrMultiple),
		len(want) == 1 && (err != nil || solution != want[0]):
		t.Fatalf("Solve gives %v, %v, of %d solutions", solution, err, len(want))
	}
	if len(want) == limit {
		return
	}
	var got []variant.Grid
	for solution, err := range variant.Solutions(ctx, p) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, solution)
	}
	slices.SortFunc(got, func(a, b variant.Grid) int { return strings.Compare(a.String(), b.String()) })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("Solutions (-naive +engine):\n%s", diff)
	}
}

func TestEveryKindHasTheNaiveSolutions(t *testing.T) {
	kinds := varianttest.Kinds()
	sudokutest.Check(t, func(t *rapid.T) {
		first := rapid.IntRange(0, 3).Draw(t, "first kind")
		for i := first; i < len(kinds); i += 4 {
			size := rapid.IntRange(4, 6).Draw(t, "size")
			checkAgainstNaive(t, varianttest.Puzzle(size, 3, 13, rapid.Bool().Draw(t, "solvable"), kinds[i]).Draw(t, "puzzle"))
		}
	})
}

func TestMixedRulesHaveTheNaiveSolutions(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 5, 6, 6, 7, 9, 12, 25}).Draw(t, "size")
		checkAgainstNaive(t, varianttest.Puzzle(size, 8, 20, rapid.IntRange(0, 3).Draw(t, "solvable") > 0).Draw(t, "puzzle"))
	})
}

func TestManyLittleKillersHaveTheNaiveSolutions(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(4, 5).Draw(t, "size")
		checkAgainstNaive(t, varianttest.Puzzle(size, 8, 16, true, variant.KindLittleKiller).Draw(t, "puzzle"))
	})
}
