package patterns

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A rectangle is four empty cells in two rows, two columns and two boxes. The first
// has two candidates, and the others have at least one of them. They are in order
// round it, so the third is opposite the first.
type rectangle [4]sudoku.Cell

func rectangles(b *board.Board) iter.Seq[rectangle] {
	return func(yield func(rectangle) bool) {
		for first := range b.WithMarks(2).All() {
			holders := b.Holding(b.Marks[first]).Without(first)
			units := board.UnitsOf(first)
			for beside := range holders.Intersect(units[2].Cells()).All() {
				for below := range holders.Intersect(units[1].Cells()).All() {
					opposite := below + beside - first
					twoBoxes := units[0].Cells().Has(beside) != units[0].Cells().Has(below)
					if twoBoxes && holders.Has(opposite) && !yield(rectangle{first, beside, opposite, below}) {
						return
					}
				}
			}
		}
	}
}

// LoopsAndRectangles finds what Loops does, and also the rectangles from which an
// earlier step has taken some of their two digits: those are no less deadly.
func LoopsAndRectangles(s *deduction.Search) {
	Loops(s)
	b := &s.Board
	for r := range rectangles(b) {
		pair := b.Marks[r[0]]
		lacks := func(c sudoku.Cell) bool { return pair&^b.Marks[c] != 0 }
		reported := func(c sudoku.Cell) bool { return c < r[0] && b.Marks[c] == pair }
		if slices.ContainsFunc(r[:], lacks) && !slices.ContainsFunc(r[:], reported) && stillOpen(b, r[2], pair) {
			reportLoop(s, r[:], pair)
		}
	}
}

// stillOpen reports whether none of digits is placed in sight of c.
func stillOpen(b *board.Board, c sudoku.Cell, digits board.Mask) bool {
	for _, u := range board.UnitsOf(c) {
		for digit := range digits.All() {
			if b.Spots[u][digit] == 0 {
				return false
			}
		}
	}
	return true
}

// HiddenRectangles finds a rectangle on xy in which x has no other place in the row
// and the column of the corner opposite the first. If that corner were y, its
// neighbours would be x and the first y, which is deadly.
//
// Because lists the corners in order, with only x in those neighbours.
func HiddenRectangles(s *deduction.Search) {
	b := &s.Board
	for r := range rectangles(b) {
		pair, units := b.Marks[r[0]], board.UnitsOf(r[2])
		lines := units[1].Cells().Union(units[2].Cells())
		for x := range pair.All() {
			victims := b.ListCell(r[2], pair&^board.Bit(x))
			if victims != nil && b.Where[x].Intersect(lines) == (sudoku.CellSet{}).With(r[1]).With(r[2]).With(r[3]) {
				because := slices.Concat(b.ListCell(r[0], pair), b.ListCell(r[1], board.Bit(x)), b.ListCell(r[2], pair), b.ListCell(r[3], board.Bit(x)))
				s.Report(s.Step(because, units[2], units[1]).Eliminating(victims))
			}
		}
	}
}

// HiddenRectanglePremises are the first corner's other digits, and the other places
// for x in the two lines.
func HiddenRectanglePremises(step *deduction.Step) board.Candidates {
	first, x := step.Because[0].Cell, step.Because[2].Digit
	premises := board.Cross(sudoku.CellSet{}.With(first), board.AllDigits).Union(board.Cross(board.CellsOf(step.Units), board.Bit(x)))
	return premises.Minus(board.SetOf(step.Because))
}
