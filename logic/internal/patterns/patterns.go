// Package patterns finds the techniques that a player sees as a shape on the board.
// Each file has a family's finders, and the premises of their steps.
//
// The order in which the finders of the rating's ladder report is part of what Hint
// returns. How a step lays out Because and Units is what package wording reads.
package patterns

import (
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A family of techniques is a type whose value is its size or its scope. Closures
// would do as well, but the compiler does not inline the iterators inside them.

// A Scope is the units that a finder scans.
type Scope struct{ first, end board.Unit }

// The scopes.
var (
	InBoxes = Scope{board.Boxes, board.Columns}
	InLines = Scope{board.Columns, board.Units}
)

// CellPremises are those of a pattern whose cells have no candidates but the ones
// in Because.
func CellPremises(step *deduction.Step) board.Candidates {
	cells, _ := board.Span(step.Because)
	return board.Cross(cells, board.AllDigits).Minus(board.SetOf(step.Because))
}

// NoPremises is for a step that holds whatever is ruled out.
func NoPremises(*deduction.Step) board.Candidates { return board.Candidates{} }

// Trial reveals the first cell with the fewest candidates.
func Trial(s *deduction.Search) {
	b := &s.Board
	if s.Solved() {
		return
	}
	cell := b.Open.First()
	for c := range b.Open.All() {
		if b.Marks[c].Len() < b.Marks[cell].Len() {
			cell = c
		}
	}
	s.Report(s.Step(b.ListCell(cell, board.AllDigits)).Placing(cell, int(s.Solution[cell])))
}
