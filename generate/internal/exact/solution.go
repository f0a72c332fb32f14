package exact

import (
	"encoding/binary"
	"math/bits"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/bitset"
)

// A solution is a full grid as four sets: the cells whose digit has bit 0, bit 1
// and so on. It fits a cache line, and two are compared in a few instructions.
type solution [4]struct {
	low, high uint64 // cells 0 to 63, and 64 to 80
}

func pack(g *sudoku.Grid) (s solution) {
	const (
		eachByte = 0x0101010101010101
		gather   = 0x0102040810204080 // times the low bits of eight bytes, packs them in the top one
	)
	for bit := range s {
		eightFrom := func(cell int) uint64 {
			return (binary.LittleEndian.Uint64(g[cell:]) >> bit & eachByte) * gather >> 56
		}
		for cell := 0; cell < 64; cell += 8 {
			s[bit].low |= eightFrom(cell) << cell
		}
		s[bit].high = eightFrom(64) | eightFrom(72)<<8 | eightFrom(73)<<9
	}
	return s
}

func (s *solution) digit(c sudoku.Cell) (digit uint8) {
	low, high := uint64(1)<<uint(c), uint64(1)<<uint(c-64) // the other word's shift is too long, and gives 0
	for bit := range s {
		word := s[bit].low&low | s[bit].high&high
		digit |= uint8(bits.OnesCount64(word)) << bit
	}
	return digit
}

// difference returns the cells in which two solutions differ.
func (s *solution) difference(t *solution) sudoku.CellSet {
	return sudoku.CellSet(bitset.FromWords(
		(s[0].low^t[0].low)|(s[1].low^t[1].low)|(s[2].low^t[2].low)|(s[3].low^t[3].low),
		(s[0].high^t[0].high)|(s[1].high^t[1].high)|(s[2].high^t[2].high)|(s[3].high^t[3].high),
	))
}
