package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// candidatesIn returns the digits that some open cell may take.
func (b *Board) candidatesIn(cells []int) (set digits) {
	for _, cell := range cells {
		set |= b.marks[cell]
	}
	return set
}

// appendPlaces appends the cells that have a candidate.
func (b *Board) appendPlaces(places, cells []int, digit int) []int {
	for _, cell := range cells {
		if b.marks[cell].Has(digit) {
			places = append(places, cell)
		}
	}
	return places
}

// confine takes each of the digits that a subject must hold from the cells that see
// all its places there. It returns a step, if one is owed.
func (b *Board) confine(s *subject, required digits) *Step {
	var room [model.MaxSize]int
	for digit := range required.All() {
		if places := b.appendPlaces(room[:0], s.cells, digit); len(places) > 0 && !b.skips(uint64(digit)) {
			if b.strikeSeeing(1<<digit, places...); b.owesStep() {
				return &Step{Cells: slices.Clone(places), Digits: 1 << digit, key: uint64(digit)}
			}
		}
	}
	return nil
}

// intersections are pointing and claiming candidates. Groups has the house and, if
// there is one, a group that holds the pattern and all that it rules out.
func intersections(b *Board, house *subject) {
	if step := b.confine(house, b.candidatesIn(house.cells)); step != nil {
		step.Groups, step.confined = b.appendCover([]int{house.index}, step.Cells), 1
		b.record(step)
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
func directPointing(b *Board, region *subject) {
	var room [model.MaxSize]int
	for digit := range b.candidatesIn(region.cells).All() {
		places := b.appendPlaces(room[:0], region.cells, digit)
		if len(places) < 2 {
			continue
		}
		for _, line := range b.linesOf(places[0]) {
			offLine := func(cell int) bool { return b.linesOf(cell)[line/b.Size] != line }
			if slices.ContainsFunc(places, offLine) {
				continue
			}
			for i := range b.regions {
				var rest [model.MaxSize]int
				other, key := &b.regions[i], uint64(digit<<8|i)
				left := slices.DeleteFunc(b.appendPlaces(rest[:0], other.cells, digit), func(cell int) bool { return !offLine(cell) })
				if len(left) != 1 || other.index == region.index || b.skips(key) {
					continue
				}
				if b.place(left[0], digit); b.owesStep() {
					b.record(&Step{Cells: slices.Clone(places), Digits: 1 << digit, Groups: []int{region.index, line, other.index}, confined: 3, key: key})
					return
				}
			}
		}
	}
}

// linesOf returns the groups that are a cell's row and column.
func (g *geometry) linesOf(cell int) [2]int {
	row := int(uint32(cell) / uint32(g.Size))
	return [2]int{row, g.Size + cell - row*g.Size}
}
