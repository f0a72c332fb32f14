package shapes

import "slices"

// A Symmetry is a group of turns and mirrors. Each lists where it takes every cell, and the first
// leaves all in place.
type Symmetry [][]int

// imagesOf returns what the turns and mirrors make of a line, each once. Unless the line is
// directed, it is the same as its reverse.
func (s Symmetry) imagesOf(line []int, directed bool) (images [][]int) {
	for _, move := range s {
		image := make([]int, len(line))
		for i, cell := range line {
			image[i] = move[cell]
		}
		if !directed && image[0] > image[len(image)-1] {
			slices.Reverse(image)
		}
		if !slices.ContainsFunc(images, func(known []int) bool { return slices.Equal(known, image) }) {
			images = append(images, image)
		}
	}
	return images
}

// merge joins the parts of two cells side by side, and those of all their images, which keeps a symmetric partition
// so. It takes that back, and reports false, unless each of the new parts fits.
func (p *partition) merge(symmetry Symmetry, a, b int, fits func(cells []int) bool) bool {
	before := slices.Clone(p.part)
	for _, move := range symmetry {
		if kept := p.part[move[a]]; kept != none && p.part[move[b]] != none {
			for _, cell := range p.around(move[b]) {
				p.part[cell] = kept
			}
		}
	}
	for _, move := range symmetry {
		if p.part[move[a]] != none && !fits(p.around(move[a])) {
			p.part = before
			return false
		}
	}
	return true
}

// around returns the cells of a cell's part, which must be connected.
func (p *partition) around(cell int) []int { return p.piece(make([]int, 1, p.size), cell) }

// bordering returns the cells of other parts beside some cells of one, once for each side that they share.
func (p *partition) bordering(cells []int) (beside []int) {
	for _, cell := range cells {
		for _, next := range p.sides[cell] {
			if p.part[next] != p.part[cell] && p.part[next] != none {
				beside = append(beside, next)
			}
		}
	}
	return beside
}

// joinSmallest merges a cell's part with the smallest one beside it that fits, and reports whether any did.
func (p *partition) joinSmallest(symmetry Symmetry, cell int, beside []int, fits func(cells []int) bool) bool {
	slices.SortStableFunc(beside, func(a, b int) int { return len(p.around(a)) - len(p.around(b)) })
	return slices.ContainsFunc(beside, func(next int) bool { return p.merge(symmetry, cell, next, fits) })
}
