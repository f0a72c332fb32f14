package variant_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
)

func ExampleForDifference() {
	var draft variant.Puzzle
	if err := draft.Givens.UnmarshalText([]byte("..3.3412..434321")); err != nil {
		log.Fatal(err)
	}
	style, err := variant.ForDifference(context.Background(), draft)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(style.Highlights[0].Cells) // variant.Draw(draft, style) shows them
	// Output: [r1c1 r1c2 r3c1 r3c2]
}

func TestTheDifferenceIsThatOfAListing(t *testing.T) {
	ctx := t.Context()
	sudokutest.Check(t, func(t *rapid.T) {
		givens, _ := variant.NewGrid(4)
		for range rapid.IntRange(1, 5).Draw(t, "givens") {
			cell := variant.Cell{rapid.IntRange(0, 3).Draw(t, "row"), rapid.IntRange(0, 3).Draw(t, "col")}
			givens = givens.With(cell, rapid.IntRange(1, 4).Draw(t, "digit"))
		}
		draft := variant.Puzzle{Givens: givens, Rules: []variant.Rule{variant.Thermo(variant.Cell{0, 0}, variant.Cell{1, 1}, variant.Cell{2, 2})}}
		solutions := varianttest.NaiveSolutions(draft, 300)
		style, err := variant.ForDifference(ctx, draft)
		if want := []error{sudoku.ErrNoSolution, sudoku.ErrUnique, nil}[min(len(solutions), 2)]; !errors.Is(err, want) {
			t.Fatalf("with %d solutions: %v", len(solutions), err)
		}
		if err != nil {
			return
		}
		for cell, given := range givens.All() {
			var digits variant.DigitSet
			for _, solution := range solutions {
				digits = digits.With(solution.At(cell))
			}
			shown := style.Marks[cell]
			if digit := max(given, style.Entries.At(cell)); digit != 0 {
				shown = shown.With(digit)
			}
			if shown != digits || slices.Contains(style.Highlights[0].Cells, cell) != (digits.Len() > 1) {
				t.Fatalf("%v shows %v, and holds %v", cell, shown, digits)
			}
		}
	})
}
