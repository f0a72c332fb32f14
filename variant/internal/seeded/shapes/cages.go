package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// Cages are connected groups of cells in which no digit of a solution repeats.
type Cages struct {
	partition
}

// NewCages covers all cells but the taken ones. Each cage aims at one of the sizes.
func NewCages(source *random.Source, size int, solution []uint8, taken []bool, sizes []int) *Cages {
	c := &Cages{newPartition(size)}
	for cell := range c.part {
		c.part[cell] = none
	}
	held := make([]model.Digits, 0, len(solution)/2) // by cage
	var frontier []int
	for first := range c.part {
		if c.part[first] != none || taken[first] {
			continue
		}
		var digits model.Digits
		frontier = frontier[:0]
		for cell, aim := first, sizes[source.Below(len(sizes))]; ; cell = frontier[source.Below(len(frontier))] {
			c.part[cell], digits = len(held), digits|1<<solution[cell]
			frontier = slices.DeleteFunc(append(frontier, c.sides[cell]...), func(next int) bool {
				return c.part[next] != none || taken[next] || digits.Has(int(solution[next]))
			})
			if digits.Len() == min(aim, size-1) || len(frontier) == 0 {
				break
			}
		}
		held = append(held, digits)
	}
	c.adoptSingles(solution, held)
	return c
}

// adoptSingles moves the cell of each cage that has only one to the smallest cage
// beside it that lacks its digit.
func (c *Cages) adoptSingles(solution []uint8, held []model.Digits) {
	for cell, cage := range c.part {
		if cage == none || !held[cage].Single() {
			continue
		}
		fewest := c.size
		for _, next := range c.sides[cell] {
			if other := c.part[next]; other != none && held[other].Len() < fewest && !held[other].Has(int(solution[cell])) {
				c.part[cell], fewest = other, held[other].Len()
			}
		}
		held[c.part[cell]] |= held[cage]
	}
}

// Isolate makes each given a cage of its own. What is left of its cage may fall apart.
func (c *Cages) Isolate(givens []uint8) {
	for cell, digit := range givens {
		if digit != 0 {
			c.part[cell] = len(c.part) + cell
		}
	}
}

// All returns the cages, and their cells, in reading order.
func (c *Cages) All() [][]int { return c.pieces() }
