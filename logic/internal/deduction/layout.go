package deduction

import (
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
)

// This file takes apart the Because of the steps that list several things in it.
// Premises and wording both read them. The step may come from anywhere, so nothing
// here relies on its being whole.

// Deadly is the parts of a unique loop or a bivalue grave.
type Deadly struct {
	Pairs, Extras []board.Candidate
	Helpers       []board.Candidate // the other cells of a type 3 set
	Hidden        bool              // that set is a hidden one
	Locked        int               // the digit that type 4 keeps
}

// Loop reads a Because that lists each cell's pair, then the extras, then the
// helpers. A cell other than the first may lack half of the pair.
func (s *Step) Loop() Deadly {
	n := min(2, len(s.Because))
	for n < len(s.Because) && (s.Because[n].Digit == s.Because[0].Digit || s.Because[n].Digit == s.Because[1].Digit) {
		n++
	}
	return s.deadly(n)
}

// Grave reads the same, where each cell has a pair of its own.
func (s *Step) Grave() Deadly {
	n := 0
	for n+1 < len(s.Because) && (n == 0 || s.Because[n].Cell > s.Because[n-1].Cell) {
		n += 2
	}
	return s.deadly(n)
}

// deadly reads what follows the first n candidates, which are the pairs.
func (s *Step) deadly(n int) Deadly {
	d, rest := Deadly{Pairs: s.Because[:n]}, s.Because[n:]
	cells, _ := board.Span(d.Pairs)
	for len(rest) > 0 && cells.Has(rest[0].Cell) && !slices.Contains(d.Pairs, rest[0]) {
		d.Extras, rest = append(d.Extras, rest[0]), rest[1:]
	}
	d.Helpers = rest
	if helpers, _ := board.Span(rest); len(s.Eliminate) > 0 {
		d.Hidden = helpers.Has(s.Eliminate[0].Cell)
	}
	guards, _ := board.Span(d.Extras)
	for _, c := range d.Pairs {
		if s.Variant == 4 && guards.Has(c.Cell) && !slices.Contains(s.Eliminate, c) {
			d.Locked = c.Digit
		}
	}
	return d
}
