package deduce

import "github.com/sudoku/sudoku/variant/internal/model"

// A view has a mask for each slot of a group, or for each digit. A slot is a cell's
// place in the group's list.
type view [model.MaxSize + 1]digits

// A houseView is a house transposed: where the board has the digits of each cell, it has the places of
// each digit. Hidden sets, fish and locked candidates read that.
type houseView struct {
	places view                  // by digit: its slots
	marks  [model.MaxSize]digits // by slot: the candidates that places was made from

	// confined has the digits whose places intersections has dealt with.
	confined digits
}

// viewOf brings a house's view up to date, at a cost that grows with the changes alone.
func (b *Board) viewOf(house *subject) *houseView {
	if b.views == nil {
		b.views = make([]houseView, len(b.houses))
	}
	v, marks := &b.views[house.house], b.marks
	// Each candidate that has come or gone flips one bit of the transpose.
	for slot, cell := range house.cells {
		if changed := v.marks[slot] ^ marks[cell]; changed != 0 {
			v.marks[slot] = marks[cell]
			v.confined &^= changed
			for ; changed != 0; changed &= changed - 1 {
				v.places[changed.Min()] ^= 1 << (slot & 31)
			}
		}
	}
	return v
}

// refresh brings the views of some houses up to date, and returns them.
func (b *Board) refresh(houses []subject) []houseView {
	for i := range houses {
		b.viewOf(&houses[i])
	}
	if len(houses) == 0 {
		return nil
	}
	return b.views[houses[0].house:][:len(houses)]
}
