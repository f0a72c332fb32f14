package variant_test

import (
	"fmt"
	"log"

	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// Draw a 16x16 grid with numbers in place of letters, and with larger sums.
func ExampleDraw_largePrint() {
	empty, _ := variant.NewGrid(16)
	cells, _ := variant.ParseCells("r1c1 r1c2")
	puzzle := variant.Puzzle{Givens: empty.With(cells[1], 16), Rules: []variant.Rule{variant.Cage(31, cells...)}}
	picture, err := variant.Draw(puzzle, variant.Style{Numbers: true, MinFontSize: 20})
	if err != nil {
		log.Fatal(err)
	}
	for _, shape := range picture.Shapes {
		if shape.Kind == render.KindText {
			fmt.Println(shape.Class, shape.Text, shape.FontSize)
		}
	}
	// Output:
	// cage 31 20
	// clues 16 27
}
