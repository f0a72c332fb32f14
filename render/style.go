// Package render draws a grid as an SVG picture: its clues, a player's entries
// and pencil marks, and highlights that point out added clues, the pattern of a
// hint, or where two solutions differ.
//
// A picture has no script, style sheet, id or link, so any number of them can
// stand in one HTML page. The same arguments give the same bytes within one
// release; later releases may refine the look.
package render

import (
	"fmt"
	"image/color"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku"
)

const (
	defaultSize  = 450
	longestTitle = 200 // characters; a longer one would be too small to read
	largestDigit = 9
)

// A Style says what to draw besides the clues. The zero value draws them alone.
type Style struct {
	_ struct{}

	// Size is the picture's width in pixels; 0 is 450. Without a Title the
	// picture is square.
	Size int

	// Title stands above the grid, and names the picture to screen readers. It
	// is plain text on one line, of at most 200 characters. The viewer's fonts
	// draw it.
	Title string

	// Entries holds a player's digits, which are drawn in blue and lighter than
	// the clues. It may repeat the clues, so a solution will do.
	Entries sudoku.Grid

	// Marks holds each cell's pencil marks. A filled cell shows none.
	Marks [81]sudoku.DigitSet

	// Highlights are painted in order, under the digits.
	Highlights []Highlight
}

// A Highlight colours some cells, or some pencil marks in them.
type Highlight struct {
	_ struct{}

	Cells sudoku.CellSet

	// Digits, unless empty, narrows the highlight to these pencil marks of each
	// empty cell. They are drawn even if Style.Marks lacks them.
	Digits sudoku.DigitSet

	// Color is best kept pale, and shows only if A is set. The zero value is yellow.
	Color color.NRGBA
}

func (s *Style) check(clues *sudoku.Grid) error {
	if s.Size < 0 {
		return fmt.Errorf("%w: Size is %d, and cannot be negative", sudoku.ErrOption, s.Size)
	}
	for cell := range sudoku.Cell(len(clues)) {
		clue, entry := clues[cell], s.Entries[cell]
		if value := max(clue, entry); value > largestDigit {
			return fmt.Errorf("%w: %v holds %d", sudoku.ErrDigit, cell, value)
		}
		if clue != 0 && entry != 0 && clue != entry {
			return fmt.Errorf("%w: the entry %d in %v would hide the clue %d", sudoku.ErrOption, entry, cell, clue)
		}
	}
	return checkTitle(s.Title)
}

func checkTitle(title string) error {
	if !utf8.ValidString(title) {
		return fmt.Errorf("%w: Title is not UTF-8", sudoku.ErrOption)
	}
	if length := utf8.RuneCountInString(title); length > longestTitle {
		return fmt.Errorf("%w: Title has %d characters, and %d fit", sudoku.ErrOption, length, longestTitle)
	}
	for _, r := range title {
		if unicode.IsControl(r) || r == '\uFFFE' || r == '\uFFFF' {
			return fmt.Errorf("%w: Title holds %U, which cannot be drawn", sudoku.ErrOption, r)
		}
	}
	return nil
}
