// Package cells has what the readers and writers share: cells as indexes in reading
// order, and regions as a label for each cell.
package cells

import (
	"errors"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

// At returns the cell with an index.
func At(index, size int) variant.Cell { return variant.Cell{Row: index / size, Col: index % size} }

// Index is the inverse of [At].
func Index(c variant.Cell, size int) int { return c.Row*size + c.Col }

// OnGrid reports whether a grid of that size has the cell.
func OnGrid(c variant.Cell, size int) bool {
	return 0 <= c.Row && c.Row < size && 0 <= c.Col && c.Col < size
}

// NoRegion is the label of a cell that is in none.
const NoRegion = -1

// Labels returns the index of each cell's region.
func Labels(regions [][]variant.Cell, size int) []int {
	labels := slices.Repeat([]int{NoRegion}, size*size)
	for i, region := range regions {
		for _, c := range region {
			labels[Index(c, size)] = i
		}
	}
	return labels
}

// Group gathers the cells that have the same label, all in reading order.
func Group[L comparable](labels []L, size int) [][]variant.Cell {
	var groups [][]variant.Cell
	places := map[L]int{}
	for i, label := range labels {
		if _, ok := places[label]; !ok {
			places[label], groups = len(groups), append(groups, nil)
		}
		groups[places[label]] = append(groups[places[label]], At(i, size))
	}
	return groups
}

// UnlessBoxes returns regions, or nil if they are the usual boxes in any order. Their
// cells must be on the grid.
func UnlessBoxes(regions [][]variant.Cell, size int) [][]variant.Cell {
	if len(regions) == size && slices.EqualFunc(Group(Labels(regions, size), size), variant.Boxes(size), slices.Equal) {
		return nil
	}
	return regions
}

// CheckShape is Validate without the conflicts, which a file may hold.
func CheckShape(p variant.Puzzle) error {
	// Validate looks for conflicts last, and this one in the first row ends that at once.
	p.Givens = p.Givens.With(variant.Cell{}, 1).With(variant.Cell{Col: 1}, 1)
	if err := p.Validate(); !errors.Is(err, sudoku.ErrNoSolution) {
		return err
	}
	return nil
}
