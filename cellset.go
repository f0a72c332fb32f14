package sudoku

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// A CellSet is a set of cells. It is a comparable value, and the zero value is
// the empty set. In JSON it is an array of cell names: ["r1c1","r4c5"].
type CellSet struct {
	words [2]uint64 // cell c is bit c%64 of word c/64
}

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool {
	return c.onGrid() && s.words[c>>6]>>(c&63)&1 != 0
}

// With returns the set with c added. A cell off the grid is never a member.
func (s CellSet) With(c Cell) CellSet {
	if c.onGrid() {
		s.words[c>>6] |= 1 << (c & 63)
	}
	return s
}

// Without returns the set with c removed.
func (s CellSet) Without(c Cell) CellSet {
	if c.onGrid() {
		s.words[c>>6] &^= 1 << (c & 63)
	}
	return s
}

// Len returns the number of cells in the set.
func (s CellSet) Len() int {
	return bits.OnesCount64(s.words[0]) + bits.OnesCount64(s.words[1])
}

// All yields the cells in increasing order.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range s.words {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Equal reports whether s == other. It lets go-cmp compare sets.
func (s CellSet) Equal(other CellSet) bool { return s == other }

// String lists the cells in increasing order: "[r1c1 r4c5]".
func (s CellSet) String() string { return fmt.Sprint(slices.Collect(s.All())) }

// MarshalJSON writes the cells' names as an array, in increasing order.
func (s CellSet) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Cell{}, s.All()))
}

// UnmarshalJSON reads an array of cell names in any order. On an error, which
// null is too, s stays as it was.
func (s *CellSet) UnmarshalJSON(data []byte) error {
	cells, err := decodeArray[Cell](data, "cells")
	if err != nil {
		return err
	}
	*s = CellSet{}
	for _, c := range cells {
		*s = s.With(c)
	}
	return nil
}
