package book_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/render"
)

// Make a 6x9 inch paperback.
func ExampleWrite() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	ctx := context.Background()
	section := book.Section{Heading: "Warming up", Text: "Put 1 to 9 in every row, column and box."}
	for n := range uint64(4) {
		puzzle, err := generate.New(sudoku.Options{Seed: 1}).Puzzle(ctx, n)
		check(err)
		solution, err := sudoku.Solve(ctx, puzzle)
		check(err)

		entry := book.Entry{Label: fmt.Sprint("Puzzle ", n+1)}
		entry.Puzzle, err = render.Draw(puzzle, render.Style{})
		check(err)
		entry.Solution, err = render.Draw(puzzle, render.Style{Entries: solution})
		check(err)
		section.Entries = append(section.Entries, entry)
	}

	var pdf bytes.Buffer
	check(book.Write(ctx, &pdf, book.Book{
		Title: "Holiday puzzles", TitlePage: true,
		Paper: book.Paper{Width: 6 * book.Inch, Height: 9 * book.Inch}, Gutter: book.Inch / 4,
		Sections: []book.Section{section},
	}))
	fmt.Println(bytes.Count(pdf.Bytes(), []byte("/Type /Page\n")), "pages")
	// Output: 6 pages
}

func ExampleParsePaper() {
	paper, err := book.ParsePaper("6x9in")
	fmt.Printf("%.1f by %.1f mm, %v\n", paper.Width, paper.Height, err)
	// Output: 152.4 by 228.6 mm, <nil>
}
