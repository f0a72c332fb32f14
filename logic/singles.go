package logic

import (
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

func single(t Technique, c sudoku.Cell, digit int, units ...board.Unit) *Step {
	return newStep(t, []Candidate{{c, digit}}, units...).placing(c, digit)
}

// findLastCell looks for a unit with one empty cell.
func findLastCell(b *board.Board, t Technique) *Step {
	for u := range board.Units {
		if open := b.Open.Intersect(u.Cells()); open.Len() == 1 {
			return single(t, open.First(), b.Marks[open.First()].First(), u)
		}
	}
	return nil
}

// findHiddenSingle looks for a digit with one place in a box, or in a line.
func findHiddenSingle(b *board.Board, t Technique) *Step {
	first, end := boxesOrLines(t == HiddenSingleBox)
	for u := first; u < end; u++ {
		for digit, spots := range &b.Spots[u] {
			if spots.Single() {
				return single(t, u.Cell(spots.First()), digit, u)
			}
		}
	}
	return nil
}

func boxesOrLines(boxes bool) (first, end board.Unit) {
	if boxes {
		return board.Boxes, board.Columns
	}
	return board.Columns, board.Units
}

// findNakedSingle looks for a cell with one candidate.
func findNakedSingle(b *board.Board, t Technique) *Step {
	for c, marks := range &b.Marks {
		if marks.Single() {
			return single(t, sudoku.Cell(c), marks.First())
		}
	}
	return nil
}

func explainSingle(s *Step) string {
	target := at(s.Place, 0)
	switch s.Technique {
	case LastCell:
		return fmt.Sprintf("%v is the last empty cell in %v, which lacks only %d.", target.Cell, at(s.Units, 0), target.Digit)
	case NakedSingle:
		return fmt.Sprintf("Every digit but %d is ruled out of %v.", target.Digit, target.Cell)
	default:
		return fmt.Sprintf("The only place for %d in %v is %v.", target.Digit, at(s.Units, 0), target.Cell)
	}
}
