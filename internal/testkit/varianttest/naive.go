// Package varianttest has what the tests of package variant share: a solver that
// knows only each kind's plain check, and generators of random puzzles.
package varianttest

import (
	"slices"

	"github.com/sudoku/sudoku/variant"
)

// NaiveSolutions returns up to limit solutions, in the order of their text. It tries
// every digit in every empty cell and asks [variant.Puzzle.Validate], so it suits
// puzzles with some twenty empty cells.
func NaiveSolutions(p variant.Puzzle, limit int) (solutions []variant.Grid) {
	size := p.Givens.Size()
	var fill func(index int)
	fill = func(index int) {
		if index == size*size {
			solutions = append(solutions, p.Givens)
			return
		}
		cell := variant.Cell{Row: index / size, Col: index % size}
		if p.Givens.At(cell) != 0 {
			fill(index + 1)
			return
		}
		var inLines []int // to spare most calls of Validate
		for i := range size {
			inLines = append(inLines, p.Givens.At(variant.Cell{Row: cell.Row, Col: i}), p.Givens.At(variant.Cell{Row: i, Col: cell.Col}))
		}
		for digit := 1; digit <= size && len(solutions) < limit; digit++ {
			p.Givens = p.Givens.With(cell, digit)
			if !slices.Contains(inLines, digit) && p.Validate() == nil {
				fill(index + 1)
			}
		}
		p.Givens = p.Givens.With(cell, 0)
	}
	if limit > 0 && p.Validate() == nil {
		fill(0)
	}
	return solutions
}
