package deduce

import "github.com/sudoku/sudoku/variant/internal/model"

func lastCell(b *Board, house *subject) {
	if lacking := model.UpTo(b.Size) &^ b.held(house.cells); lacking != 0 && lacking.Single() {
		hiddenSingles(b, house)
	}
}

// hiddenSingles places the digits that have one place in a house.
func hiddenSingles(b *Board, house *subject) {
	var once, twice digits
	marks := b.marks
	for _, cell := range house.cells {
		twice |= once & marks[cell]
		once |= marks[cell]
	}
	if b.supposing {
		if homeless := model.UpTo(b.Size) &^ once &^ b.held(house.cells); homeless != 0 {
			if b.fail(); b.owesStep() {
				b.record(&Step{Digits: homeless & -homeless, Groups: []int{house.index}, confined: 1})
			}
			return
		}
	}
	if once == twice {
		return
	}
	for i, cell := range house.cells {
		single := marks[cell] &^ twice
		if single == 0 || b.skips(uint64(i+1)) {
			continue
		}
		if b.place(cell, single.Min()); b.owesStep() {
			b.record(&Step{Cells: []int{cell}, Groups: []int{house.index}, confined: 1, key: uint64(i + 1)})
			return
		}
	}
}

func nakedSingle(b *Board, s *subject) {
	switch cell := s.index; {
	case b.filled[cell] != 0 || !b.marks[cell].Single():
		return
	case b.marks[cell] == 0:
		b.fail()
	default:
		b.place(cell, b.marks[cell].Min())
	}
	if b.owesStep() {
		b.record(&Step{Cells: []int{s.index}})
	}
}
