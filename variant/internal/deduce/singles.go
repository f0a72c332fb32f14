package deduce

import "github.com/sudoku/sudoku/variant/internal/model"

// lastCell fills the one empty cell of a house, which is the plainest hidden single.
func lastCell(b *Board, house *subject) {
	if lacking := model.UpTo(b.Size) &^ b.held(house.cells); lacking != 0 && lacking.Single() {
		hiddenSingles(b, house)
	}
}

// tally returns the digits that have a place among some cells, and those that have several.
func (b *Board) tally(cells []int) (once, twice digits) {
	marks := b.marks
	// This adds up the places of all digits at once, with a counter that stops at two.
	for _, cell := range cells {
		twice |= once & marks[cell]
		once |= marks[cell]
	}
	return once, twice
}

// hiddenSingles places the digits that have one place in a house. Under a supposition, a digit with no
// place is a fault.
func hiddenSingles(b *Board, house *subject) {
	marks := b.marks
	once, twice := b.tally(house.cells)
	if b.supposing {
		if homeless := model.UpTo(b.Size) &^ once &^ b.held(house.cells); homeless != 0 {
			b.fail()
			if b.owesStep() {
				b.record(&Step{Digits: homeless & -homeless, Groups: []int{house.index}, confined: 1})
			}
			return
		}
	}
	// Every digit with a place has several.
	if once == twice {
		return
	}
	for i, cell := range house.cells {
		single := marks[cell] &^ twice
		if single == 0 || b.skips(uint64(i+1)) {
			continue
		}
		b.place(cell, single.Min())
		if b.owesStep() {
			b.record(&Step{Cells: []int{cell}, Groups: []int{house.index}, confined: 1, key: uint64(i + 1)})
			return
		}
	}
}

// singlesAround looks in a cell's region, row and column until it is filled.
func (b *Board) singlesAround(cell int) {
	if region := b.region[cell]; region != 0 {
		hiddenSingles(b, &b.regions[region-1])
	}
	for _, line := range b.linesOf(cell) {
		if b.filled[cell] == 0 {
			hiddenSingles(b, &b.lines[line])
		}
	}
}

// nakedSingles places the digit of each cell that has one candidate. A cell with none is a fault.
func nakedSingles(b *Board, _ *subject) {
	for cell, marks := range b.marks {
		if !marks.Single() || b.filled[cell] != 0 || b.skips(uint64(cell)) {
			continue
		}
		if marks == 0 {
			b.fail()
		} else {
			b.place(cell, marks.Min())
		}
		if b.owesStep() {
			b.record(&Step{Cells: []int{cell}, key: uint64(cell)})
			return
		}
	}
}
