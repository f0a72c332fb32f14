package variant_test

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// The whispers lines come in pairs, each the other turned half round. Dots stand in for the givens.
func ExampleRecipe() {
	recipe := variant.Recipe{
		Clues:    []variant.Kind{variant.KindWhispers, variant.KindDifference, variant.KindRatio},
		Symmetry: sudoku.Rotate180,
	}
	puzzle, err := variant.New(variant.Options{Level: logic.Medium, NoGivens: true}).Puzzle(context.Background(), recipe, 0)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(len(puzzle.Rules), "rules")
	for _, line := range puzzle.Rules[:2] {
		fmt.Println(line.Kind, line.Cells)
	}
	// Output:
	// 28 rules
	// whispers [r3c2 r3c3 r3c4 r3c5 r3c6 r3c7 r3c8]
	// whispers [r7c2 r7c3 r7c4 r7c5 r7c6 r7c7 r7c8]
}
