package variant_test

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A daily killer needs no storage: a day's number always gives the same puzzle.
func ExampleGenerator_Puzzle() {
	generator := variant.New(variant.Options{Seed: 1, Level: logic.Medium})
	killer := variant.Recipe{Clues: []variant.Kind{variant.KindCage}}
	day := time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC).Unix() / 86400

	puzzle, err := generator.Puzzle(context.Background(), killer, uint64(day))
	if err != nil {
		fmt.Println(err)
		return
	}
	first := puzzle.Rules[0]
	fmt.Println(len(puzzle.Rules), "cages; the first is", first.Cells, "with the sum", first.Values[0])
	// Output:
	// 35 cages; the first is [r1c1 r1c2 r1c3] with the sum 12
}

func ExampleGenerator_Puzzle_jigsaw() {
	generator := variant.New(variant.Options{Level: logic.Easy, Symmetry: sudoku.Rotate180, MinClues: 12})
	puzzle, err := generator.Puzzle(context.Background(), variant.Recipe{Size: 6, Jigsaw: true}, 0)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(puzzle.Givens)
	fmt.Println(puzzle.Regions[0])
	// Output:
	// 4..3..25...3....4..1....3...56..3..1
	// [r1c1 r1c2 r1c3 r1c4 r2c4 r3c4]
}

// A higher Level leaves more to the player, and so tends to need fewer givens.
func ExampleGenerator_Complete() {
	thermo, _ := variant.ParseCells("r5c2 r4c3 r3c4 r2c5")
	draft := variant.Puzzle{Rules: []variant.Rule{variant.AntiKnight(), variant.Thermo(thermo...)}}
	for _, level := range []logic.Level{logic.Easy, logic.Expert} {
		puzzle, err := variant.New(variant.Options{Level: level}).Complete(context.Background(), draft)
		fmt.Println(level, len(puzzle.Givens.Diff(draft.Givens)), err)
	}
	// Output:
	// easy 19 <nil>
	// expert 12 <nil>
}

// This makes a puzzle whose solution is known, and whose first cell is given.
func ExampleGenerator_Minimize() {
	solution, _ := variant.NewGrid(4,
		1, 2, 3, 4,
		3, 4, 1, 2,
		4, 3, 2, 1,
		2, 1, 4, 3)
	full := variant.Puzzle{Givens: solution, Rules: []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}}
	puzzle, err := variant.New(variant.Options{}).Minimize(context.Background(), full, []variant.Cell{{Row: 0, Col: 0}})
	fmt.Println(puzzle.Givens, err)
	// Output:
	// 12.4..1......... <nil>
}

func ExampleDraw() {
	cells, _ := variant.ParseCells("r1c1 r1c2")
	puzzle := variant.Puzzle{Rules: []variant.Rule{variant.Cage(17, cells...)}}
	picture, err := variant.Draw(puzzle, variant.Style{Size: 360, Entries: puzzle.Givens.With(cells[0], 9)})
	if err != nil {
		fmt.Println(err)
		return
	}
	var svg strings.Builder // or raster.Image for a PNG, or an entry of a book
	err = picture.SVG(&svg)
	fmt.Println(picture.Width, strings.Contains(svg.String(), ">17</text>"), err)
	// Output: 360 true <nil>
}
