package sudoku

import "github.com/sudoku/sudoku/internal/canon"

// Canonical returns the bytewise least grid that is equivalent to g, with empty
// cells lowest. Grids are equivalent if one comes from the other by the changes
// that [Grid.Shuffle] makes, and that is so exactly when their canonical forms
// are equal. So the form is a key for a collection that must not hold a puzzle
// twice, and it is the same in every release.
//
// Any grid has one, be it empty, full or conflicting; only a grid with a value
// above 9 comes back unchanged. Canonical allocates nothing. It takes some
// microseconds for a puzzle, and at worst some milliseconds.
func (g Grid) Canonical() Grid {
	if g.checkDigits() != nil {
		return g
	}
	return canon.Least((*[81]uint8)(&g))
}
