package sudoku

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"github.com/sudoku/sudoku/internal/bitset"
)

// A CellSet is a set of cells. It is a comparable value, and the zero value is
// the empty set. In JSON it is an array of cell names: ["r1c1","r4c5"].
type CellSet bitset.Cells

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool { return !bitset.Cells(s).Intersect(bitset.Only(int(c))).Empty() }

// With returns the set with c added. A cell off the grid is never a member.
func (s CellSet) With(c Cell) CellSet { return CellSet(bitset.Cells(s).Union(bitset.Only(int(c)))) }

// Without returns the set with c removed.
func (s CellSet) Without(c Cell) CellSet { return CellSet(bitset.Cells(s).Minus(bitset.Only(int(c)))) }

// Union returns the cells that are in either set.
func (s CellSet) Union(other CellSet) CellSet {
	return CellSet(bitset.Cells(s).Union(bitset.Cells(other)))
}

// Intersect returns the cells that are in both sets.
func (s CellSet) Intersect(other CellSet) CellSet {
	return CellSet(bitset.Cells(s).Intersect(bitset.Cells(other)))
}

// Minus returns the cells of s that are not in other.
func (s CellSet) Minus(other CellSet) CellSet {
	return CellSet(bitset.Cells(s).Minus(bitset.Cells(other)))
}

// Len returns the number of cells in the set.
func (s CellSet) Len() int { return bitset.Cells(s).Len() }

// Empty reports whether the set has no cell.
func (s CellSet) Empty() bool { return bitset.Cells(s).Empty() }

// First returns the lowest cell of the set, or -1 if it is empty.
func (s CellSet) First() Cell { return Cell(bitset.Cells(s).First()) }

// All yields the cells in increasing order.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := bitset.Cells(s); !rest.Empty() && yield(Cell(rest.First())); {
			rest = rest.Rest()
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
