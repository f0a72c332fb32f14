// Package bitset has the bits of sudoku.CellSet. The two types convert into each
// other for free, which lets a search make a set from words that it has packed.
package bitset

import "math/bits"

// Cells is a set of the numbers 0 to 80. It has two fields, not an array, so that
// the compiler keeps it in registers.
type Cells struct {
	low, high uint64 // cells 0 to 63, and 64 to 80
}

// FromWords returns the set that holds n if bit n of low, or bit n-64 of high, is set.
func FromWords(low, high uint64) Cells { return Cells{low, high} }

var only = func() (sets [82]Cells) {
	for n := range 64 {
		sets[n].low = 1 << n
	}
	for n := range 81 - 64 {
		sets[64+n].high = 1 << n
	}
	return sets
}()

// Only returns the set that holds only n, or the empty set if n is no cell.
func Only(n int) Cells { return only[min(uint(n), 81)] }

// Union returns the members of either set.
func (s Cells) Union(t Cells) Cells { return Cells{s.low | t.low, s.high | t.high} }

// Intersect returns the members of both sets.
func (s Cells) Intersect(t Cells) Cells { return Cells{s.low & t.low, s.high & t.high} }

// Minus returns the members of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether there is no member.
func (s Cells) Empty() bool { return s.low|s.high == 0 }

// Len returns the number of members.
func (s Cells) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the least member, or -1 if there is none.
func (s Cells) First() int {
	switch {
	case s.low != 0:
		return bits.TrailingZeros64(s.low)
	case s.high != 0:
		return 64 + bits.TrailingZeros64(s.high)
	}
	return -1
}

// Rest returns the set without its least member.
func (s Cells) Rest() Cells {
	if s.low != 0 {
		return Cells{s.low & (s.low - 1), s.high}
	}
	return Cells{0, s.high & (s.high - 1)}
}
