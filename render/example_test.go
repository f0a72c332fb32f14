package render_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
)

// Draw a completed draft, with the added clues highlighted.
func Example() {
	var draft sudoku.Grid
	if err := draft.UnmarshalText([]byte("712..9358365287194498513672924156837576398241183724965231975486647832519859..1723")); err != nil {
		log.Fatal(err)
	}
	puzzle, err := generate.New(sudoku.Options{}).Complete(context.Background(), draft)
	if err != nil {
		log.Fatal(err)
	}

	var svg strings.Builder // or a file, or an http.ResponseWriter
	err = render.SVG(&svg, puzzle, render.Style{
		Highlights: []render.Highlight{{Cells: puzzle.Diff(draft)}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(svg.String(), "</text>"), "digits")
	// Output: 78 digits
}

// Draw a game in progress. The title is text, never markup.
func ExampleSVG() {
	style := render.Style{Size: 300, Title: "Tom & Ann's <first> game"}
	style.Entries[1] = 3
	style.Marks[2] = sudoku.DigitSet{}.With(1).With(4)

	var svg strings.Builder
	if err := render.SVG(&svg, sudoku.Grid{0: 5}, style); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Split(svg.String(), "\n")[1])
	// Output: <title>Tom &amp; Ann&#39;s &lt;first&gt; game</title>
}

// Send a puzzle to a client that knows how to draw paths, circles and text.
func ExampleDraw() {
	picture, err := render.Draw(sudoku.Grid{0: 5}, render.Style{})
	if err != nil {
		log.Fatal(err)
	}
	clue, _ := json.Marshal(picture.Shapes[len(picture.Shapes)-1])
	fmt.Println(string(clue))
	// Output: {"kind":"text","class":"clues","at":[24,36],"text":"5","fontsize":32,"bold":true,"fill":"#1a1a1a"}
}

// Show a player why the next step holds.
func ExampleForStep() {
	var position logic.Position
	err := position.Puzzle.UnmarshalText([]byte("6..815.7...82.96..12.6.3.85..63215.....4867....4957......164.57..57328...6.598..3"))
	if err != nil {
		log.Fatal(err)
	}
	step, err := logic.Hint(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder
	if err := render.SVG(&svg, position.Puzzle, render.ForStep(position, step)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Technique, strings.Contains(svg.String(), "strong-link"))
	// Output: x-chain true
}
