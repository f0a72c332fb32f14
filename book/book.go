// Package book prints pictures of puzzles as a PDF, with the solutions at the back.
//
// The fonts are embedded, and the file holds no date or other trace of the run:
// within one release, the same [Book] gives the same bytes. All text stays text,
// which a reader can search and copy.
package book

import (
	"context"
	"io"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/render"
)

// A Book says what to print, and how. The zero value of each setting is a sound one.
//
// Its text may have Latin, Greek and Cyrillic letters (the WGL4 set). Any other
// character is an error. Every text but a Section's Text is one line of at most 100
// characters, and is set smaller if it would not fit.
type Book struct {
	_ struct{}

	// Title heads every page of grids.
	Title string `json:"title,omitempty"`

	// TitlePage opens the book with its Title, Subtitle and Author.
	TitlePage bool   `json:"titlepage,omitempty"`
	Subtitle  string `json:"subtitle,omitempty"`
	Author    string `json:"author,omitempty"`

	// Paper is the trim size. The zero value is A4.
	Paper Paper `json:"paper,omitzero"`

	// Margins are left blank. Headings and page numbers stand within them.
	Margins Margins `json:"margins,omitzero"`

	// Gutter widens the margin at the spine: on the left of odd pages, and on the
	// right of even ones. A book with a gutter is bound, so its page numbers stand
	// at the outer edge, and the back of its title page is blank.
	Gutter Length `json:"gutter,omitempty"`

	// PuzzlesPerPage and SolutionsPerPage are at most 100, in the rows and columns
	// that make the grids largest. With 0, a page has as many as it can at a
	// comfortable size: 4 puzzles or 12 solutions on A4, and 2 or 6 on 6x9 inches.
	// A section with grids larger than 9x9 then has fewer.
	PuzzlesPerPage   int `json:"puzzlesperpage,omitempty"`
	SolutionsPerPage int `json:"solutionsperpage,omitempty"`

	// LargePrint sets text in 16 points or more, and makes the comfortable size that
	// at which the digits of a 9x9 solution are as large.
	LargePrint bool `json:"largeprint,omitempty"`

	// Monochrome prints for a press with one ink: dark colours, such as a solution's
	// blue digits, in solid black, and the others in grey.
	Monochrome bool `json:"monochrome,omitempty"`

	// SolutionsHeading heads the solutions. Empty is "Solutions".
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

	Entries []Entry `json:"entries"`
}

// An Entry is one puzzle of a book.
type Entry struct {
	_ struct{}

	// Label stands above the puzzle on the left, such as "Puzzle 7", and Note on the
	// right, such as its level.
	Label string `json:"label,omitempty"`
	Note  string `json:"note,omitempty"`

	// SolutionLabel stands above the solution. Empty is the Label.
	SolutionLabel string `json:"solutionlabel,omitempty"`

	// Puzzle and Solution are scaled to their places. A Solution that is the zero
	// value is left out.
	Puzzle   render.Picture `json:"puzzle"`
	Solution render.Picture `json:"solution,omitzero"`
}

func (e *Entry) hasSolution() bool {
	return e.Solution.Width != 0 || e.Solution.Height != 0 || len(e.Solution.Shapes) > 0
}

// Write writes the book as a PDF. One with nothing to print is a blank page.
//
// The error is a [*sudoku.OptionError] for a nil w or for what [Book.Validate]
// refuses, or else the context's. In those cases nothing is written: Write builds
// the whole file in memory, and then calls w.Write once and returns its error.
func Write(ctx context.Context, w io.Writer, b Book) error {
	if w == nil {
		return search.Refuse("w", "is nil")
	}
	if err := b.validate(ctx); err != nil {
		return err
	}
	p := printer{book: &b, format: formatOf(&b), pdf: newPDF(&b)}
	if err := p.print(ctx); err != nil {
		return err
	}
	file, err := p.pdf.finish(ctx)
	if err != nil {
		return err
	}
	_, err = file.WriteTo(w)
	return err
}
