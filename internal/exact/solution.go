package exact

import (
	"encoding/binary"
	"math/bits"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/bitset"
)

// A solution is a full grid as four sets: the cells whose digit has bit 0, bit 1
// and so on. It fits a cache line, and two are compared in a few instructions.
type solution [4]bitset.Cells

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
			s[bit].Low |= eightFrom(cell) << cell
		}
		s[bit].High = eightFrom(64) | eightFrom(72)<<8 | eightFrom(73)<<9
	}
	return s
}

func (s *solution) digit(c sudoku.Cell) (digit uint8) {
	cell := bitset.Only(c)
	for bit := range s {
		word := s[bit].Low&cell.Low | s[bit].High&cell.High
		digit |= uint8(bits.OnesCount64(word)) << bit
	}
	return digit
}

// difference returns the cells in which two solutions differ.
func (s *solution) difference(t *solution) bitset.Cells {
	return bitset.Cells{
		Low:  (s[0].Low ^ t[0].Low) | (s[1].Low ^ t[1].Low) | (s[2].Low ^ t[2].Low) | (s[3].Low ^ t[3].Low),
		High: (s[0].High ^ t[0].High) | (s[1].High ^ t[1].High) | (s[2].High ^ t[2].High) | (s[3].High ^ t[3].High),
	}
}
