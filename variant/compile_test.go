package variant_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
)

func TestTheModelMeansWhatThePlainCheckSays(t *testing.T) {
	for _, kind := range varianttest.Kinds() {
		t.Run(kind.String(), func(t *testing.T) {
			sudokutest.Check(t, func(t *rapid.T) {
				p := varianttest.Solved(rapid.SampledFrom([]int{4, 5, 6, 4, 6, 9, 12}).Draw(t, "size")).Draw(t, "solved")
				p.Rules = varianttest.Rules(p, 2, rapid.Bool().Draw(t, "obeyed"), kind).Draw(t, "rules")
				if holds, err := variant.ModelHolds(p), p.Validate(); holds != (err == nil) {
					t.Fatalf("the model holds: %v, but Validate returns %v", holds, err)
				}
			})
		})
	}
}

func TestTheNaiveSolverFindsEvery4x4Grid(t *testing.T) {
	if n := len(varianttest.NaiveSolutions(variant.Puzzle{Givens: empty(4)}, 1000)); n != 288 {
		t.Errorf("found %d grids, want 288", n)
	}
}
