package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// largestCage bounds a cage that meets its own image, and so grows by several cells at once.
const largestCage = 5

// NewSymmetricCages is [NewCages] for a symmetric pattern. Each cell starts as a cage, and they are merged.
func NewSymmetricCages(source *random.Source, size int, symmetry Symmetry, solution []uint8, taken []bool, sizes []int) *Cages {
	c := &Cages{newPartition(size)}
	for cell := range c.part {
		c.part[cell] = cell
		if taken[cell] {
			c.part[cell] = none
		}
	}
	fits := func(cells []int) bool {
		var digits model.Digits
		for _, cell := range cells {
			digits |= 1 << solution[cell]
		}
		return digits.Len() == len(cells) && len(cells) <= min(largestCage, size-1)
	}
	isAlone := func(cell int) bool { return !taken[cell] && c.contacts(cell, c.part[cell]) == 0 }
	for first := range c.part {
		if !isAlone(first) {
			continue
		}
		aim := sizes[source.Below(len(sizes))]
		for grown := true; grown && len(c.around(first)) < aim; {
			free := slices.DeleteFunc(c.bordering(c.around(first)), func(next int) bool { return !isAlone(next) })
			random.Shuffle(source, free)
			grown = slices.ContainsFunc(free, func(next int) bool { return c.merge(symmetry, first, next, fits) })
		}
	}
	for cell := range c.part {
		if isAlone(cell) {
			c.joinSmallest(symmetry, cell, c.bordering([]int{cell}), fits)
		}
	}
	return c
}
