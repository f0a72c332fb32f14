package engine

import (
	"math/bits"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A cellSet has a bit for each cell.
type cellSet []uint64

const mostWords = (model.MaxSize*model.MaxSize + 63) / 64

func (set cellSet) has(cell int) bool { return set[cell>>6]>>(cell&63)&1 != 0 }
func (set cellSet) remove(cell int)   { set[cell>>6] &^= 1 << (cell & 63) }

func (set cellSet) add(cells ...int) {
	for _, cell := range cells {
		set[cell>>6] |= 1 << (cell & 63)
	}
}

func (set cellSet) addSet(other cellSet) {
	for i, word := range other {
		set[i] |= word
	}
}

// shares returns the number of cells that are in both sets.
func (set cellSet) shares(other cellSet) (count int) {
	for i, word := range other {
		count += bits.OnesCount64(word & set[i])
	}
	return count
}

func (set cellSet) len() int { return set.shares(set) }

// appendCells appends the members of a set.
func appendCells[Cell int | uint16](cells []Cell, set cellSet) []Cell {
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, Cell(64*i+bits.TrailingZeros64(word)))
		}
	}
	return cells
}

// setAt returns the i-th of the sets that share a block.
func (n *network) setAt(block []uint64, i int) cellSet { return block[i*n.words:][:n.words] }
