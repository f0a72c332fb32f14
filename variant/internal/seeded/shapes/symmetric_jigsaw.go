package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
)

// This file finds symmetric regions by the Metropolis algorithm. It merges cells into as many regions as
// are needed, whatever their areas. Then single cells change sides, each along with its images. A change is
// the less likely, the more it lengthens the borders or unbalances the areas.

// mostRounds is how often each cell is offered before a try gives up.
const mostRounds = 150

// A balancer is a symmetric partition on its way to equal areas.
type balancer struct {
	partition
	symmetry Symmetry
	area     []int // by region
}

// SymmetricRegions returns the regions of a jigsaw, and their cells, in reading order, or nil if this
// try found none. None is a rectangle, but for one if the symmetry has four images or more: the middle has few shapes.
func SymmetricRegions(source *random.Source, size int, symmetry Symmetry) [][]int {
	b := &balancer{partition: newPartition(size), symmetry: symmetry}
	if !b.gather(source) {
		return nil
	}
	for round := range mostRounds {
		for cell, sides := range b.sides {
			if b.offer(source, cell, sides[source.Below(len(sides))]) && round >= rounds && b.isJigsaw() {
				return b.pieces()
			}
		}
	}
	return nil
}

// gather merges the smallest part with its smallest neighbour, again and again, and reports whether that
// came to the right number.
func (b *balancer) gather(source *random.Source) bool {
	for cell := range b.part {
		b.part[cell] = cell
	}
	fits := func(cells []int) bool { return len(cells) <= 2*b.size }
	parts := b.pieces()
	for len(parts) > b.size {
		random.Shuffle(source, parts)
		smallest := slices.MinFunc(parts, func(x, y []int) int { return len(x) - len(y) })
		beside := b.bordering(smallest)
		random.Shuffle(source, beside)
		if !b.joinSmallest(b.symmetry, smallest[0], beside, fits) {
			return false
		}
		parts = b.pieces()
	}
	for region, cells := range parts {
		b.area = append(b.area, len(cells))
		for _, cell := range cells {
			b.part[cell] = region
		}
	}
	return len(parts) == b.size
}

// offer may move a cell to the region of one beside it, and reports whether it did.
func (b *balancer) offer(source *random.Source, cell, next int) bool {
	from, to := b.part[cell], b.part[next]
	if from == to {
		return false
	}
	var was, becomes [8]int // by move
	for i, move := range b.symmetry {
		was[i], becomes[i] = b.part[move[cell]], b.part[move[next]]
		if move[cell] == cell && becomes[i] != to { // a cell on an axis cannot go to both sides
			return false
		}
	}
	contacts, imbalance := b.contacts(cell, from), b.imbalance()
	moved := b.assign(cell, becomes)
	cost := contacts - b.contacts(cell, to) + (b.imbalance()-imbalance)/(2*moved)
	if source.Below(1<<min(max(0, cost), 20)) == 0 && b.isConnected(from) && b.isConnected(to) {
		return true
	}
	b.assign(cell, was)
	return false
}

// assign puts each image of a cell in a region, and returns how many cells that moved.
func (b *balancer) assign(cell int, regions [8]int) (moved int) {
	for i, move := range b.symmetry {
		if image := move[cell]; b.part[image] != regions[i] {
			b.area[b.part[image]]--
			b.area[regions[i]]++
			b.part[image] = regions[i]
			moved++
		}
	}
	return moved
}

func (b *balancer) imbalance() (sum int) {
	for _, area := range b.area {
		sum += (area - b.size) * (area - b.size)
	}
	return sum
}

func (b *balancer) isConnected(region int) bool {
	return b.area[region] > 0 && len(b.around(slices.Index(b.part, region))) == b.area[region]
}

func (b *balancer) isJigsaw() bool {
	if b.imbalance() > 0 {
		return false
	}
	return (&Jigsaw{partition: b.partition, cells: b.pieces()}).Rectangles() <= min(1, len(b.symmetry)/4)
}
