package patterns

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// orientations pairs the kind of a fish's base lines with that of its cover.
var orientations = [...][2]board.Unit{{board.Columns, board.Rows}, {board.Rows, board.Columns}}

// Fish are the digits whose places in n parallel lines, the base, lie in n crossing
// lines, the cover. The rest of the cover loses the digit. Units holds the base
// and then the cover.
type Fish int

// Find is their Finder.
func (n Fish) Find(s *deduction.Search) {
	b := &s.Board
	for _, kinds := range orientations {
		for digit := range (board.AllDigits &^ s.Settled.Digits).All() {
			spots := spotsByLine(b, kinds[0], digit)
			for baseLines, coverLines := range lockedSets(&spots, int(n)) {
				base, cover := lineCells(kinds[0], baseLines), lineCells(kinds[1], coverLines)
				victims := b.Where[digit].Intersect(cover).Minus(base)
				if victims.Empty() {
					continue
				}
				units := append(lines(kinds[0], baseLines), lines(kinds[1], coverLines)...)
				if !s.Report(s.Step(b.List(base, board.Bit(digit)), units...).Eliminating(b.List(victims, board.Bit(digit)))) {
					return
				}
			}
		}
	}
}

// FishPremises are the digit's places in the base that no other of the units covers.
func FishPremises(step *deduction.Step) board.Candidates {
	base, cover := step.Units[:len(step.Units)/2], step.Units[len(step.Units)/2:]
	return board.Cross(board.CellsOf(base).Minus(board.CellsOf(cover)), board.Bit(step.Because[0].Digit))
}

func spotsByLine(b *board.Board, kind board.Unit, digit int) (spots [10]board.Mask) {
	for i := range board.Unit(9) {
		spots[i] = b.Spots[kind+i][digit]
	}
	return spots
}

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
