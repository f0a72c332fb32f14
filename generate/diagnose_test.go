package generate_test

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// diagnosisByDefinition leaves out Culprits, of which there may be several sets.
func diagnosisByDefinition(t *rapid.T, draft sudoku.Grid) generate.Diagnosis {
	d := generate.Diagnosis{Solutions: enginetest.Count(t, draft, 2)}
	for cell := range sudoku.Cell(81) {
		changed := draft
		switch {
		case d.Solutions == 1 && draft[cell] != 0:
			changed[cell] = 0
			if enginetest.Count(t, changed, 2) == 1 {
				d.Redundant = d.Redundant.With(cell)
			}
		case d.Solutions == 2 && draft[cell] == 0:
			fitting := 0
			for changed[cell] = 1; changed[cell] <= 9 && fitting < 2; changed[cell]++ {
				if changed.Validate() == nil {
					fitting += enginetest.Count(t, changed, 1)
				}
			}
			if fitting == 2 {
				d.Open = d.Open.With(cell)
			}
		}
	}
	return d
}

// diagnoseCheckCulprits fails unless the clues in the cells have no solution,
// and have one without any one of them.
func diagnoseCheckCulprits(t *rapid.T, draft sudoku.Grid, cells sudoku.CellSet) {
	var culprits sudoku.Grid
	for cell := range cells.All() {
		culprits[cell] = draft[cell]
	}
	if enginetest.Count(t, culprits, 1) != 0 {
		t.Fatalf("the culprits %v have a solution", culprits)
	}
	for cell := range cells.All() {
		others := culprits
		others[cell] = 0
		if enginetest.Count(t, others, 1) == 0 {
			t.Fatalf("%v is needless in the culprits %v", cell, culprits)
		}
	}
}

func TestDiagnosisFieldsMeetTheirDefinitions(t *testing.T) {
	var seen [3]int
	hidden := 0 // unsolvable without a repeated digit
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.Spoiled(28, 50).Draw(t, "draft")
		got, err := generate.Diagnose(t.Context(), draft)
		want := diagnosisByDefinition(t, draft)
		seen[want.Solutions]++
		if want.Solutions == 0 {
			diagnoseCheckCulprits(t, draft, got.Culprits)
			want.Culprits = got.Culprits
			if draft.Validate() == nil {
				hidden++
			} else if got.Culprits.Len() != 2 {
				t.Fatalf("a repeated digit has the culprits %v", got.Culprits)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Fatalf("Diagnose: %v (-want +got):\n%s", err, diff)
		}
	})
	if min(seen[0], seen[1], seen[2], hidden) == 0 {
		t.Errorf("drafts by solutions: %v, and %d with a hidden fault; want some of each", seen, hidden)
	}
}

func TestDiagnoseKnownGrids(t *testing.T) {
	full := sudokutest.Grid(t, fullGrid)
	for draft, want := range map[sudoku.Grid]generate.Diagnosis{
		{}:   {Solutions: 2, Open: full.Clues()},
		full: {Solutions: 1, Redundant: full.Clues()},
		sudokutest.Grid(t, "83.......2...9........4.5.........9..1..5.......7..28....3.1.....4.........8...3."): {Solutions: 1},
	} {
		if got, err := generate.Diagnose(t.Context(), draft); got != want || err != nil {
			t.Errorf("Diagnose(%v) = %+v, %v; want %+v", draft, got, err, want)
		}
	}
}

func TestDiagnoseErrors(t *testing.T) {
	if _, err := generate.Diagnose(t.Context(), sudoku.Grid{0: 5, 1: 5, 80: 10}); !errors.Is(err, sudoku.ErrDigit) {
		t.Errorf("a value of 10: %v, want ErrDigit", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := generate.Diagnose(ctx, sudoku.Grid{}); !errors.Is(err, context.Canceled) || got != (generate.Diagnosis{}) {
		t.Errorf("cancelled: %+v, %v", got, err)
	}
}

func TestDiagnosisAndCompletionInJSON(t *testing.T) {
	cell := sudoku.CellSet{}.With(10)
	got, err := json.Marshal(struct {
		generate.Diagnosis
		generate.Completion
	}{generate.Diagnosis{Solutions: 2, Open: cell}, generate.Completion{Puzzle: sudokutest.Grid(t, fullGrid), Added: cell, LowerBound: 1}})
	want := `{"solutions":2,"culprits":[],"redundant":[],"open":["r2c2"],"puzzle":"` + fullGrid + `","added":["r2c2"],"lowerbound":1}`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}
