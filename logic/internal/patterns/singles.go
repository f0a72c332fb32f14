package patterns

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

func reportSingle(s *deduction.Search, c sudoku.Cell, digit int, units ...board.Unit) bool {
	return s.Report(s.Step([]board.Candidate{{Cell: c, Digit: digit}}, units...).Placing(c, digit))
}

// LastCells finds the units with one empty cell.
func LastCells(s *deduction.Search) {
	b := &s.Board
	for u := range board.Units {
		if open := b.Open.Intersect(u.Cells()); open.Len() == 1 && !reportSingle(s, open.First(), b.Marks[open.First()].First(), u) {
			return
		}
	}
}

// HiddenSingles are the digits with one place in a unit.
type HiddenSingles Scope

// Find is their Finder.
func (scope HiddenSingles) Find(s *deduction.Search) {
	for u := scope.first; u < scope.end; u++ {
		for digit, spots := range &s.Board.Spots[u] {
			if spots.Single() && !reportSingle(s, u.Cell(spots.First()), digit, u) {
				return
			}
		}
	}
}

// HiddenSingleCells returns the cells that HiddenSingles would fill, outside the
// settled units.
func HiddenSingleCells(b *board.Board, scope Scope, settled deduction.Settled) (cells sudoku.CellSet) {
	for u := scope.first; u < scope.end; u++ {
		if settled.Covers(u.Cells()) {
			continue
		}
		var slots board.Mask
		for _, spots := range &b.Spots[u] {
			slots |= spots * spots.SingleBit()
		}
		cells = cells.Union(u.Pick(slots))
	}
	return cells
}

// NakedSingles finds the cells with one candidate.
func NakedSingles(s *deduction.Search) {
	for c, marks := range &s.Board.Marks {
		if marks.Single() && !reportSingle(s, sudoku.Cell(c), marks.First()) {
			return
		}
	}
}

// FillSingles places singles until there is none, without making steps of them.
func FillSingles(b *board.Board) {
	for before := (sudoku.CellSet{}); b.Open != before; {
		before = b.Open
		for c := range before.All() {
			if b.Marks[c].Single() {
				b.Place(c, b.Marks[c].First())
			}
		}
		for u := range board.Units {
			for digit := range b.Spots[u] {
				if spots := b.Spots[u][digit]; spots.Single() {
					b.Place(u.Cell(spots.First()), digit)
				}
			}
		}
	}
}
