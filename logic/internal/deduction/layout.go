package deduction

import (
	"slices"

	"github.com/sudoku/sudoku"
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

// Deadly reads a Because that lists each cell's pair, then the extras, then the
// helpers. A cell may lack half of its pair, but not the first cell or the last.
func (s *Step) Deadly() (d Deadly) {
	var cells sudoku.CellSet
	rest := s.Because
	for len(rest) > 0 && !cells.Has(rest[0].Cell) {
		n := 1
		if len(rest) > 1 && rest[1].Cell == rest[0].Cell {
			n = 2
		}
		cells, d.Pairs, rest = cells.With(rest[0].Cell), append(d.Pairs, rest[:n]...), rest[n:]
	}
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
