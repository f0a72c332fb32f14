package engine

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/kernel"
)

// isCrowded reports whether some row, column or box has too few cells for some of its
// digits, such as two for three. Propagation misses that, and a search may take
// thousands of guesses elsewhere to find it out.
func isCrowded(board *kernel.Board) bool {
	var units [27]matching
	for cell := range 81 {
		row, col := cell/9, cell%9
		digits := board.Candidates(cell)
		units[row].options[col] = digits
		units[9+col].options[row] = digits
		units[18+row/3*3+col/3].options[row%3*3+col%3] = digits
	}
	for i := range units {
		for cell := range units[i].options {
			if units[i].tried = 0; !units[i].assign(cell) {
				return true
			}
		}
	}
	return false
}

// A matching gives each cell of a unit a digit of its own. A set has bit d for the digit d.
type matching struct {
	options      [9]uint16
	holder       [10]int // of each digit that is taken
	taken, tried uint16
}

// assign finds a cell a digit, if need be by moving other cells on to theirs.
func (m *matching) assign(cell int) bool {
	if free := m.options[cell] &^ m.taken; free != 0 {
		m.taken |= free & -free
		m.holder[bits.TrailingZeros16(free)] = cell
		return true
	}
	untried := m.options[cell] &^ m.tried
	for m.tried |= untried; untried != 0; untried &= untried - 1 {
		if digit := bits.TrailingZeros16(untried); m.assign(m.holder[digit]) {
			m.holder[digit] = cell
			return true
		}
	}
	return false
}
