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

// difference returns the cells in which two solutions differ, eight at a time.
func difference(a, b *sudoku.Grid) (s cells) {
	const (
		eachByte = 0x0101010101010101
		gather   = 0x0102040810204080 // times the low bits of eight bytes, packs them in the top one
	)
	eight := func(i int) uint64 {
		x := binary.LittleEndian.Uint64(a[i:]) ^ binary.LittleEndian.Uint64(b[i:])
		return ((x + 15*eachByte) >> 4 & eachByte) * gather >> 56
	}
	for i := 0; i < 64; i += 8 {
		s.low |= eight(i) << i
	}
	s.high = eight(64) | eight(72)<<8 | eight(73)<<9
	return s
}
