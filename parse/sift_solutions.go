package parse

import (
	"bytes"
	"encoding/binary"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
)

// decodePlain fills grid from 81 characters, and reports whether each of them
// was a digit or '.'. It turns down the ending ".0", which may be a decimal's.
func decodePlain(grid *sudoku.Grid, text *[81]byte) bool {
	return kernel.Fastest().Decode((*kernel.Grid)(grid), text) && string(text[79:]) != ".0"
}

func isFull(grid *sudoku.Grid) bool { return bytes.IndexByte(grid[:], 0) < 0 }

// keeps reports whether grid has every clue of puzzle. For unrelated grids the
// first eight cells mostly tell, so it takes that many at a time.
func keeps(grid, puzzle *sudoku.Grid) bool {
	const eachByte = 0x0101010101010101
	for i := 0; i <= 80-8; i += 8 {
		clues := binary.LittleEndian.Uint64(puzzle[i : i+8])
		filled := (clues + 0x7f*eachByte) >> 7 & eachByte * 0xff
		if binary.LittleEndian.Uint64(grid[i:i+8])&filled != clues {
			return false
		}
	}
	return puzzle[80] == 0 || puzzle[80] == grid[80]
}

// continues reports whether grid is puzzle, which is not empty, with digits added.
func continues(grid, puzzle *sudoku.Grid) bool {
	return keeps(grid, puzzle) && *puzzle != *grid && *puzzle != sudoku.Grid{}
}

// answers reports whether grid, coming directly after puzzle, passes for its solution.
func answers(grid, puzzle *sudoku.Grid) bool { return continues(grid, puzzle) && isFull(grid) }
