package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func ExampleDiagnose() {
	// No digit repeats, yet the top row has no place for a 1.
	draft := sudoku.Grid{6: 2, 7: 3, 8: 4, 9: 1, 21: 1, 40: 5, 80: 6}

	d, err := generate.Diagnose(context.Background(), draft)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Solutions, "solutions, because of", d.Culprits)
	// Output: 0 solutions, because of [r1c7 r1c8 r1c9 r2c1 r3c4]
}
