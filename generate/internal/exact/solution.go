package exact

import (
	"encoding/binary"
	"math/bits"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/bitset"
)

// A solution is a full grid as four sets: the cells whose digit has bit 0, bit 1
// and so on. Two are compared in a few instructions.
type solution struct {
	low  [4]uint64 // cells 0 to 63
	high [4]uint32 // cells 64 to 80
}

func pack(g *sudoku.Grid) (s solution) {
	const (
		eachByte = 0x0101010101010101
		gather   = 0x0102040810204080 // times the low bits of eight bytes, packs them in the top one
	)
	for bit := range s.low {
		eightFrom := func(cell int) uint64 {
			return (binary.LittleEndian.Uint64(g[cell:]) >> bit & eachByte) * gather >> 56
		}
		for cell := 0; cell < 64; cell += 8 {
			s.low[bit] |= eightFrom(cell) << cell
		}
		s.high[bit] = uint32(eightFrom(64) | eightFrom(72)<<8 | eightFrom(73)<<9)
	}
	return s
}

func (s *solution) digit(c sudoku.Cell) (digit uint8) {
	low, high := uint64(1)<<uint(c), uint64(1)<<uint(c-64) // the other word's shift is too long, and gives 0
	for bit := range s.low {
		word := s.low[bit]&low | uint64(s.high[bit])&high
		digit |= uint8(bits.OnesCount64(word)) << bit
	}
	return digit
}

// difference returns the cells in which two solutions differ.
func (s *solution) difference(t *solution) sudoku.CellSet {
	return sudoku.CellSet(bitset.FromWords(
		(s.low[0]^t.low[0])|(s.low[1]^t.low[1])|(s.low[2]^t.low[2])|(s.low[3]^t.low[3]),
		uint64((s.high[0]^t.high[0])|(s.high[1]^t.high[1])|(s.high[2]^t.high[2])|(s.high[3]^t.high[3])),
	))
}
