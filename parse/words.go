package parse

import (
	"bytes"
	"encoding/binary"

	"github.com/sudoku/sudoku"
)

// The hot paths treat a grid as ten words of eight cells, a byte to a cell, and
// one last cell.
const (
	lastCell = 80
	eachByte = 0x0101010101010101 // times n: n in every byte
)

// aboveNine sets the top bit of some byte if any byte of word is above 9. Its
// other bits mean nothing.
func aboveNine(word uint64) uint64 { return word + (0x7f-9)*eachByte | word }

// zeroCells has 1 in each byte of cells that is 0. All must be below 0x80.
func zeroCells(cells uint64) uint64 { return ^(cells + 0x7f*eachByte) >> 7 & eachByte }

// decodeWord turns digits and dots into cells. Any other character gives a value
// above 9.
func decodeWord(text uint64) uint64 {
	cells := text ^ '0'*eachByte
	notDots := text ^ '.'*eachByte
	dots := zeroCells(notDots&(0x7f*eachByte)) & ^(notDots >> 7)
	return cells &^ (dots * 0xff)
}

// encodeWord turns cells into digits and dots.
func encodeWord(cells uint64) uint64 { return cells + '0'*eachByte - zeroCells(cells)*('0'-'.') }

// decodePlain fills grid from 81 characters, and reports whether each of them
// was a digit or '.'. It turns down the ending ".0", which may be a decimal's.
func decodePlain(grid *sudoku.Grid, text *[81]byte) bool {
	last := decodeWord(uint64(text[lastCell])) & 0xff
	grid[lastCell] = uint8(last)
	bad := aboveNine(last)
	for i := 0; i <= lastCell-8; i += 8 {
		cells := decodeWord(binary.LittleEndian.Uint64(text[i : i+8]))
		binary.LittleEndian.PutUint64(grid[i:i+8], cells)
		bad |= aboveNine(cells)
	}
	return bad&(0x80*eachByte) == 0 && binary.BigEndian.Uint16(text[lastCell-1:]) != '.'<<8|'0'
}

// encodePlain fills text as [sudoku.Grid.String] would, and reports whether
// every cell was at most 9.
func encodePlain(text *[81]byte, grid *sudoku.Grid) bool {
	last := uint64(grid[lastCell])
	text[lastCell] = byte(encodeWord(last))
	bad := aboveNine(last)
	for i := 0; i <= lastCell-8; i += 8 {
		cells := binary.LittleEndian.Uint64(grid[i : i+8])
		binary.LittleEndian.PutUint64(text[i:i+8], encodeWord(cells))
		bad |= aboveNine(cells)
	}
	return bad&(0x80*eachByte) == 0
}

func isFull(grid *sudoku.Grid) bool { return bytes.IndexByte(grid[:], 0) < 0 }

// keeps reports whether grid has every clue of puzzle. For unrelated grids the
// first word mostly tells.
func keeps(grid, puzzle *sudoku.Grid) bool {
	for i := 0; i <= lastCell-8; i += 8 {
		clues := binary.LittleEndian.Uint64(puzzle[i : i+8])
		if binary.LittleEndian.Uint64(grid[i:i+8])&^(zeroCells(clues)*0xff) != clues {
			return false
		}
	}
	return puzzle[lastCell] == 0 || puzzle[lastCell] == grid[lastCell]
}

// answers reports whether grid, coming directly after puzzle, passes for its
// solution: it is full and extends puzzle, which is neither empty nor full.
func answers(grid, puzzle *sudoku.Grid) bool {
	return keeps(grid, puzzle) && isFull(grid) && *puzzle != *grid && *puzzle != sudoku.Grid{}
}
