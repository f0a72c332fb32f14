package deduce

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the two laws on an area, which is some houses that share no cell: the
// rule of 45 and the law of leftovers.

// mostInTotal is the most cells, filled or not, that the rule of 45 speaks of. It is
// part of the frozen levels.
const mostInTotal = 8

// stacks yields each run of neighbouring rows or columns but the whole grid, the
// narrowest first.
func (g *geometry) stacks() iter.Seq[[]subject] {
	return func(yield func([]subject) bool) {
		for width := 1; width < g.Size; width++ {
			for first := range g.lines {
				if first%g.Size+width <= g.Size && !yield(g.lines[first:first+width]) {
					return
				}
			}
		}
	}
}

// An overhang is where an area and some cages or regions fail to match. As a sum, its
// cells inside the area weigh 1, and come before those outside, which weigh -1.
type overhang struct {
	sum
	area   []subject
	inside int // how many of the cells
}

func (o *overhang) step() *Step {
	s := &Step{Cells: o.Cells, Sides: [][]int{o.Cells[:o.inside], o.Cells[o.inside:]}, Sum: o.Total}
	for _, house := range o.area {
		s.Groups = append(s.Groups, house.index)
	}
	return s
}

// A tiling is cages or regions that share no cell.
type tiling struct {
	tiles  []subject
	tileOf []int // by cell: 1 + the index of its tile, or 0
	counts []int // likewise by tile: its cells in the area last measured
	chosen []int
	found  []subject
	seen   map[[2]cellSet]bool
}

func newTiling(tiles []subject, cells int) *tiling {
	t := &tiling{tiles: tiles, tileOf: make([]int, cells), counts: make([]int, len(tiles)+1), seen: map[[2]cellSet]bool{}}
	for i, tile := range tiles {
		for _, cell := range tile.cells {
			t.tileOf[cell] = i + 1
		}
	}
	return t
}

func (t *tiling) measure(area []subject) {
	clear(t.counts)
	for _, house := range area {
		for _, cell := range house.cells {
			t.counts[t.tileOf[cell]]++
		}
	}
}

// The ways to choose tiles, by how many of their cells are in an area.
func wholly(inside, all int) bool { return inside == all }
func partly(inside, _ int) bool   { return inside > 0 }
func mostly(inside, all int) bool { return 2*inside > all }

// choose picks tiles for the measured area, and returns the size of the overhang.
func (t *tiling) choose(takes func(inside, all int) bool) int {
	t.chosen = t.chosen[:0]
	cells := t.counts[0]
	for i := range t.tiles {
		if inside, all := t.counts[i+1], len(t.tiles[i].cells); takes(inside, all) {
			t.chosen, cells = append(t.chosen, i), cells+all-inside
		} else {
			cells += inside
		}
	}
	return cells
}

// add notes the overhang of an area and the chosen tiles, unless it is known already,
// perhaps with its sides swapped.
func (t *tiling) add(area []subject, size, total int) {
	var inArea, inTiles cellSet
	for _, house := range area {
		inArea.add(house.cells...)
	}
	for _, i := range t.chosen {
		inTiles.add(t.tiles[i].cells...)
	}
	cells := inArea.appendMinus(make([]int, 0, 2*size), &inTiles)
	inside := len(cells)
	cells = inTiles.appendMinus(cells, &inArea)
	var sides [2]cellSet
	sides[0].add(cells[:inside]...)
	sides[1].add(cells[inside:]...)
	if t.seen[sides] || t.seen[[2]cellSet{sides[1], sides[0]}] {
		return
	}
	t.seen[sides] = true
	weights := cells[size : 2*size]
	for i := range weights {
		if weights[i] = 1; i >= inside {
			weights[i] = -1
		}
	}
	t.found = append(t.found, subject{cells: cells, rule: &overhang{sum{Cells: cells, Weights: weights, Total: total}, area, inside}})
}

// totals returns the sums that the rule of 45 gives.
func totals(b *Board) []subject {
	if b.hasTotals || len(b.cages) == 0 {
		return b.totals
	}
	t := newTiling(b.loneCages(), len(b.marks))
	consider := func(area []subject) {
		t.measure(area)
		for _, takes := range [...]func(int, int) bool{wholly, partly, mostly} {
			if size := t.choose(takes); 0 < size && size <= mostInTotal && len(t.chosen) > 0 {
				total := len(area) * b.Size * (b.Size + 1) / 2
				for _, i := range t.chosen {
					total -= t.tiles[i].rule.(*sum).Total //nolint:forcetypeassert // it is a cage
				}
				t.add(area, size, total)
			}
		}
	}
	for i := range b.otherHouses {
		consider(b.otherHouses[i : i+1])
	}
	for area := range b.stacks() {
		if consider(area); b.stopped(len(b.marks)) {
			return nil
		}
	}
	for i, first := range b.regions {
		for _, second := range b.regions[i+1:] {
			consider([]subject{first, second})
		}
		if b.stopped(b.Size * len(b.marks)) {
			return nil
		}
	}
	b.totals, b.hasTotals = t.found, true
	return b.totals
}

// loneCages returns the cages that share no cell with another.
func (g *geometry) loneCages() []subject {
	var once, twice cellSet
	for _, cage := range g.cages {
		for _, cell := range cage.cells {
			if once.has(cell) {
				twice.add(cell)
			}
			once.add(cell)
		}
	}
	return slices.DeleteFunc(slices.Clone(g.cages), func(cage subject) bool { return slices.ContainsFunc(cage.cells, twice.has) })
}

// ruleOf45 uses the totals that have at most so many open cells.
func ruleOf45(most int) func(*Board, *subject) {
	return func(b *Board, s *subject) {
		switch open, last := b.openIn(s.cells); {
		case open == 1:
			b.finish(s, last)
		case open > 1 && open <= most:
			domains := b.domainsOf(s.cells)
			s.rule.narrow(b, domains)
			b.keep(s.cells, domains)
		}
		if b.owesStep() {
			b.record(s.rule.(*overhang).step()) //nolint:forcetypeassert // as totals made it
		}
	}
}

// leftovers returns the overhangs of stacks that have as many regions mostly in them as
// they have lines.
func leftovers(b *Board) []subject {
	if b.hasLeftovers {
		return b.leftovers
	}
	t := newTiling(b.regions, len(b.marks))
	for area := range b.stacks() {
		t.measure(area)
		if size := t.choose(mostly); 0 < size && size < 2*b.Size && len(t.chosen) == len(area) {
			t.add(area, size, 0)
		}
		if b.stopped(len(b.marks)) {
			return nil
		}
	}
	b.leftovers, b.hasLeftovers = t.found, true
	return b.leftovers
}

// lawOfLeftovers keeps on each side of an overhang the digits that the other side has.
func lawOfLeftovers(b *Board, s *subject) {
	o := s.rule.(*overhang) //nolint:forcetypeassert // as leftovers made it
	var sides [2]model.Digits
	for i, cell := range s.cells {
		sides[i/o.inside] |= b.domain(cell)
	}
	for _, cell := range s.cells {
		b.strike(cell, sides[0]^sides[1])
	}
	if b.owesStep() {
		b.record(o.step())
	}
}
