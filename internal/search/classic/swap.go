package classic

import "github.com/sudoku/sudoku"

// A swapFinder finds second solutions without a search. Two rows of a band may
// swap their digits in any columns where both hold the same ones, and so may two
// columns of a stack. A puzzle needs a clue among those cells.
type swapFinder struct {
	solution sudoku.Grid
	cellOf   [2][9][10]uint8 // by row and digit, and by column and digit
}

// read takes a full grid.
func (f *swapFinder) read(solution *sudoku.Grid) {
	f.solution = *solution
	for row := range 9 {
		for col, digit := range solution[9*row:][:9] {
			cell := uint8(9*row + col)
			f.cellOf[0][row][digit], f.cellOf[1][col][digit] = cell, cell
		}
	}
}

// changes reports whether some swap changes the cell, and no clue of the puzzle.
func (f *swapFinder) changes(cell int, puzzle *sudoku.Grid) bool {
	lines, strides := [2]int{cell / 9, cell % 9}, [2]int{9, 1}
	for way, line := range lines {
		for turn := 1; turn < 3; turn++ {
			across := ((line+turn)%3 - line%3) * strides[way]
			// Each digit that comes across displaces its twin, until the cell's own comes.
			for at := cell; puzzle[at] == 0 && puzzle[at+across] == 0; {
				digit := f.solution[at+across]
				if digit == f.solution[cell] {
					return true
				}
				at = int(f.cellOf[way][line][digit])
			}
		}
	}
	return false
}
