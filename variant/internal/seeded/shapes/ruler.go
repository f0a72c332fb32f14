package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
)

// This file draws lines before there is a solution. A line is one to three straight strokes, and of
// several drawn at random the one with the most room around it is taken: Mitchell's best-candidate
// sampling, which spreads them evenly.

// A Style is how the lines of some kind look.
type Style struct {
	Shortest, Longest int  // in cells
	Percent           int  // of the grid that they aim to cover
	Directed          bool // one end is a bulb, so the line cannot be its own mirror image
}

const (
	mostSketches      = 500 // of one line
	sketchesPerLength = 100
	rivals            = 8 // among which the roomiest is taken
)

// compass lists the steps clockwise. Those at even places go to a side.
var compass = [...]step{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// The draws that shape a line. Directions and bends are in eighths of a turn.
var (
	headings   = [...]int{0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7}
	bendCounts = [...]int{0, 1, 1, 1, 2, 2}
	bends      = [...]int{1, 2, 2, 6, 6, 7}
)

// Propose returns a line and its images, which keep clear of each other and of the pen's lines, or nil
// if it finds none that the caller likes. It does not add them.
func (p *Pen) Propose(source *random.Source, style Style, symmetry Symmetry, likes func(line []int) bool) (best [][]int) {
	// Short lines fit most easily, and would crowd out the others. So the length is drawn once, with a
	// leaning to long, and shrinks only as sketches fail.
	lengths := style.Longest - style.Shortest + 1
	length, leastCrowd := style.Shortest+max(source.Below(lengths), source.Below(lengths)), 0
	for sketches, found := 0, 0; sketches < mostSketches && found < rivals; sketches++ {
		line := p.sketch(source, max(style.Shortest, length-sketches/sketchesPerLength))
		if line == nil {
			continue
		}
		lines := symmetry.imagesOf(line, style.Directed)
		crowd, isFree := p.crowdAround(lines)
		if !isFree || slices.ContainsFunc(lines, func(image []int) bool { return !likes(image) }) {
			continue
		}
		if found == 0 || crowd < leastCrowd {
			best, leastCrowd = lines, crowd
		}
		found++
	}
	return best
}

// sketch returns a line of some length, or nil if it left the grid or met another. All its bends go the same
// way, and none follows straight after another, so it makes no zigzag.
func (p *Pen) sketch(source *random.Source, length int) []int {
	cell, heading := source.Below(len(p.next)), headings[source.Below(len(headings))]
	bend, bendsAt := bends[source.Below(len(bends))], 0
	if heading%2 == 1 && bend%2 == 0 { // a right angle between diagonals would look like a sign
		bend = bend/4*6 + 1
	}
	for range min(bendCounts[source.Below(len(bendCounts))], source.Below(length-1)) {
		if at := 1 << (1 + source.Below(length-2)); bendsAt&(at<<1|at>>1) == 0 {
			bendsAt |= at
		}
	}
	line := append(make([]int, 0, length), cell)
	for len(line) < length {
		heading = (heading + bend*(bendsAt>>(len(line)-1)&1)) % len(compass)
		next, on := compass[heading].from(cell, p.size)
		if !on || p.Covers(next) {
			return nil
		}
		cell, line = next, append(line, next)
	}
	return line
}

// crowdAround returns how crowded the cells of some lines would be on average, and whether there is room
// for them. It leaves no trace.
func (p *Pen) crowdAround(lines [][]int) (crowd int, isFree bool) {
	added := 0
	for added < len(lines) && p.hasRoomFor(lines[added]) {
		p.Avoid(lines[added])
		added++
	}
	isFree = added == len(lines)
	for i := 0; isFree && i < len(lines); i++ {
		for _, cell := range lines[i] {
			crowd += p.crowdAt(cell, lines[i])
		}
	}
	for _, cell := range slices.Concat(lines[:added]...) {
		p.next[cell] = 0
	}
	return 16 * crowd / (len(lines) * len(lines[0])), isFree
}

func (p *Pen) hasRoomFor(line []int) bool {
	for i, cell := range line {
		last := line[max(0, i-1)]
		if p.Covers(cell) || p.isBlocked(last, cell, step{cell/p.size - last/p.size, cell%p.size - last%p.size}) {
			return false
		}
	}
	return true
}

// crowdAt weighs the other lines within two steps of a cell, the nearer the more. What lies off the
// grid counts a quarter as much, or all lines would hug its edge.
func (p *Pen) crowdAt(cell int, own []int) (crowd int) {
	for rows := -2; rows <= 2; rows++ {
		for cols := -2; cols <= 2; cols++ {
			nearness := 8 / max(1, rows*rows+cols*cols)
			if other, on := (step{rows, cols}).from(cell, p.size); !on {
				crowd += nearness
			} else if p.Covers(other) && !slices.Contains(own, other) {
				crowd += 4 * nearness
			}
		}
	}
	return crowd
}
