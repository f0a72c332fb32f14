package logic

import (
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// findWing looks for a pivot that sees two wings, xz and yz. The pivot of an
// XY-wing is xy, so a wing is z. That of an XYZ-wing is xyz, so it or a wing is
// z. Because lists the pivot first.
func findWing(b *board.Board, t Technique) *Step {
	pairs := b.WithMarks(2)
	pivots := pairs
	if t == XYZWing {
		pivots = b.WithMarks(3)
	}
	for pivot := range pivots.All() {
		for wings := pairs.Intersect(pivot.Peers()); !wings.Empty(); {
			left := wings.First()
			wings = wings.Without(left)
			if (b.Marks[left] & b.Marks[pivot]).Len() != b.Marks[pivot].Len()-1 {
				continue
			}
			for right := range wings.All() {
				z := b.Marks[left] & b.Marks[right]
				wanted, holders := b.Marks[left]^b.Marks[right], sudoku.CellSet{}.With(left).With(right)
				if t == XYZWing {
					wanted, holders = wanted|z, holders.With(pivot)
				}
				if !z.Single() || b.Marks[pivot] != wanted {
					continue
				}
				if victims := marksIn(b, board.SeeingAll(holders), z); victims != nil {
					because := marksIn(b, sudoku.CellSet{}.With(pivot), board.AllDigits)
					because = append(because, marksIn(b, holders.Without(pivot), board.AllDigits)...)
					return newStep(t, because).eliminating(victims)
				}
			}
		}
	}
	return nil
}

func explainWing(s *Step) string {
	cells := cellsOf(s.Because)
	pivot, left, right := at(cells, 0), at(cells, 1), at(cells, 2)
	holders, them := or([]sudoku.Cell{left, right}), "both"
	if s.Technique == XYZWing {
		holders, them = or(cells), "all three"
	}
	return fmt.Sprintf("%s sees %s and %s. Whichever digit %v takes, %s is %d, which rules it out of the cells that see %s.",
		withDigits(s.Because, pivot), withDigits(s.Because, left), withDigits(s.Because, right), pivot, holders, at(s.Eliminate, 0).Digit, them)
}
