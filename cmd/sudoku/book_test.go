package main

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render/font"
	"github.com/sudoku/sudoku/variant"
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
func wantBook(t *testing.T, pages book.Book, by book.Grouping, puzzles ...book.Puzzle) string {
	t.Helper()
	var pdf strings.Builder
	if err := errors.Join(pages.Add(t.Context(), by, puzzles...), book.Write(t.Context(), &pdf, pages)); err != nil {
		t.Fatal(err)
	}
	return pdf.String()
}

func rated(t *testing.T, puzzle string, level logic.Level) book.Puzzle {
	t.Helper()
	givens, err := variant.FromClassic(sudokutest.Grid(t, puzzle))
	if err != nil {
		t.Fatal(err)
	}
	return book.Puzzle{Puzzle: variant.Puzzle{Givens: givens}, Level: level}
}

func TestBookFlags(t *testing.T) {
	inFolder(t, map[string]string{"intro.txt": "\ufeffHow to play\r\n\r\nFill the grid.\r\nEnjoy.\r\n", "mono.ttf": string(gomono.TTF)})
	mono, _ := font.Parse(gomono.TTF, "")
	asGiven := []book.Puzzle{rated(t, expert, logic.Expert), rated(t, easy, logic.Easy), rated(t, nearly, logic.Easy)}
	sorted := []book.Puzzle{asGiven[2], asGiven[1], asGiven[0]}
	for flags, want := range map[string]string{
		"":              wantBook(t, book.Book{Monochrome: true, Paper: book.A4()}, book.Together, asGiven...),
		"-paper letter": wantBook(t, book.Book{Monochrome: true, Paper: book.Letter()}, book.Together, asGiven...),
		"-sort -paper 6x9in -gutter 5mm -margin 1cm -per-page 1 -solutions-per-page 2": wantBook(t, book.Book{
			Paper: book.Paper{Width: 6 * book.Inch, Height: 9 * book.Inch}, Gutter: 5, Margins: book.Margins{Top: 10, Bottom: 10, Sides: 10},
			PuzzlesPerPage: 1, SolutionsPerPage: 2, Monochrome: true,
		}, book.Together, sorted...),
		"-sections -intro intro.txt -title T -author A -large-print": wantBook(t, book.Book{
			Title: "T", Author: "A", TitlePage: true, LargePrint: true, Monochrome: true,
			Sections: []book.Section{{Heading: "How to play", Text: "Fill the grid.\nEnjoy."}},
		}, book.ByLevel, sorted...),
		"-by level -colour": wantBook(t, book.Book{Contents: true}, book.ByLevel, sorted...),
		"-by kind -lang de -font mono.ttf": wantBook(t,
			book.Book{Contents: true, Monochrome: true, Language: "de", Font: mono}, book.ByKind, asGiven...),
	} {
		if got := succeed(t, "book "+flags, lines(expert, easy, nearly)); got != want {
			t.Errorf("book %s differs from the library's", flags)
		}
	}
}

func TestAMissingGlyphOrABadFontSaysWhatToDo(t *testing.T) {
	inFolder(t, map[string]string{"mono.ttf": string(gomono.TTF), "web.woff2": "wOF2", "intro.txt": "dễ"})
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"book -title 数独", exitUsage, "with -font FILE"},
		{"book -lang ja", exitUsage, "with -font FILE"},
		{"book -lang it", exitUsage, `-lang is "it"; want en, de`},
		{"book -intro intro.txt", exitFailed, "with -font FILE"},
		{"render -title dễ -o a.png", exitFailed, "with -font FILE"},
		{"render -title dễ -o a.pdf", exitFailed, "with -font FILE"},
		{"render -title dễ -font mono.ttf", exitFailed, `the font "Go Mono" lacks; give one that has it, with -font FILE`},
		{"render -font web.woff2", exitFailed, "web.woff2 is a web font"},
		{"book -font intro.txt", exitFailed, "intro.txt cannot be read as a font"},
		{"book -font none.ttf", exitFailed, "none.ttf: "},
		{"book -font mono.ttf -font-name Arial", exitFailed, `it has ["Go Mono"]`},
		{"book -font-name Arial", exitUsage, "-font-name needs -font"},
	} {
		expectFailure(t, command(t, c.line, easy), c.status, c.want)
	}
}

func TestBookWarnsOfWhatItCannotPrintWell(t *testing.T) {
	expectFailure(t, command(t, "book -per-page 6 -large-print -paper a5", easy), exitDone, "warning: text is below 16 points")
}

func TestBookPrintsASettersWordsWholeOrNotAtAll(t *testing.T) {
	for words, want := range map[string]string{
		`"title":"数独"`:           "stdin:2: its title holds U+6570",
		`"author":"dễ"`:          "stdin:2: its author holds U+1EC5",
		`"description":"a\n🙂"`:   "stdin:2: its description holds U+1F642",
		`"description":"\ue000"`: "stdin:2: its description holds U+E000",
	} {
		got := command(t, "book", lines(expert, `{"givens":"`+easy+`",`+words+`}`))
		expectFailure(t, got, exitFailed, want)
		expectFailure(t, got, exitFailed, "with -font FILE")
	}
	succeed(t, "book", `{"givens":"`+easy+`","description":"\ufeffCafe\u0301\r\n\u00a0\u2665\ufe0f"}`)
}

func TestRenderFlagsForTheLook(t *testing.T) {
	inFolder(t, map[string]string{"mono.ttf": string(gomono.TTF)})
	large := `{"givens":"G` + strings.Repeat(".", 255) + `"}`
	twofoldX := `{"givens":"` + twofold + `","rules":[{"kind":"cage","cells":["r9c9"],"values":[0]}]}`
	for _, c := range []struct{ flags, stdin, want string }{
		{"-dark", easy, `fill="#1c1c1c"`},
		{"", large, ">G</text>"},
		{"-numbers", large, ">16</text>"},
		{"-font mono.ttf -title Hi", easy, `Z" fill="#1a1a1a"`},
		{"-show difference", twofoldX, `<g class="highlight"`},
	} {
		if got := succeed(t, "render "+c.flags, c.stdin); !strings.Contains(got, c.want) {
			t.Errorf("render %s has no %s", c.flags, c.want)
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
