// Package book prints puzzles as a PDF, with their rules, and with the solutions at the back.
//
// Fill in a [Book]'s settings, give it puzzles with [Book.Add], and [Write] it. Its Sections
// can also be built or changed by hand, from any pictures.
//
// The file is what a printer such as Amazon KDP asks for. The fonts are embedded, nothing is
// transparent, and no line is thinner than 0.75 points. With the default settings no text is
// smaller than 7 points, and the margin at the spine grows with the number of pages.
// [Book.Preflight] tells where a book falls short of that.
//
// The file holds no date or other trace of the run: within one release, the same Book gives
// the same bytes. All text stays text, which a reader can search and copy.
package book

import (
	"context"
	"io"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/font"
)

// A Book says what to print, and how. The zero value of each setting is a sound one.
//
// Its text may have Latin, Greek and Cyrillic letters (the WGL4 set), and those of its Font.
// Any other character is an error. Unless its field says otherwise, a text is one line of at
// most 100 characters, and is set smaller if it would not fit. At the head of a page, a Title
// or Heading is cut short with "…" before it gets too small to read.
type Book struct {
	_ struct{}

	// Title heads every page of grids, but for one that opens with a section's Heading and Rules.
	Title string `json:"title,omitempty"`

	// TitlePage opens the book with its Title, Subtitle and Author.
	TitlePage bool   `json:"titlepage,omitempty"`
	Subtitle  string `json:"subtitle,omitempty"`
	Author    string `json:"author,omitempty"`

	// Contents lists the headings of the sections and of the solutions, with their pages,
	// before the first section. The back of the title page is then blank.
	Contents bool `json:"contents,omitempty"`

	// Language is that of the book's own words, and of the rules that Add states: en, de, es, fr, ja,
	// pt or zh, in a tag such as "pt-BR". Empty is English. The ja and zh need a Font.
	Language string `json:"language,omitempty"`

	// Font sets all text but the grids' digits and clues. The zero value is the Go fonts.
	Font font.Font `json:"-"`

	// Paper is the trim size. The zero value is A4.
	Paper Paper `json:"paper,omitzero"`

	// Margins are left blank. Headings and page numbers stand within them.
	Margins Margins `json:"margins,omitzero"`

	// Gutter widens the margin at the spine: on the left of odd pages, and on the
	// right of even ones. A book with a gutter is bound, so its page numbers stand
	// at the outer edge, and the back of its title page is blank.
	//
	// Unless Margins.Sides is set, a thick book gets more: the margin at the spine is at
	// least 0.625 inches from 151 pages, 0.75 from 301, 0.875 from 501 and 1 from 701.
	Gutter Length `json:"gutter,omitempty"`

	// PuzzlesPerPage and SolutionsPerPage are at most 100, in the rows and columns
	// that make the grids largest. With 0, a page has as many as it can at a
	// comfortable size: 4 puzzles or 12 solutions on A4, and 2 or 6 on 6x9 inches.
	// A page then has more small grids, and fewer that are large or have small print.
	// With any number, a page has fewer if their rules need the room.
	PuzzlesPerPage   int `json:"puzzlesperpage,omitempty"`
	SolutionsPerPage int `json:"solutionsperpage,omitempty"`

	// LargePrint sets text in 16 points or more, and makes the comfortable size that
	// at which the grids' digits and clues are as large.
	LargePrint bool `json:"largeprint,omitempty"`

	// Monochrome prints for a press with one ink: dark colours, such as a solution's
	// blue digits, in solid black, and the others in grey.
	Monochrome bool `json:"monochrome,omitempty"`

	// Numbers makes Add write the digits above 9 as 10 to 25, and not as letters.
	Numbers bool `json:"numbers,omitempty"`

	// SolutionsHeading heads the solutions. Empty is "Solutions", in the Language.
	SolutionsHeading string `json:"solutionsheading,omitempty"`

	Sections []Section `json:"sections"`
}

// A Section is a run of puzzles, such as those of one level. It begins on a new
// page, and so do its solutions.
type Section struct {
	_ struct{}

	// Heading heads the section's pages, and is its bookmark.
	Heading string `json:"heading,omitempty"`

	// Text, if any, stands under the Heading on pages of its own, before the
	// puzzles. It is wrapped at spaces, and its line breaks are kept. It has at most
	// 100,000 characters.
	Text string `json:"text,omitempty"`

	// Rules hold for all its puzzles. They follow the Text or, if there is none, stand under
	// the Heading on the first page of puzzles.
	Rules []Rule `json:"rules,omitempty"`

	Entries []Entry `json:"entries"`
}

// A Rule tells the reader how to solve.
type Rule struct {
	_ struct{}

	// Symbol, unless it is the zero value, is a small picture before the text, such as a piece
	// of the line that it is about.
	Symbol render.Picture `json:"symbol,omitzero"`

	// Text is wrapped as a Section's is. It has at most 10 million characters.
	Text string `json:"text"`
}

// An Entry is one puzzle of a book.
type Entry struct {
	_ struct{}

	// Label stands above the puzzle on the left, such as "Puzzle 7", and Note on the
	// right, such as its level.
	Label string `json:"label,omitempty"`
	Note  string `json:"note,omitempty"`

	// Title, Author and Rules stand under the puzzle. The first two are wrapped as a Section's
	// Text is, and have its limit.
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	Rules  []Rule `json:"rules,omitempty"`

	// SolutionLabel stands above the solution. Empty is the Label.
	SolutionLabel string `json:"solutionlabel,omitempty"`

	// Puzzle and Solution are scaled to their places. A Solution that is the zero
	// value is left out, and so are a Solution's clues where they would be too small to read.
	Puzzle   render.Picture `json:"puzzle"`
	Solution render.Picture `json:"solution,omitzero"`
}

func isSet(p *render.Picture) bool { return p.Width != 0 || p.Height != 0 || len(p.Shapes) > 0 }

// Write writes the book as a PDF. One with nothing to print is a blank page.
//
// The error is a [*sudoku.OptionError] for a nil w or for what [Book.Validate]
// refuses, or else the context's. In those cases nothing is written: Write builds
// the whole file in memory, and then calls w.Write once and returns its error.
func Write(ctx context.Context, w io.Writer, b Book) error {
	if w == nil {
		return search.Refuse("w", "is nil")
	}
	l, err := b.layOut(ctx)
	if err != nil {
		return err
	}
	file, err := printPDF(ctx, l)
	if err != nil {
		return err
	}
	_, err = file.WriteTo(w)
	return err
}
