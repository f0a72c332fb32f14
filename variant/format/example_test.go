package format_test

import (
	"bytes"
	"context"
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

	var out strings.Builder
	r, w := format.NewReader(strings.NewReader(input)), format.NewWriter(&out, format.FPuzzles)
	for puzzle, err := range r.All() {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle.Rules[0].Name(), r.Warnings())
		puzzle.Givens = puzzle.Givens.With(variant.Cell{}, 1)
		if err := w.Write(puzzle); err != nil {
			log.Fatal(err)
		}
	}
	_, afterGrid, _ := strings.Cut(out.String(), "]],")
	fmt.Print(afterGrid)
	// Output:
	// the cage from r1c1 to r1c2 [not understood, and may be a rule: drawings in "circle" (at r4c4)]
	// "circle":[{"cells":["R4C4"]}],"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}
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

func ExampleWriter_WriteSolved() {
	input := `{"size": 4, "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]],
		"solution": "1234341221434321"}`

	for entry, err := range format.NewReader(strings.NewReader(input)).Entries() {
		if err != nil {
			log.Fatal(err)
		}
		for _, form := range []format.Form{format.FPuzzles, format.JSON} {
			if err := format.NewWriter(os.Stdout, form).WriteSolved(entry.Puzzle(), entry.Solution); err != nil {
				log.Fatal(err)
			}
		}
	}
	// Output:
	// {"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}
	// {"givens":"................"}
}

// A drawing may be a rule, so a draft that has one is not completed until the user says that it is none.
func ExampleReader_ignoreUnread() {
	const input = `{"size": 4, "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]], "circle": [{"cells": ["R4C4"]}]}`
	for _, ignore := range []bool{false, true} {
		r := format.NewReader(strings.NewReader(input))
		r.IgnoreUnread = ignore
		for draft, err := range r.All() {
			if err != nil {
				log.Fatal(err)
			}
			puzzle, err := variant.New(variant.Options{}).Complete(context.Background(), draft)
			fmt.Println(draft.Unread, err == nil, bytes.Contains(puzzle.Extra, []byte("circle")))
		}
	}
	// Output:
	// [drawings in "circle" (at r4c4)] false false
	// [] true true
}
