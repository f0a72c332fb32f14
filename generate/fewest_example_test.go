package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func ExampleGenerator_Fewest() {
	var draft sudoku.Grid
	if err := draft.UnmarshalText([]byte("4.29.58.339.....6...1...9.....5.1....4.6........4.8.........5..51.....279.47.36.8")); err != nil {
		log.Fatal(err)
	}
	c, err := generate.New(sudoku.Options{}).Fewest(context.Background(), draft)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("added:", c.Added.Len())
	fmt.Println("optimal:", c.Added.Len() == c.LowerBound)
	// Output:
	// added: 1
	// optimal: true
}

// On the empty grid, Fewest makes sparse puzzles.
func ExampleGenerator_Fewest_sparse() {
	g := generate.New(sudoku.Options{Seed: 1, Symmetry: sudoku.Rotate90, MaxClues: 20})
	c, err := g.Fewest(context.Background(), sudoku.Grid{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Puzzle.Clues().Len(), "clues")
	// Output: 20 clues
}
