package variant

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku"
)

// A DigitSet is a set of the digits 1 to 25, such as a cell's pencil marks. It
// is a comparable value, and the zero value is the empty set. In JSON it is an
// array of numbers: [2,7].
type DigitSet struct {
	mask uint32 // digit d is bit d
}

// digitBit is 0 for anything but the digits 1 to 25.
func digitBit(digit int) uint32 {
	if digit < 1 || digit > MaxSize {
		return 0
	}
	return 1 << digit
}

// Has reports whether digit is in the set.
func (s DigitSet) Has(digit int) bool { return s.mask&digitBit(digit) != 0 }

// With returns the set with digit added. Only 1 to 25 are ever members.
func (s DigitSet) With(digit int) DigitSet { return DigitSet{s.mask | digitBit(digit)} }

// Without returns the set with digit removed.
func (s DigitSet) Without(digit int) DigitSet { return DigitSet{s.mask &^ digitBit(digit)} }

// Union returns the digits that are in either set.
func (s DigitSet) Union(other DigitSet) DigitSet { return DigitSet{s.mask | other.mask} }

// Intersect returns the digits that are in both sets.
func (s DigitSet) Intersect(other DigitSet) DigitSet { return DigitSet{s.mask & other.mask} }

// Minus returns the digits of s that are not in other.
func (s DigitSet) Minus(other DigitSet) DigitSet { return DigitSet{s.mask &^ other.mask} }

// Len returns the number of digits in the set.
func (s DigitSet) Len() int { return bits.OnesCount32(s.mask) }

// Empty reports whether the set has no digit.
func (s DigitSet) Empty() bool { return s.mask == 0 }

// First returns the lowest digit of the set, or 0 if it is empty.
func (s DigitSet) First() int { return bits.TrailingZeros32(s.mask) % 32 }

// All yields the digits in increasing order.
func (s DigitSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s.mask; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(rest)) {
				return
			}
		}
	}
}

// Equal reports whether s == other. It lets go-cmp compare sets.
func (s DigitSet) Equal(other DigitSet) bool { return s == other }

// String lists the digits in increasing order: "[2 7]".
func (s DigitSet) String() string { return fmt.Sprint(slices.Collect(s.All())) }

// MarshalJSON writes the digits as an array, in increasing order.
func (s DigitSet) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]int{}, s.All()))
}

// UnmarshalJSON reads an array of digits in any order. A number outside 1 to 25
// is [sudoku.ErrDigit]. On an error, which null is too, s stays as it was.
func (s *DigitSet) UnmarshalJSON(data []byte) error {
	var digits []int
	if err := json.Unmarshal(data, &digits); err != nil || digits == nil {
		return fmt.Errorf("%w: want a set of digits like [2,7], not %.20s", sudoku.ErrOption, data)
	}
	var set DigitSet
	for _, digit := range digits {
		if digitBit(digit) == 0 {
			return fmt.Errorf("%w: a set of digits holds %d", sudoku.ErrDigit, digit)
		}
		set = set.With(digit)
	}
	*s = set
	return nil
}
