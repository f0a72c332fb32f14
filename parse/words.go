package parse

import (
	"encoding/binary"

	"github.com/sudoku/sudoku"
)

// The hot paths treat a grid as eleven words of eight cells, a byte to a cell.
// The last word overlaps the one before it, because 81 is not a multiple of 8.
const (
	lastWord = len(sudoku.Grid{}) - 8

	eachByte = 0x0101010101010101 // times n: n in every byte
	topBits  = 0x80 * eachByte
)

func wordAt(cells *[81]byte, i int) uint64 { return binary.LittleEndian.Uint64(cells[i:]) }

// aboveNine sets the top bit of some byte if any byte of word is above 9.
func aboveNine(word uint64) uint64 { return (word + (0x7f-9)*eachByte | word) & topBits }

// zeroCells has 1 in each byte of cells that is 0. All must be below 0x80.
func zeroCells(cells uint64) uint64 { return ^(cells + 0x7f*eachByte) >> 7 & eachByte }

// decodePlain fills grid from 81 characters, and reports whether each of them
// was a digit or '.'. It turns down the ending ".0", which may be a decimal's.
func decodePlain(grid *sudoku.Grid, text *[81]byte) bool {
	var bad uint64
	decode := func(i int) {
		word := wordAt(text, i) ^ '0'*eachByte
		dots := word >> 4 & eachByte // of the good characters, only '.' now has bit 4
		word ^= dots * ('.' ^ '0')
		bad |= aboveNine(word) | word&(dots*0x0f)
		binary.LittleEndian.PutUint64(grid[i:], word)
	}
	for i := 0; i < lastWord; i += 8 {
		decode(i)
	}
	decode(lastWord)
	return bad == 0 && string(text[79:]) != ".0"
}

// encodePlain fills text as [sudoku.Grid.String] would, and reports whether
// every cell was at most 9.
func encodePlain(text *[81]byte, grid *sudoku.Grid) bool {
	var bad uint64
	encode := func(i int) {
		word := wordAt((*[81]byte)(grid), i)
		bad |= aboveNine(word)
		binary.LittleEndian.PutUint64(text[i:], word+'0'*eachByte-zeroCells(word)*('0'-'.'))
	}
	for i := 0; i < lastWord; i += 8 {
		encode(i)
	}
	encode(lastWord)
	return bad == 0
}

// isFull reports whether grid has no empty cell.
func isFull(grid *sudoku.Grid) bool {
	for i := 0; i < lastWord; i += 8 {
		if zeroCells(wordAt((*[81]byte)(grid), i)) != 0 {
			return false
		}
	}
	return grid[80] != 0
}

// keeps reports whether grid has every clue of puzzle.
func keeps(grid, puzzle *sudoku.Grid) bool {
	for i := 0; i < lastWord; i += 8 {
		clues := wordAt((*[81]byte)(puzzle), i)
		if wordAt((*[81]byte)(grid), i)&^(zeroCells(clues)*0xff) != clues {
			return false
		}
	}
	return puzzle[80] == 0 || puzzle[80] == grid[80]
}

// answers reports whether grid, coming directly after puzzle, passes for its
// solution: it is full and extends puzzle, which is neither empty nor full.
func answers(grid, puzzle *sudoku.Grid) bool {
	return keeps(grid, puzzle) && isFull(grid) && *puzzle != *grid && *puzzle != sudoku.Grid{}
}
