package sparse

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
)

// solvedSize is the size of a board with one candidate in each cell.
const solvedSize = 81

// A draft is a grid and what simple deductions make of it. They are always the
// portable kernel's: the assembly leaves slightly different candidates, and the
// search must take the same path on every CPU.
type draft struct {
	grid  sudoku.Grid
	board kernel.Board
	size  int // the number of candidates on the board
}

// load sets d to a grid that has a solution.
func (d *draft) load(grid *sudoku.Grid) {
	d.grid = *grid
	kernel.Portable().Load(&d.board, (*kernel.Grid)(grid))
	kernel.Portable().Propagate(&d.board)
	d.size = d.board.Size()
}

// place sets d to another draft with one more clue. It reports false, with d
// undefined, if that leads to a contradiction.
func (d *draft) place(from *draft, cell sudoku.Cell, digit uint8) bool {
	if from.board.Candidates(int(cell)) == 1<<digit {
		*d = *from
		d.grid[cell] = digit
		return true
	}
	kernel.Portable().Place(&d.board, &from.board, int(cell), digit)
	if kernel.Portable().Propagate(&d.board) == kernel.Dead {
		return false
	}
	d.grid, d.size = from.grid, d.board.Size()
	d.grid[cell] = digit
	return true
}
