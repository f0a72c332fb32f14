package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
)

func readGrid(text string) (g sudoku.Grid) {
	if err := g.UnmarshalText([]byte(text)); err != nil {
		log.Fatal(err)
	}
	return g
}

func ExampleSurvey() {
	draft := readGrid("4.29.58.339.....6...1...9.....5.1....4.6........4.8.........5..51.....279.47.36.8")
	tally, err := generate.Survey(context.Background(), draft, 2)
	if err != nil {
		log.Fatal(err)
	}
	candidates, possible := 0, 0
	for cell, digits := range tally.Possible() {
		candidates += draft.Candidates()[cell].Len()
		possible += digits.Len()
		for digit := range digits.All() {
			if tally.Solutions(sudoku.Cell(cell), digit) == 1 {
				fmt.Printf("%v=%d finishes it\n", sudoku.Cell(cell), digit)
			}
		}
	}
	fmt.Println(possible, "of", candidates, "candidates are true")
	// Output:
	// r6c1=7 finishes it
	// r6c9=9 finishes it
	// 149 of 199 candidates are true
}

func ExampleGenerator_Completions() {
	draft := readGrid("4.29.58.339.....6...1...9.....5.1....4.6........4.8.........5..51.....279.47.36.8")
	shown := 0
	for puzzle, err := range generate.New(sudoku.Options{Seed: 1}).Completions(context.Background(), draft) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("add", puzzle.Diff(draft))
		shown++
		if shown == 3 {
			break
		}
	}
	// Output:
	// add [r2c3 r5c7 r7c5]
	// add [r4c9 r6c1 r7c3 r7c6]
	// add [r4c3 r4c9 r7c1 r7c5]
}

func ExampleGenerator_Shape() {
	var ring sudoku.CellSet // too little for a puzzle, as the border is empty
	for cell := range sudoku.Cell(81) {
		if max(cell.Row(), 8-cell.Row(), cell.Col(), 8-cell.Col()) == 6 {
			ring = ring.With(cell)
		}
	}
	c, err := generate.New(sudoku.Options{Effort: 5000}).Shape(context.Background(), ring, sudoku.Grid{20: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Puzzle.Clues().Minus(c.Added) == ring, c.Puzzle[20])
	fmt.Println("at least", c.LowerBound, "clues must lie outside the ring")
	// Output:
	// true 7
	// at least 2 clues must lie outside the ring
}

func ExampleGenerator_Ease() {
	ctx := context.Background()
	puzzle := readGrid("6..815.7...82.96..12.6.3.85..63215.....4867....4957......164.57..57328...6.598..3")
	eased, err := generate.New(sudoku.Options{Accept: logic.Between(0, 2.3)}).Ease(ctx, puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("add", eased.Diff(puzzle))
	// Output: add [r1c3]
}
