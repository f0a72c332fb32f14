package deduce

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// appendPlaces appends the cells that have a candidate.
func (b *Board) appendPlaces(places, cells []int, digit int) []int {
	for _, cell := range cells {
		if b.marks[cell].Has(digit) {
			places = append(places, cell)
		}
	}
	return places
}

// requiredDigits takes each digit that is in every combination of a cage or a run from
// the cells that see all its places there.
func requiredDigits(b *Board, s *subject) {
	var buffer [model.MaxSize]int
	for digit := range s.rule.narrow(b, b.domainsOf(s.cells)).All() {
		if places := b.appendPlaces(buffer[:0], s.cells, digit); len(places) > 0 && !b.skips(uint64(digit)) {
			b.strikeSeeing(1<<digit, places...)
			if b.owesStep() {
				b.record(&Step{Cells: slices.Clone(places), Digits: 1 << digit, Rules: []Citation{{s.index, s.cells}}, key: uint64(digit)})
				if b.trace.detailed {
					b.explainCage(b.trace.last(), s, func(set digits) bool { return !set.Has(digit) })
				}
				return
			}
		}
	}
}

// intersections are pointing and claiming candidates: a digit leaves the cells that see
// all its places in a house. Groups has the house and, if there is one, a group that
// holds the pattern and all that it rules out.
func intersections(b *Board, house *subject) {
	v := b.viewOf(house)
	// A digit needs another look only once its places in the house have changed.
	for rest := model.UpTo(b.Size) &^ v.confined; rest != 0; rest &= rest - 1 {
		digit := rest.Min()
		if b.skips(uint64(digit)) {
			continue
		}
		v.confined |= 1 << digit
		for i := 0; i < b.Words && v.places[digit] != 0; i++ {
			// Word by word, these are the cells outside the house that see every place.
			word := ^b.Houses[house.house].Set[i]
			for slots := v.places[digit]; slots != 0 && word != 0; slots &= slots - 1 {
				word &= b.Sees[house.cells[slots.Min()]][i]
			}
			for ; word != 0; word &= word - 1 {
				b.strike(i*64+bits.TrailingZeros64(word), 1<<digit)
			}
		}
		if b.owesStep() {
			places := pick(house.cells, v.places[digit])
			b.record(&Step{Cells: places, Digits: 1 << digit, Groups: b.appendCover([]int{house.index}, places), confined: 1, key: uint64(digit)})
			return
		}
	}
}

// appendCover appends a group, if there is one, with the cells and all that were just struck.
func (b *Board) appendCover(groups, cells []int) []int {
	for i := 0; i < len(b.Groups) && b.trace.detailed; i++ {
		outside := func(cell int) bool { return !slices.Contains(b.Groups[i].Cells, cell) }
		if !slices.ContainsFunc(cells, outside) && !slices.ContainsFunc(b.trace.struck, func(m Marks) bool { return outside(m.Cell) }) {
			return append(groups, i)
		}
	}
	return groups
}

// directPointing finds a digit whose places in a region lie in one line, and that has
// one place off that line in another region. Groups has those three.
func directPointing(b *Board, _ *subject) {
	views, crossings := b.refresh(b.regions), b.regionCrossings()
	for r := range views {
		for digit, slots := range views[r].places[:b.Size+1] {
			// With one place or none, it is a hidden single or already filled.
			if slots.Single() {
				continue
			}
			// If all the places share a line, it is the row or the column of the first.
			for _, line := range b.linesOf(b.regions[r].cells[slots.Min()]) {
				if slots&^crossings[r][line] == 0 && b.pointAlong(line, r, digit, views) {
					return
				}
			}
		}
	}
}

// pointAlong is given a region that has a digit only in one line. It places the digit wherever
// that leaves another region one place, and reports whether it recorded a step.
func (b *Board) pointAlong(line, region, digit int, views []houseView) bool {
	for other := range views {
		left, key := views[other].places[digit]&^b.crossings[other][line], uint64(region<<16|digit<<8|other)
		if left == 0 || !left.Single() || b.skips(key) {
			continue
		}
		cell := b.regions[other].cells[left.Min()]
		if !b.marks[cell].Has(digit) { // the views are as they were before this sweep
			continue
		}
		b.place(cell, digit)
		if b.owesStep() {
			pattern := pick(b.regions[region].cells, views[region].places[digit])
			groups := []int{b.regions[region].index, line, b.regions[other].index}
			b.record(&Step{Cells: pattern, Digits: 1 << digit, Groups: groups, confined: 3, key: key})
			return true
		}
	}
	return false
}

// regionCrossings returns, by region and line, the slots of the region that lie in the line.
func (g *geometry) regionCrossings() [][2 * model.MaxSize]digits {
	if g.crossings == nil {
		g.crossings = make([][2 * model.MaxSize]digits, len(g.regions))
		for r, region := range g.regions {
			for slot, cell := range region.cells {
				for _, line := range g.linesOf(cell) {
					g.crossings[r][line] |= 1 << slot
				}
			}
		}
	}
	return g.crossings
}

// linesOf returns the groups that are a cell's row and column.
func (g *geometry) linesOf(cell int) [2]int {
	row := int(uint32(cell) / uint32(g.Size))
	return [2]int{row, g.Size + cell - row*g.Size}
}
