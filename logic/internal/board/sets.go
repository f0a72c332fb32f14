package board

import (
	"iter"
	"math/bits"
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
func (m Mask) Len() int { return int(lengths[m%Mask(len(lengths))]) }

// lengths beats bits.OnesCount16, which on amd64 first asks whether the CPU can count.
var lengths = func() (table [1 << 10]uint8) {
	for m := range table {
		table[m] = uint8(bits.OnesCount(uint(m)))
	}
	return table
}()

// Single reports whether there is exactly one member.
func (m Mask) Single() bool { return m.Len() == 1 }

// SingleBit is Single as 1 or 0, for a loop that cannot afford a branch.
func (m Mask) SingleBit() Mask { return 0b10 >> (m.Len() & 15) & 1 }

// PairBit is the same for two members.
func (m Mask) PairBit() Mask { return 0b100 >> (m.Len() & 15) & 1 }

// First returns the least member of a set, or 16 if it is empty.
func (m Mask) First() int { return bits.TrailingZeros16(uint16(m)) }

// All yields the members in increasing order.
func (m Mask) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := m; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Subsets yields every subset, from the set itself down to the empty one.
func (m Mask) Subsets() iter.Seq[Mask] {
	return func(yield func(Mask) bool) {
		for subset := m; yield(subset) && subset != 0; {
			subset = (subset - 1) & m
		}
	}
}
