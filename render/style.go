package render

import (
	"fmt"
	"image/color"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
)

// A Style says what to draw besides the clues. The zero value draws them alone.
type Style struct {
	_ struct{}

	// Size is the picture's width in pixels; 0 is 450. Without a Title the
	// picture is square.
	Size int

	// Title stands above the grid, and names the picture to screen readers. It
	// is plain text on one line, of at most 200 characters.
	Title string

	// Entries holds a player's digits, which are drawn in blue and lighter than
	// the clues. It may repeat the clues, so a solution will do.
	Entries sudoku.Grid

	// Marks holds each cell's pencil marks. A filled cell shows none.
	Marks [81]sudoku.DigitSet

	// Highlights are painted in order, under the digits.
	Highlights []Highlight

	// Links are arrows between pencil marks, as in a chain.
	Links []Link
}

// A Link is an arrow from one pencil mark to another. Both are drawn even if
// Style.Marks lacks them. In a filled cell, the arrow goes to the digit.
type Link struct {
	_    struct{}
	From logic.Candidate `json:"from"`
	To   logic.Candidate `json:"to"`

	// Strong makes the arrow solid, for "if From is false, To is true". A weak one
	// is dashed, for "if From is true, To is false".
	Strong bool `json:"strong,omitempty"`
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
		return search.Refuse("Size", "is %d, and cannot be negative", s.Size)
	}
	for cell := range sudoku.Cell(len(clues)) {
		clue, entry := clues[cell], s.Entries[cell]
		if value := max(clue, entry); value > side {
			return fmt.Errorf("%w: %v holds %d", sudoku.ErrDigit, cell, value)
		}
		if clue != 0 && entry != 0 && clue != entry {
			return search.Refuse("Entries", "has %d in %v, which would hide the clue %d", entry, cell, clue)
		}
	}
	for i, link := range s.Links {
		if !onGrid(link.From) || !onGrid(link.To) || link.From == link.To {
			return search.Refuse("Links", "has at index %d one that does not join two candidates of the grid", i)
		}
	}
	if fault := drawing.TextFault(s.Title, drawing.LongestText); fault != "" {
		return search.Refuse("Title", "%s", fault)
	}
	return nil
}

func onGrid(c logic.Candidate) bool {
	return uint(c.Cell) < side*side && 1 <= c.Digit && c.Digit <= side
}
