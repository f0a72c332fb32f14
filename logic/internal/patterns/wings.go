package patterns

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// Wings have a pivot with n candidates that sees two wings, xz and yz. The pivot
// of an XY-wing is xy, so a wing is z. That of an XYZ-wing is xyz, so it or a wing
// is z. Because lists the pivot first.
type Wings int

// Find is their Finder.
func (n Wings) Find(s *deduction.Search) {
	b := &s.Board
	pairs := b.WithMarks(2)
	for pivot := range b.WithMarks(int(n)).All() {
		wings := pairs.Intersect(pivot.Peers())
		if s.Settled.Covers(wings.With(pivot)) {
			continue
		}
		for !wings.Empty() {
			left := wings.First()
			wings = wings.Without(left)
			if (b.Marks[left] & b.Marks[pivot]).Len() != int(n)-1 {
				continue
			}
			for right := range wings.All() {
				z := b.Marks[left] & b.Marks[right]
				if z.Single() && b.Marks[pivot]&^z == b.Marks[left]^b.Marks[right] &&
					!reportWing(s, pivot, sudoku.CellSet{}.With(left).With(right), z) {
					return
				}
			}
		}
	}
}

func reportWing(s *deduction.Search, pivot sudoku.Cell, wings sudoku.CellSet, z board.Mask) bool {
	b := &s.Board
	holders := wings.With(pivot).Intersect(b.Where[z.First()])
	victims := b.List(board.SeeingAll(holders), z)
	if victims == nil {
		return true
	}
	pattern := append(b.ListCell(pivot, board.AllDigits), b.List(wings, board.AllDigits)...)
	return s.Report(s.Step(pattern).Eliminating(victims))
}
