package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/render"
)

func TestBookLeavesOutBadPuzzles(t *testing.T) {
	inFolder(t, nil)
	got := command(t, "book -per-page 1 -paper letter -o book.pdf", lines(easy, twofold, expert))
	expect(t, got, outcomeOfRun{Stderr: "sudoku: stdin:2: more than one solution\n", Status: exitFailed})
	if pdf := readFile(t, "book.pdf"); !strings.Contains(pdf, "/Count 3\n") || !strings.Contains(pdf, "/MediaBox [0 0 612.00 792.00]") {
		t.Error("want three pages of Letter: two puzzles and their solutions")
	}
}

func TestBookIsNotWrittenToAScreen(t *testing.T) {
	var shown bytes.Buffer
	status := execute(t.Context(), []string{"book"}, strings.NewReader(easy), run.Screen{Writer: &shown}, io.Discard)
	if status != exitUsage || shown.Len() > 0 {
		t.Errorf("status %d, and %d bytes shown", status, shown.Len())
	}
}

// wantBook is the PDF of the puzzles, as a program would make it.
func wantBook(t *testing.T, pages book.Book, sections ...book.Section) string {
	t.Helper()
	pages.Monochrome, pages.Sections = true, sections
	var pdf strings.Builder
	if err := book.Write(t.Context(), &pdf, pages); err != nil {
		t.Fatal(err)
	}
	return pdf.String()
}

func entry(t *testing.T, number, puzzle, level string) book.Entry {
	t.Helper()
	clues := sudokutest.Grid(t, puzzle)
	unsolved, _ := render.Draw(clues, render.Style{})
	solved, _ := render.Draw(clues, render.Style{Entries: sudokutest.NaiveSolutions(clues, 1)[0]})
	return book.Entry{Label: "Puzzle " + number, SolutionLabel: "Solution " + number, Note: level, Puzzle: unsolved, Solution: solved}
}

func TestBookFlags(t *testing.T) {
	inFolder(t, map[string]string{"intro.txt": "\ufeffHow to play\r\n\r\nFill the grid.\r\nEnjoy.\r\n"})
	asGiven := book.Section{Entries: []book.Entry{entry(t, "1", expert, "expert"), entry(t, "2", easy, "easy"), entry(t, "3", nearly, "easy")}}
	sorted := []book.Entry{entry(t, "1", nearly, "easy"), entry(t, "2", easy, "easy"), entry(t, "3", expert, "expert")}
	for flags, want := range map[string]string{
		"":              wantBook(t, book.Book{Paper: book.A4(), PuzzlesPerPage: 4, SolutionsPerPage: 12}, asGiven),
		"-paper letter": wantBook(t, book.Book{Paper: book.Letter(), PuzzlesPerPage: 4, SolutionsPerPage: 12}, asGiven),
		"-sort -paper 6x9in -gutter 5mm -margin 1cm -per-page 1 -solutions-per-page 2": wantBook(t, book.Book{
			Paper: book.Paper{Width: 6 * book.Inch, Height: 9 * book.Inch}, Gutter: 5, Margins: book.Margins{Top: 10, Bottom: 10, Sides: 10},
			PuzzlesPerPage: 1, SolutionsPerPage: 2,
		}, book.Section{Entries: sorted}),
		"-sections -intro intro.txt -title T -author A -large-print": wantBook(t,
			book.Book{Title: "T", Author: "A", TitlePage: true, LargePrint: true},
			book.Section{Heading: "How to play", Text: "Fill the grid.\nEnjoy."},
			book.Section{Heading: "Easy", Entries: sorted[:2]}, book.Section{Heading: "Expert", Entries: sorted[2:]}),
	} {
		if got := succeed(t, "book "+flags, lines(expert, easy, nearly)); got != want {
			t.Errorf("book %s differs from the library's", flags)
		}
	}
}

func TestBookWarnsOfEquivalentPuzzles(t *testing.T) {
	got := command(t, "book", lines(easy, expert)+succeed(t, "shuffle", easy))
	expectFailure(t, got, exitDone, "stdin:3: equivalent to the puzzle at stdin:1")
	if strings.Count(got.Stderr, "\n") != 1 {
		t.Errorf("got %q", got.Stderr)
	}
}
