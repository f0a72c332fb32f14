package deduce

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the two laws on an area, which is some houses that share no cell: the
// rule of 45 and the law of leftovers.
//
// The digits of a 9x9's row add up to 45. If cages of 38 in all cover the row but for one cell,
// that cell is 7. Likewise, a stack of three rows and the three regions that lie mostly in it
// both hold each digit three times, so the cells that are in only one of the two hold the same
// digits as those that are only in the other.

// mostInTotal is the most cells, filled or not, that the rule of 45 speaks of. It is
// part of the frozen levels.
const mostInTotal = 8

// stacks yields each run of neighbouring rows or columns but the whole grid, the
// narrowest first.
func (g *geometry) stacks() iter.Seq[[]subject] {
	return func(yield func([]subject) bool) {
		for width := 1; width < g.Size; width++ {
			// The lines are the rows and then the columns, and a stack must not run from one into the other.
			for first := range g.lines {
				if first%g.Size+width <= g.Size && !yield(g.lines[first:first+width]) {
					return
				}
			}
		}
	}
}

// areas yields those of the rule of 45. Several can have the same overhang, and a hint names
// the first, so the smaller come first.
func (g *geometry) areas() (list [][]subject) {
	for i := range g.otherHouses {
		list = append(list, g.otherHouses[i:i+1])
	}
	list = slices.AppendSeq(list, g.stacks())
	for i, first := range g.regions {
		for _, second := range g.regions[i+1:] {
			list = append(list, []subject{first, second})
		}
	}
	slices.SortStableFunc(list, func(x, y []subject) int { return len(x) - len(y) })
	return list
}

// totals returns the sums that the rule of 45 gives.
func totals(b *Board) []subject {
	if b.hasTotals || len(b.cages) == 0 {
		return b.totals
	}
	t := newTiling(b.loneCages(), len(b.marks))
	consider := func(area ...subject) {
		for way, size := range t.measure(area) {
			if size == 0 || size > mostInTotal {
				continue
			}
			if chosen := t.choose(way); len(chosen) > 0 {
				// The area's sum less that of the chosen cages is that of the innies less the outies.
				total := len(area) * b.Size * (b.Size + 1) / 2
				for _, i := range chosen {
					total -= t.tiles[i].rule.(*sum).Total //nolint:forcetypeassert // it is a cage
				}
				t.add(area, chosen, total)
			}
		}
	}
	for _, area := range b.areas() {
		consider(area...)
		if b.stopped(len(b.marks)) {
			return nil
		}
	}
	// A hint takes the first that helps, so the shortest sums and smallest areas come first.
	slices.SortStableFunc(t.found, func(x, y subject) int { return x.overhang().length() - y.overhang().length() })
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
			b.record(s.overhang().step())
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
		size := t.measure(area)[mostly]
		if chosen := t.choose(mostly); 0 < size && size < 2*b.Size && len(chosen) == len(area) {
			t.add(area, chosen, 0)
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
	o := s.overhang()
	// The two sides have equally many cells, the innies first.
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
