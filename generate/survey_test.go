package generate_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestSurveyAgreesWithListingTheSolutions(t *testing.T) {
	const most = 3000
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.Spoiled(28, 45).Draw(t, "draft")
		limit := rapid.SampledFrom([]int{1, 2, 3, 10, 100, math.MaxInt}).Draw(t, "limit")
		solutions := sudokutest.Collect(t, dlx.Solver{}.Solutions(t.Context(), draft), most)
		if len(solutions) == most {
			t.Skip("too many solutions")
		}
		want := generate.Tally{Draft: draft, Limit: limit}
		var possible [81]sudoku.DigitSet
		for _, solution := range solutions {
			for cell, digit := range solution {
				want.Counts[cell][digit-1] = min(want.Counts[cell][digit-1]+1, limit)
				if draft[cell] == 0 {
					possible[cell] = possible[cell].With(int(digit))
				}
			}
		}
		got, err := generate.Survey(t.Context(), draft, limit)
		if err != nil || got != want || got.Possible() != possible {
			t.Fatalf("%v (-want +got):\n%s%s", err, cmp.Diff(want.Counts, got.Counts), cmp.Diff(possible, got.Possible()))
		}
	})
}

// These have too many solutions to list, or stall a plain search.
func TestSurveyAgreesWithCountingOnHardDrafts(t *testing.T) {
	for i, c := range sudokutest.HardCases(t) {
		got, err := generate.Survey(t.Context(), c.Grid, 3)
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		cell := sudoku.Cell(7 * i % 81)
		for digit := 1; digit <= 9 && c.Grid[cell] == 0; digit++ {
			with := c.Grid
			with[cell] = uint8(digit)
			if want := enginetest.Count(t, with, 3); got.Solutions(cell, digit) != want {
				t.Errorf("%s: %d solutions with %v=%d, want %d", c.Name, got.Solutions(cell, digit), cell, digit, want)
			}
		}
	}
}

func TestSurveyErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx   context.Context
		draft sudoku.Grid
		limit int
		want  error
	}{
		{t.Context(), sudoku.Grid{10}, 2, sudoku.ErrDigit},
		{t.Context(), sudoku.Grid{}, 0, sudoku.ErrOption},
		{cancelled, sudoku.Grid{}, 2, context.Canceled},
	} {
		if got, err := generate.Survey(c.ctx, c.draft, c.limit); !errors.Is(err, c.want) || got != (generate.Tally{}) {
			t.Errorf("Survey(%v, %d): %v, want %v and no tally", c.draft, c.limit, err, c.want)
		}
	}
}

func TestTallyTakesAnyArgumentAndSurvivesJSON(t *testing.T) {
	tally, err := generate.Survey(t.Context(), sudoku.Grid{5}, 4)
	if err != nil || tally.Solutions(0, 5) != 4 || tally.Solutions(80, 9) != 4 {
		t.Fatalf("%v, %v", tally, err)
	}
	if n := tally.Solutions(-1, 5) + tally.Solutions(81, 5) + tally.Solutions(40, 0) + tally.Solutions(40, 10); n != 0 {
		t.Errorf("%d solutions out of range", n)
	}
	var read generate.Tally
	if text, err := json.Marshal(tally); err != nil || json.Unmarshal(text, &read) != nil || read != tally {
		t.Errorf("%s, %v does not read back", text, err)
	}
}
