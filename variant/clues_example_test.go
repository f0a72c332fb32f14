package variant_test

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku/variant"
)

// twoThermos is a setter's 6x6 draft.
func twoThermos() variant.Puzzle {
	empty, _ := variant.NewGrid(6)
	left, _ := variant.ParseCells("r4c1 r3c1 r2c1 r1c2")
	right, _ := variant.ParseCells("r3c6 r4c6 r5c6 r6c5")
	return variant.Puzzle{Givens: empty, Rules: []variant.Rule{variant.Thermo(left...), variant.Thermo(right...)}}
}

func ExampleGenerator_Complete_withDots() {
	draft := twoThermos()
	options := variant.Options{Clues: []variant.Kind{variant.KindDifference, variant.KindRatio}, NoGivens: true}
	puzzle, err := variant.New(options).Complete(context.Background(), draft)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, dot := range puzzle.Rules[len(draft.Rules):] {
		fmt.Println(dot.Kind, dot.Cells)
	}
	// Output:
	// difference [r2c1 r3c1]
	// difference [r2c3 r3c3]
	// ratio [r3c1 r3c2]
	// ratio [r3c1 r4c1]
	// difference [r3c6 r4c6]
	// difference [r4c2 r5c2]
	// difference [r4c3 r4c4]
	// ratio [r4c3 r5c3]
}

func ExampleGenerator_Completions() {
	shown := 0
	for puzzle, err := range (variant.Generator{}).Completions(context.Background(), twoThermos()) {
		fmt.Println(puzzle.Givens, err)
		shown++
		if shown == 2 {
			break
		}
	}
	// Output:
	// ...4.13..............5..........1... <nil>
	// .....2..54................2....3.... <nil>
}

func ExampleGenerator_Fewest() {
	draft, generator := twoThermos(), variant.Generator{}
	first, _ := generator.Complete(context.Background(), draft)
	best, err := generator.Fewest(context.Background(), draft)
	fmt.Println(len(best.Givens.Diff(draft.Givens)) < len(first.Givens.Diff(draft.Givens)), err)
	// Output: true <nil>
}

func ExampleSurvey() {
	tally, err := variant.Survey(context.Background(), twoThermos(), 100)
	fmt.Println("the bulb at r4c1 may hold", tally.Possible()[3*6], err)
	fmt.Println(tally.Solutions(variant.Cell{Row: 3, Col: 0}, 4), tally.Solutions(variant.Cell{Row: 3, Col: 0}, 1))
	// Output:
	// the bulb at r4c1 may hold [1 2 3] <nil>
	// 0 100
}

func ExampleGreater() {
	var givens variant.Grid
	if err := givens.UnmarshalText([]byte(".2.4.4.221434321")); err != nil {
		fmt.Println(err)
		return
	}
	sign := variant.Greater(variant.Cell{Row: 0, Col: 0}, variant.Cell{Row: 0, Col: 1})
	fmt.Println(variant.Solve(context.Background(), variant.Puzzle{Givens: givens, Rules: []variant.Rule{sign}}))
	// Output: 3214143221434321 <nil>
}
