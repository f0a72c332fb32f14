package logic

import (
	"fmt"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// fishes yields the steps in which a digit's places in n parallel lines, the
// base, lie in n crossing lines, the cover. The rest of the cover loses the
// digit. Units holds the base and then the cover.
func fishes(b *board.Board, t Technique) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for _, kinds := range [...][2]board.Unit{{board.Columns, board.Rows}, {board.Rows, board.Columns}} {
			for digit := 1; digit <= 9; digit++ {
				var spots [10]board.Mask
				for i := range board.Unit(9) {
					spots[i] = b.Spots[kinds[0]+i][digit]
				}
				for baseLines, coverLines := range lockedSets(&spots, sizeOf(t)) {
					base, cover := lineCells(kinds[0], baseLines), lineCells(kinds[1], coverLines)
					victims := b.Where[digit].Intersect(cover).Minus(base)
					if victims.Empty() {
						continue
					}
					units := append(lines(kinds[0], baseLines), lines(kinds[1], coverLines)...)
					if !yield(newStep(t, marksIn(b, base, board.Bit(digit)), units...).eliminating(marksIn(b, victims, board.Bit(digit)))) {
						return
					}
				}
			}
		}
	}
}

func findFish(b *board.Board, t Technique) *Step { return firstOf(fishes(b, t)) }

func lines(kind board.Unit, indices board.Mask) (units []board.Unit) {
	for i := range indices.All() {
		units = append(units, kind+board.Unit(i))
	}
	return units
}

func lineCells(kind board.Unit, indices board.Mask) (cells sudoku.CellSet) {
	for i := range indices.All() {
		cells = cells.Union((kind + board.Unit(i)).Cells())
	}
	return cells
}

func explainFish(s *Step) string {
	base, cover := s.Units[:len(s.Units)/2], s.Units[len(s.Units)/2:]
	return fmt.Sprintf("The %ds of %s must lie in %s, one in each, which rules %[1]d out of the rest of those %[4]ss.",
		at(s.Because, 0).Digit, and(base), and(cover), at(cover, 0).kind())
}
