package format_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

func Example() {
	input := `{"size": 4, "title": "Corner", "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]],
		"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}], "circle": [{"cells": ["R4C4"]}]}`

	r, w := format.NewReader(strings.NewReader(input)), format.NewWriter(os.Stdout, format.JSON)
	for puzzle, err := range r.All() {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(r.Warnings())
		if err := w.Write(puzzle); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// [drawings in "circle" may stand for a rule, and were left out: 1, the first at r4c4]
	// {"givens":"................","rules":[{"kind":"cage","cells":["r1c1","r1c2"],"values":[3]}],"title":"Corner"}
}

func ExampleReader() {
	r := format.NewReader(strings.NewReader("0 1 0 0\n0 0 2 0\n0 3 0 0\n0 0 3 0\n"))
	r.Size = 4
	for puzzle, err := range r.All() {
		fmt.Println(puzzle.Givens, err)
	}
	// Output: .1....2..3....3. <nil>
}

func ExampleWriter() {
	puzzle := variant.Puzzle{Rules: []variant.Rule{variant.AntiKnight()}}

	var link strings.Builder
	err := format.NewWriter(&link, format.Link).Write(puzzle)
	fmt.Printf("%.37s... %v\n", link.String(), err)

	fmt.Println(format.NewWriter(os.Stdout, format.Line).Write(puzzle))
	// Output:
	// https://sudokupad.app/fpuzN4IgzglgXgp... <nil>
	// bad argument: Form is line, which holds only givens, and would lose the rule "antiknight"
}
