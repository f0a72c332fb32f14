package exact

import (
	"encoding/binary"
	"math/bits"

	"github.com/sudoku/sudoku"
)

// cells is a set of cells, with the set algebra that sudoku.CellSet lacks.
type cells struct{ low, high uint64 }

func only(c sudoku.Cell) cells {
	if c < 64 {
		return cells{low: 1 << c}
	}
	return cells{high: 1 << (c - 64)}
}

func (s cells) or(t cells) cells      { return cells{s.low | t.low, s.high | t.high} }
func (s cells) and(t cells) cells     { return cells{s.low & t.low, s.high & t.high} }
func (s cells) without(t cells) cells { return cells{s.low &^ t.low, s.high &^ t.high} }
func (s cells) meets(t cells) bool    { return s.low&t.low|s.high&t.high != 0 }
func (s cells) isEmpty() bool         { return s.low|s.high == 0 }
func (s cells) size() int             { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// first returns the lowest cell of a set that is not empty.
func (s cells) first() sudoku.Cell {
	if s.low != 0 {
		return sudoku.Cell(bits.TrailingZeros64(s.low))
	}
	return sudoku.Cell(64 + bits.TrailingZeros64(s.high))
}

// rest returns the set without its lowest cell.
func (s cells) rest() cells {
	if s.low != 0 {
		return cells{s.low & (s.low - 1), s.high}
	}
	return cells{0, s.high & (s.high - 1)}
}

// A solution is a full grid as four sets: the cells whose digit has bit 0, bit 1
// and so on. It fits a cache line, and two are compared in a few instructions.
type solution [4]cells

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
	cell := only(c)
	for bit := range s {
		word := s[bit].low&cell.low | s[bit].high&cell.high
		digit |= uint8(bits.OnesCount64(word)) << bit
	}
	return digit
}

// difference returns the cells in which two solutions differ.
func (s *solution) difference(t *solution) cells {
	return cells{
		(s[0].low ^ t[0].low) | (s[1].low ^ t[1].low) | (s[2].low ^ t[2].low) | (s[3].low ^ t[3].low),
		(s[0].high ^ t[0].high) | (s[1].high ^ t[1].high) | (s[2].high ^ t[2].high) | (s[3].high ^ t[3].high),
	}
}
