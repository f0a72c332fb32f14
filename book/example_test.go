package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/font"
	"github.com/sudoku/sudoku/variant"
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

// Make a book of two kinds in German, and check it for the printer.
func ExampleBook_Add() {
	ctx := context.Background()
	var puzzles []book.Puzzle
	for _, recipe := range []variant.Recipe{{Size: 6, Clues: []variant.Kind{variant.KindCage}}, {Size: 4}} {
		puzzle, err := variant.New(variant.Options{Seed: 1}).Puzzle(ctx, recipe, 0)
		if err != nil {
			log.Fatal(err)
		}
		puzzles = append(puzzles, book.Puzzle{Puzzle: puzzle})
	}

	b := book.Book{Title: "Für unterwegs", Language: "de", Contents: true, Paper: book.A5(), Monochrome: true}
	if err := b.Add(ctx, book.ByKind, puzzles...); err != nil {
		log.Fatal(err)
	}
	for _, section := range b.Sections {
		fmt.Println(section.Heading)
	}
	report, err := b.Preflight(ctx)
	fmt.Println(report.Pages, report.Warnings, err)
	// Output:
	// Mini-Sudoku 4×4
	// Killer-Sudoku 6×6
	// 5 [] <nil>
}

// Set a book's words in a font of your own, as Japanese needs.
func ExampleBook_font() {
	own, err := font.Parse(gomono.TTF, "") // or a file from os.ReadFile
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(book.Book{Title: "Monday", Font: own}.Validate())
	fmt.Println(errors.Is(book.Book{Title: "数独", Font: own}.Validate(), sudoku.ErrOption)) // this one lacks them
	// Output:
	// <nil>
	// true
}

func ExampleBook_Preflight() {
	b := book.Book{Sections: []book.Section{{Text: "Enjoy."}}, Margins: book.Margins{Sides: 5}}
	b.Sections = slices.Repeat(b.Sections, 24)
	report, err := b.Preflight(context.Background())
	fmt.Println(report.Warnings, err)
	// Output: [the margin at the spine is 0.197 inches, and 24 pages need 0.375; widen the gutter] <nil>
}

func ExampleParsePaper() {
	paper, err := book.ParsePaper("6x9in")
	fmt.Printf("%.1f by %.1f mm, %v\n", paper.Width, paper.Height, err)
	// Output: 152.4 by 228.6 mm, <nil>
}
