package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// largestCage bounds a cage that meets its own image, and so grows by several cells at once.
const largestCage = 5

// patternTries is how many patterns are drawn in search of one with few cages of one cell.
const patternTries = 8

// NewSymmetricCages is [NewCages] for a symmetric pattern.
func NewSymmetricCages(source *random.Source, size int, symmetry Symmetry, solution []uint8, taken []bool, sizes []int) (c *Cages) {
	for range patternTries {
		c = mergeCages(source, size, symmetry, solution, taken, sizes)
		if lone := slices.DeleteFunc(c.All(), func(cage []int) bool { return len(cage) > 1 }); len(lone) <= 1+max(size/2, len(symmetry)) {
			break
		}
	}
	return c
}

// mergeCages starts with a cage in each cell, and merges them.
func mergeCages(source *random.Source, size int, symmetry Symmetry, solution []uint8, taken []bool, sizes []int) *Cages {
	c := &Cages{newPartition(size)}
	for cell := range c.part {
		c.part[cell] = cell
		if taken[cell] {
			c.part[cell] = none
		}
	}
	largest := largestCage
	fits := func(cells []int) bool {
		var digits model.Digits
		for _, cell := range cells {
			digits |= 1 << solution[cell]
		}
		return digits.Len() == len(cells) && len(cells) <= min(largest, size-1)
	}
	isAlone := func(cell int) bool { return !taken[cell] && c.contacts(cell, c.part[cell]) == 0 }
	for _, first := range middleFirst(size) {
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
	largest += 2 // rather than leave a cell alone, which gives its digit away
	for cell := range c.part {
		if isAlone(cell) {
			c.joinSmallest(symmetry, cell, c.bordering([]int{cell}), fits)
		}
	}
	return c
}

// middleFirst returns the cells by their distance from the middle, where images meet and room runs out soonest.
func middleFirst(size int) []int {
	distance := func(cell int) int {
		rows, cols := 2*(cell/size)+1-size, 2*(cell%size)+1-size
		return rows*rows + cols*cols
	}
	cells := make([]int, size*size)
	for cell := range cells {
		cells[cell] = cell
	}
	slices.SortStableFunc(cells, func(a, b int) int { return distance(a) - distance(b) })
	return cells
}
