package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Swap turns a solution into another, by giving a few cells other digits. Nine in ten
// random killers have a second solution that way, and a search takes far longer to find it.
type Swap []struct {
	cell     int
	from, to uint8
}

// Swaps returns those that keep the regions, of the cycles between two rows, two columns
// or two digits.
func Swaps(size int, solution []uint8, regions [][]int) (swaps []Swap) {
	region := make([]int, len(solution))
	for i, cells := range regions {
		for _, cell := range cells {
			region[cell] = i
		}
	}
	// A Latin square is a set of triples, in which any two places determine the third.
	// The three kinds of cycle are one, with the places in another order.
	var swap Swap
	for _, places := range [...][3]int{{0, 1, 2}, {1, 0, 2}, {2, 0, 1}} {
		var third, second [model.MaxSize][model.MaxSize]uint8
		for cell, digit := range solution {
			t := [3]uint8{uint8(cell / size), uint8(cell % size), digit - 1}
			x, y, z := t[places[0]], t[places[1]], t[places[2]]
			third[x][y], second[x][z] = z, y
		}
		add := func(x, y, z uint8) {
			var t [3]uint8
			t[places[0]], t[places[1]], t[places[2]] = x, y, z
			cell := int(t[0])*size + int(t[1])
			swap = append(swap, Swap{{cell, solution[cell], t[2] + 1}}...)
		}
		for a := range uint8(size) {
			for b := range a {
				for left := model.UpTo(size) >> 1; left != 0; swap = swap[len(swap):] {
					for y := uint8(left.Min()); left.Has(int(y)); y = second[a][third[b][y]] {
						left &^= 1 << y
						add(a, y, third[b][y])
						add(b, y, third[a][y])
					}
					if len(swap) < 2*size && swap.keeps(region) {
						swaps = append(swaps, swap)
					} else {
						swap = swap[:0]
					}
				}
			}
		}
	}
	return swaps
}

// keeps reports whether each part, whose digits differ, holds the same ones after the swap.
func (s Swap) keeps(part []int) bool {
	for _, first := range s {
		var before, after model.Digits
		for _, c := range s {
			if part[c.cell] == part[first.cell] {
				before, after = before|1<<c.from, after|1<<c.to
			}
		}
		if before != after {
			return false
		}
	}
	return true
}

// Allow reports whether the sums of the cages stay as they are under the swap.
func (c *Cages) Allow(s Swap) bool { return s.keeps(c.part) }

// Vary returns a solution that differs by a drawn swap, or else in that two drawn digits have changed places.
func Vary(source *random.Source, size int, solution []uint8, regions [][]int) []uint8 {
	varied, swaps := slices.Clone(solution), Swaps(size, solution, regions)
	if i := source.Below(len(swaps) + size); i < len(swaps) {
		for _, c := range swaps[i] {
			varied[c.cell] = c.to
		}
		return varied
	}
	a := source.Below(size)
	x, y := uint8(1+a), uint8(1+(a+1+source.Below(size-1))%size)
	for cell, digit := range solution {
		if digit == x || digit == y {
			varied[cell] = x + y - digit
		}
	}
	return varied
}
