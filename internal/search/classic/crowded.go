package classic

import (
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/matching"
)

// isCrowded reports whether some row, column or box has too few cells for some of its
// digits, such as two for three. Propagation misses that, and a search may take
// thousands of guesses elsewhere to find it out.
func isCrowded(board *kernel.Board) bool {
	var units [27]matching.Matching[uint32]
	for cell := range 81 {
		row, col := cell/9, cell%9
		digits := uint32(board.Candidates(cell))
		units[row].Options[col] = digits
		units[9+col].Options[row] = digits
		units[18+row/3*3+col/3].Options[row%3*3+col%3] = digits
	}
	for i := range units {
		units[i].Things = 9
		if !units[i].Exists() {
			return true
		}
	}
	return false
}
