package variant_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
)

// listedCounts counts by listing every solution.
func listedCounts(p variant.Puzzle, limit int) (counts [][]int) {
	solutions := varianttest.NaiveSolutions(p, math.MaxInt)
	for cell := range p.Givens.All() {
		byDigit := make([]int, p.Givens.Size())
		for _, solution := range solutions {
			byDigit[solution.At(cell)-1] = min(byDigit[solution.At(cell)-1]+1, limit)
		}
		counts = append(counts, byDigit)
	}
	return counts
}

func TestSurveyEqualsAListing(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size, solvable := rapid.IntRange(4, 5).Draw(t, "size"), rapid.IntRange(0, 5).Draw(t, "solvable") > 0
		p, limit := varianttest.Puzzle(size, 2, 19, solvable).Draw(t, "draft"), rapid.IntRange(1, 40).Draw(t, "limit")
		got, err := variant.Survey(t.Context(), p, limit)
		if diff := cmp.Diff(variant.Tally{Draft: p.Givens, Limit: limit, Counts: listedCounts(p, limit)}, got); diff != "" || err != nil {
			t.Fatalf("%v (-listed +Survey):\n%s", err, diff)
		}
		if d := diagnose(t, p); d.Solutions > 0 && !slices.Equal(d.Possible, got.Possible()) {
			t.Fatalf("the true candidates are %v, and Diagnose has %v", got.Possible(), d.Possible)
		}
	})
}

func TestAStoppedSurveyIsExactUpToItsLimit(t *testing.T) {
	p := variant.Puzzle{Givens: empty(4), Rules: []variant.Rule{variant.Cage(6, cells("r1c1 r2c2 r3c2")...)}}
	const limit = 30
	want, limits := listedCounts(p, limit), map[int]bool{}
	for looks := 0; !limits[limit]; looks += 1 + looks/20 {
		got, err := variant.Survey(sudokutest.EndsAfter(looks), p, limit)
		limits[got.Limit] = true
		if errors.Is(err, context.Canceled) == (got.Limit == limit) {
			t.Fatalf("the limit is %d, with %v", got.Limit, err)
		}
		for i, counts := range want {
			for k, n := range counts {
				if count := got.Solutions(variant.Cell{i / 4, i % 4}, k+1); count > n || count < min(n, got.Limit) {
					t.Fatalf("with the limit %d, %d solutions are counted as %d", got.Limit, n, count)
				}
			}
		}
	}
	if len(limits) != 4 {
		t.Errorf("it was stopped at the limits %v, want 0, 1, 2 and %d", limits, limit)
	}
}

func TestSurveyAndTallyTakeAnyValue(t *testing.T) {
	if _, err := variant.Survey(t.Context(), variant.Puzzle{}, 0); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("a limit of 0 gives %v", err)
	}
	ragged := variant.Tally{Counts: [][]int{{7}}}
	if ragged.Solutions(variant.Cell{}, 1) != 7 || ragged.Solutions(variant.Cell{}, 2)+ragged.Solutions(variant.Cell{-1, 0}, 1) != 0 ||
		len(ragged.Possible()) != 81 {
		t.Error("a ragged tally is misread")
	}
}
