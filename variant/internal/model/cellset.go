package model

import "math/bits"

// A CellSet has a bit for each cell. Sets that meet in a call have the same length.
type CellSet []uint64

// MaxWords is the length of a CellSet on the largest grid.
const MaxWords = (MaxSize*MaxSize + 63) / 64

// Has reports whether a cell is in the set.
func (set CellSet) Has(cell int) bool { return set[cell>>6]>>(cell&63)&1 != 0 }

// Remove takes a cell out.
func (set CellSet) Remove(cell int) { set[cell>>6] &^= 1 << (cell & 63) }

// Add puts cells in.
func (set CellSet) Add(cells ...int) {
	for _, cell := range cells {
		set[cell>>6] |= 1 << (cell & 63)
	}
}

// AddSet puts in the cells of another set.
func (set CellSet) AddSet(other CellSet) {
	for i, word := range other {
		set[i] |= word
	}
}

// Shares returns the number of cells that are in both sets.
func (set CellSet) Shares(other CellSet) (count int) {
	for i, word := range other {
		count += bits.OnesCount64(word & set[i])
	}
	return count
}

// Len returns the number of cells.
func (set CellSet) Len() int { return set.Shares(set) }

// AppendCells appends the members of a set, in rising order.
func AppendCells[Cell int | uint16](cells []Cell, set CellSet) []Cell {
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, Cell(64*i+bits.TrailingZeros64(word)))
		}
	}
	return cells
}
