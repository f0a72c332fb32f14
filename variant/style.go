package variant

import (
	"image/color"
	"slices"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/search"
)

// A Style says what to draw besides the puzzle. The zero value draws it alone.
type Style struct {
	_ struct{}

	// Size is the picture's width in pixels. With 0 it is 450, or more if that is
	// needed for a cell to have 48.
	Size int

	// Title stands above the grid, and names the picture to screen readers. It is
	// plain text on one line, of at most 200 characters.
	Title string

	// Entries holds a player's digits, which are drawn in blue and lighter than the
	// givens. It may repeat the givens, so a solution will do. Unless it is empty, it
	// has the puzzle's size.
	Entries Grid

	// Marks holds cells' pencil marks. A filled cell shows none, and a cell that has
	// none here shows those of its [PencilMarks] rule.
	Marks map[Cell]DigitSet

	// Highlights are painted in order, under the digits.
	Highlights []Highlight

	// Links are arrows between pencil marks, as in a chain.
	Links []Link

	// NoLegend leaves out the line below the grid that names, in English, the rules
	// that have no shape, such as [AntiKnight], and lists the tuples of a small [Table].
	NoLegend bool

	// Numbers writes the digits above 9 as 10 to 25, and not as the letters from A.
	Numbers bool

	// MinFontSize enlarges the text that would be smaller, such as the sums of cages, which
	// have 12. It is in the units of the picture's shapes, of which a cell has 48. Text grows
	// only as far as its place allows: a sum to 26, and nine pencil marks to 17.
	MinFontSize float64
}

// A Highlight colours some cells, or some pencil marks in them.
type Highlight struct {
	_ struct{}

	Cells []Cell

	// Digits, unless empty, narrows the highlight to these pencil marks of each
	// empty cell. They are drawn even if Style.Marks lacks them.
	Digits DigitSet

	// Color is best kept pale, and shows only if A is set. The zero value is yellow.
	Color color.NRGBA
}

// A Link is an arrow from one pencil mark to another, like a [render.Link].
type Link struct {
	_      struct{}
	From   Candidate `json:"from"`
	To     Candidate `json:"to"`
	Strong bool      `json:"strong,omitempty"` // solid, where a weak link is dashed
}

func (s *Style) check(givens *Grid) error {
	size := givens.size()
	if s.Size < 0 {
		return search.Refuse("Size", "is %d, and cannot be negative", s.Size)
	}
	if !(s.MinFontSize >= 0) { // true for NaN
		return search.Refuse("MinFontSize", "is %g, and must be 0 or more", s.MinFontSize)
	}
	if fault := drawing.TextFault(s.Title, drawing.LongestText); fault != "" {
		return search.Refuse("Title", "%s", fault)
	}
	for cell, entry := range s.Entries.All() {
		switch given := givens.At(cell); {
		case entry == 0:
		case s.Entries.size() != size:
			return search.Refuse("Entries", "is a %dx%[1]d grid, and the puzzle %dx%[2]d", s.Entries.size(), size)
		case given != 0 && given != entry:
			return search.Refuse("Entries", "has %d in %v, which would hide the given %d", entry, cell, given)
		}
	}
	tooGreat := func(digits DigitSet) bool { return digits.mask>>(size+1) != 0 }
	for cell, digits := range s.Marks {
		if !cell.on(size) || tooGreat(digits) {
			return search.Refuse("Marks", "has a cell or a digit that a %dx%[1]d grid lacks", size)
		}
	}
	for i, h := range s.Highlights {
		if tooGreat(h.Digits) || slices.ContainsFunc(h.Cells, func(c Cell) bool { return !c.on(size) }) {
			return search.Refuse("Highlights", "has at index %d a cell or a digit that a %dx%[2]d grid lacks", i, size)
		}
	}
	for i, link := range s.Links {
		if !link.From.on(size) || !link.To.on(size) || link.From == link.To {
			return search.Refuse("Links", "has at index %d one that does not join two candidates of the grid", i)
		}
	}
	return nil
}
