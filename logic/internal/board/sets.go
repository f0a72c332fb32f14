package board

import (
	"iter"
	"math/bits"

	"github.com/sudoku/sudoku"
)

// A Mask is a set of digits (1 to 9) or of slots in a unit (0 to 8). Member n
// is bit n.
type Mask uint16

// AllDigits holds 1 to 9.
const AllDigits Mask = 0b11_1111_1110

// Bit returns the set that holds only n.
func Bit(n int) Mask { return 1 << (n & 15) }

// Has reports whether n is a member.
func (m Mask) Has(n int) bool { return m&Bit(n) != 0 }

// Len returns the number of members.
func (m Mask) Len() int { return bits.OnesCount16(uint16(m)) }

// Single reports whether there is exactly one member.
func (m Mask) Single() bool { return m != 0 && m&(m-1) == 0 }

// First returns the least member of a set that is not empty.
func (m Mask) First() int { return bits.TrailingZeros16(uint16(m)) }

// All yields the members in increasing order.
func (m Mask) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := m; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Cells is a set of cells with the set algebra that [sudoku.CellSet] lacks.
type Cells struct {
	low, high uint64 // cells 0 to 63, and 64 to 80
}

// Only returns the set that holds only c.
func Only(c sudoku.Cell) Cells { return only[c] }

var only = func() (sets [81]Cells) {
	for c := range sets {
		if c < 64 {
			sets[c].low = 1 << c
		} else {
			sets[c].high = 1 << (c - 64)
		}
	}
	return sets
}()

// And returns the intersection.
func (s Cells) And(t Cells) Cells { return Cells{s.low & t.low, s.high & t.high} }

// Or returns the union.
func (s Cells) Or(t Cells) Cells { return Cells{s.low | t.low, s.high | t.high} }

// Minus returns the cells of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether there is no member.
func (s Cells) Empty() bool { return s.low|s.high == 0 }

// Has reports whether c is a member.
func (s Cells) Has(c sudoku.Cell) bool { return !s.And(only[c]).Empty() }

// Len returns the number of members.
func (s Cells) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the least member of a set that is not empty.
func (s Cells) First() sudoku.Cell {
	if s.low != 0 {
		return sudoku.Cell(bits.TrailingZeros64(s.low))
	}
	return sudoku.Cell(64 + bits.TrailingZeros64(s.high))
}

// Rest returns the set without its least member.
func (s Cells) Rest() Cells {
	if s.low != 0 {
		return Cells{s.low & (s.low - 1), s.high}
	}
	return Cells{0, s.high & (s.high - 1)}
}

// All yields the members in increasing order.
func (s Cells) All() iter.Seq[sudoku.Cell] {
	return func(yield func(sudoku.Cell) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.Rest()
		}
	}
}
