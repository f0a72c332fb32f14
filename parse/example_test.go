package parse_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/sudoku/sudoku/parse"
)

// Convert whatever comes in to one line a puzzle.
func Example() {
	const saved = `{"id": 7, "puzzle": "600480007004003000020000010000000020310000500500027300001078000060300000780005000"}`
	w := parse.NewWriter(os.Stdout, parse.Line)
	for grid, err := range parse.NewReader(strings.NewReader(saved)).All() {
		if err == nil {
			err = w.Write(grid)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 6..48...7..4..3....2.....1........2.31....5..5...273....1.78....6.3.....78...5...
}

func ExampleGrid() {
	grid, err := parse.Grid(`
		Stuck on this one:
		6 . . | 4 8 . | . . 7
		. . 4 | . . 3 | . . .
		. 2 . | . . . | . 1 .
		------+-------+------
		. . . | . . . | . 2 .
		3 1 . | . . . | 5 . .
		5 . . | . 2 7 | 3 . .
		------+-------+------
		. . 1 | . 7 8 | . . .
		. 6 . | 3 . . | . . .
		7 8 . | . . 5 | . . .`)
	fmt.Println(grid, err)
	// Output:
	// 6..48...7..4..3....2.....1........2.31....5..5...273....1.78....6.3.....78...5... <nil>
}

// A bad puzzle costs only itself.
func ExampleReader_All() {
	r := parse.NewReader(strings.NewReader(`id,puzzle
1,6..48...7..4..3....2.....1........2.31....5..5...273....1.78....6.3.....78...5..
2,..325......2..93....51...79..6...............7.43.5..2.3..4..272..9..6.45.....9.3
`))
	for grid, err := range r.All() {
		var bad *parse.Error
		switch {
		case errors.As(err, &bad):
			fmt.Println(bad)
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Printf("line %d: %d clues, as %v\n", r.Line(), grid.Clues().Len(), r.Format())
		}
	}
	// Output:
	// line 2, column 3: puzzle has 80 cells, not 81
	// line 3: 27 clues, as csv
}

func ExampleWriter() {
	grid, err := parse.Grid("600480007004003000020000010000000020310000500500027300001078000060300000780005000")
	if err != nil {
		log.Fatal(err)
	}
	w := parse.NewWriter(os.Stdout, parse.Box)
	if err := errors.Join(w.Write(grid), w.Close()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// +-------+-------+-------+
	// | 6 . . | 4 8 . | . . 7 |
	// | . . 4 | . . 3 | . . . |
	// | . 2 . | . . . | . 1 . |
	// +-------+-------+-------+
	// | . . . | . . . | . 2 . |
	// | 3 1 . | . . . | 5 . . |
	// | 5 . . | . 2 7 | 3 . . |
	// +-------+-------+-------+
	// | . . 1 | . 7 8 | . . . |
	// | . 6 . | 3 . . | . . . |
	// | 7 8 . | . . 5 | . . . |
	// +-------+-------+-------+
}
