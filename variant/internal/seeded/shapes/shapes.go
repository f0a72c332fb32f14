// Package shapes lays regions, cages and lines on a grid by a seed. Stored seeds depend
// on every choice that it makes, as variant-seeds.md and recipes.md in docs/spec spell them out.
//
// A cell is its index, row by row from 0.
package shapes

import (
	"slices"
	"sync"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// sidesBySize holds, for each size and cell, the cells beside it in reading order.
var sidesBySize = func() (all [model.MaxSize + 1]func() [][]int) {
	for size := range all {
		all[size] = sync.OnceValue(func() [][]int {
			sides := make([][]int, size*size)
			for cell := range sides {
				for _, s := range [...]step{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
					if next, on := s.from(cell, size); on {
						sides[cell] = append(sides[cell], next)
					}
				}
			}
			return sides
		})
	}
	return all
}()

// A step leads from a cell to one that touches it.
type step struct{ rows, cols int }

func (s step) from(cell, size int) (next int, onGrid bool) {
	row, col := cell/size+s.rows, cell%size+s.cols
	return row*size + col, uint(row) < uint(size) && uint(col) < uint(size)
}

// A partition gives each cell the number of its region or cage.
type partition struct {
	size  int
	sides [][]int
	part  []int
}

func newPartition(size int) partition {
	return partition{size, sidesBySize[size](), make([]int, size*size)}
}

// contacts returns how many of the cells beside one are in a part.
func (p *partition) contacts(cell, part int) (n int) {
	for _, next := range p.sides[cell] {
		if p.part[next] == part {
			n++
		}
	}
	return n
}

// piece returns, in room, the cells that can be reached from one within its part.
func (p *partition) piece(room []int, cell int) []int {
	const reached = -2
	cells, part := room[:1], p.part[cell]
	cells[0] = cell
	p.part[cell] = reached
	for i := 0; i < len(cells); i++ {
		for _, next := range p.sides[cells[i]] {
			if p.part[next] == part {
				p.part[next], cells = reached, append(cells, next)
			}
		}
	}
	for _, cell := range cells {
		p.part[cell] = part
	}
	return cells
}

// none is the part of a cell that has none.
const none = -1

// pieces returns the connected pieces of all parts, and their cells, in reading order.
func (p *partition) pieces() (all [][]int) {
	room, listed := make([]int, len(p.part)), make([]bool, len(p.part))
	for cell, part := range p.part {
		if part == none || listed[cell] {
			continue
		}
		piece := slices.Clip(p.piece(room, cell))
		slices.Sort(piece)
		for _, cell := range piece {
			listed[cell] = true
		}
		all, room = append(all, piece), room[len(piece):]
	}
	return all
}
