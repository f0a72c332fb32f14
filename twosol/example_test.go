package twosol_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/twosol"
)

func mustParse(text string) (g sudoku.Grid) {
	if err := g.UnmarshalText([]byte(text)); err != nil {
		log.Fatal(err)
	}
	return g
}

// This search matches the largest difference that we have seen published.
func Example() {
	searcher := twosol.New(sudoku.Options{Seed: 2, Effort: 5000})
	pair, err := searcher.Maximize(context.Background(), sudoku.Grid{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pair.Puzzle)
	fmt.Println("the solutions differ in", pair.A.Diff(pair.B).Len(), "cells")
	// Output:
	// 3......6....9.......8..17....9..81.2.........5...3........6..5...1..79....4.....3
	// the solutions differ in 62 cells
}

// To search for as long as there is time, give a deadline and no end of Effort.
func Example_deadline() {
	ctx, cancel := context.WithTimeout(context.Background(), 50*time.Millisecond)
	defer cancel()
	searcher := twosol.New(sudoku.Options{Effort: math.MaxInt})
	pair, err := searcher.Maximize(ctx, sudoku.Grid{})
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Println("time is up")
	}
	if pair != (sudoku.Pair{}) {
		log.Println("the best so far:", pair.Puzzle)
	}
	// Output: time is up
}

func ExampleCheck() {
	puzzle := mustParse("5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........")
	pair, err := twosol.Check(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Clues().Len(), "clues, difference", pair.A.Diff(pair.B).Len())

	puzzle[0] = 0
	_, err = twosol.Check(context.Background(), puzzle)
	fmt.Println(err, errors.Is(err, sudoku.ErrMultiple))
	// Output:
	// 16 clues, difference 18
	// more than two solutions true
}

func ExampleSearcher_Maximize() {
	keep := sudoku.Grid{1, 2, 3, 4, 5, 6, 7, 8, 9} // the first row
	pair, err := twosol.New(sudoku.Options{Effort: 300}).Maximize(context.Background(), keep)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pair.Puzzle.String()[:9], pair.A.Diff(pair.B).Len() > 36)
	// Output: 123456789 true
}

func ExampleSearcher_Rival() {
	solution := mustParse("534678912672195348198342567859761423426853791713924856961537284287419635345286179")
	pair, err := twosol.New(sudoku.Options{Effort: 1000}).Rival(context.Background(), solution)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pair.A == solution, pair.A.Diff(pair.B).Len() > 45)
	// Output: true true
}

func ExampleSearcher_Sparsest() {
	searcher := twosol.New(sudoku.Options{Symmetry: sudoku.Rotate180, MaxClues: 20})
	pair, err := searcher.Sparsest(context.Background(), sudoku.Grid{})
	if err != nil {
		log.Fatal(err)
	}
	solutions, err := sudoku.Count(context.Background(), pair.Puzzle, 3)
	fmt.Println(pair.Puzzle.Clues().Len() <= 20, solutions, err)
	// Output: true 2 <nil>
}

func ExampleSearcher_Validate() {
	var refused *sudoku.OptionError
	if errors.As(twosol.New(sudoku.Options{MaxClues: 15}).Validate(), &refused) {
		fmt.Println(refused.Option, refused.Reason)
	}
	// Output: MaxClues is 15, and no puzzle with two solutions has under 16
}

func ExampleSearcher_Thin() {
	solution := mustParse("534678912672195348198342567859761423426853791713924856961537284287419635345286179")
	pair, err := twosol.New(sudoku.Options{MaxClues: 20}).Thin(context.Background(), solution)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pair.A == solution, pair.Puzzle.Clues().Len() <= 20)
	// Output: true true
}
