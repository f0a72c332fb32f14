package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func ExampleGenerator_Pattern() {
	var cells sudoku.CellSet // a cross and a diamond
	for cell := range sudoku.Cell(81) {
		row, col := min(cell.Row(), 8-cell.Row()), min(cell.Col(), 8-cell.Col())
		if row == col || row+col == 4 {
			cells = cells.With(cell)
		}
	}
	draft := sudoku.Grid{40: 7} // the centre must be a 7

	puzzle, err := generate.New(sudoku.Options{}).Pattern(context.Background(), cells, draft)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Clues() == cells, puzzle[40])
	// Output: true 7
}
