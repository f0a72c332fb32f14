package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func Example() {
	generator := generate.New(sudoku.Options{Seed: 1, Symmetry: sudoku.Rotate90, MaxClues: 25})
	puzzle, err := generator.Puzzle(context.Background(), 0)
	if err != nil {
		log.Fatal(err)
	}
	for row := range 9 {
		fmt.Println(puzzle.String()[9*row : 9*row+9])
	}
	// Output:
	// 3...4...6
	// ......7..
	// .2.38....
	// ...1.58..
	// 9.5.6.3.7
	// ..37.9...
	// ....96.1.
	// ..9......
	// 4...1...2
}

func ExampleGenerator_Complete() {
	draft := sudoku.Grid{1, 9, 8, 4} // the first row is to begin with a year
	puzzle, err := generate.New(sudoku.Options{}).Complete(context.Background(), draft)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle)
	fmt.Println(puzzle.Diff(draft).Len(), "digits added")
	// Output:
	// 1984..2.5.7........6.....34...2.986.9.......72.......3...68.....5...1....1.9..4..
	// 21 digits added
}

func ExampleGenerator_Minimize() {
	var solution sudoku.Grid
	if err := solution.UnmarshalText([]byte("974236158638591742125487936316754289742918563589362417867125394253649871491873625")); err != nil {
		log.Fatal(err)
	}
	var firstRow sudoku.CellSet
	for cell := range sudoku.Cell(9) {
		firstRow = firstRow.With(cell)
	}
	fmt.Println(generate.New(sudoku.Options{}).Minimize(context.Background(), solution, firstRow))
	// Output:
	// 974236158..8...7...2.....3....7..28.74..........3...1..6..25..4......8....1.7.6.. <nil>
}

func ExampleGenerator_Puzzle() {
	roomy := generate.New(sudoku.Options{Seed: 7, MinClues: 36})
	fmt.Println(roomy.Puzzle(context.Background(), 1_000_000))
	_, err := generate.New(sudoku.Options{MaxClues: 18, Effort: 10}).Puzzle(context.Background(), 0)
	fmt.Println(err)
	// Output:
	// ..65...8.18..37.2..2.84936169..5..7.3..2..61.....9...2..3.8......19...5645.76..3. <nil>
	// nothing found: none of 10 candidates had from 17 to 18 clues, but 24 to 25; allow more clues, or search for the fewest clues instead
}

func ExampleGenerator_Puzzles() {
	count := 0
	for puzzle, err := range generate.New(sudoku.Options{Seed: 7, Workers: 4}).Puzzles(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle)
		count++
		if count == 3 {
			break
		}
	}
	// Output:
	// .3..2.......9.7......68...5952..31.6......87...4.6..2.7.5.....2.....4....1.....3.
	// 2....6...9..8.......492..6.8...1...7.......86..1.5....4....5..1.27.43.....6......
	// .4..3..6...2..........1...3293.......1.5........2.74..6.79.1...5.17..3..........8
}

func ExampleGenerator_Validate() {
	fmt.Println(generate.New(sudoku.Options{MinClues: 30, MaxClues: 25}).Validate())
	// Output: bad argument: MinClues is 30, which is above the upper bound of 25
}
