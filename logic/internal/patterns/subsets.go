package patterns

import (
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// lockedSets yields each choice of size masks, none of them a single, that have
// only size members between them: the masks' indices, and their union. Naked
// sets, hidden sets and fish are this one pattern in three views of the board.
func lockedSets(masks *[10]board.Mask, size int) iter.Seq2[board.Mask, board.Mask] {
	return func(yield func(chosen, union board.Mask) bool) {
		var small board.Mask
		sizes := 1<<(size+1) - 1<<2 // bit n: a mask may have n members
		for i, mask := range masks {
			small |= board.Mask(sizes>>(mask.Len()&15)&1) << i
		}
		if small.Len() >= size {
			extendLockedSet(masks, size, small, 0, 0, yield)
		}
	}
}

func extendLockedSet(masks *[10]board.Mask, size int, rest, chosen, union board.Mask, yield func(chosen, union board.Mask) bool) bool {
	missing := size - chosen.Len()
	if missing == 0 {
		return union.Len() < size || yield(chosen, union)
	}
	for rest.Len() >= missing {
		i := rest.First()
		rest &^= board.Bit(i)
		if wider := union | masks[i]; wider.Len() <= size && !extendLockedSet(masks, size, rest, chosen|board.Bit(i), wider, yield) {
			return false
		}
	}
	return true
}

func unsettledUnits(s *deduction.Search) iter.Seq[board.Unit] {
	return func(yield func(board.Unit) bool) {
		for u := range board.Units {
			if !s.Settled.Covers(u.Cells()) && !yield(u) {
				return
			}
		}
	}
}

// marksBySlot returns the candidates of a unit's cells, but for those to skip.
func marksBySlot(b *board.Board, u board.Unit, skip sudoku.CellSet) (marks [10]board.Mask) {
	for slot := range 9 {
		if c := u.Cell(slot); !skip.Has(c) {
			marks[slot] = b.Marks[c]
		}
	}
	return marks
}

// NakedSets are n cells of a unit that have only n digits between them, which
// the unit's other cells then cannot take.
type NakedSets int

// Find is their Finder.
func (n NakedSets) Find(s *deduction.Search) {
	b := &s.Board
	for u := range unsettledUnits(s) {
		marks := marksBySlot(b, u, sudoku.CellSet{})
		for slots, digits := range lockedSets(&marks, int(n)) {
			cells := u.Pick(slots)
			victims := b.List(u.Cells().Minus(cells), digits)
			if victims != nil && !s.Report(s.Step(b.List(cells, digits), u).Eliminating(victims)) {
				return
			}
			if box, locked := lockedInBox(b, u, cells, digits); locked {
				s.Report(s.Step(b.List(cells, digits), box, u).Eliminating(b.List(box.Cells().Union(u.Cells()).Minus(cells), digits)))
			}
		}
	}
}

// lockedInBox reports whether a naked set of a line also lies in a box, and each of
// the two has victims of its own. Players take those as one step, so that is an
// instance too, after those of each unit.
func lockedInBox(b *board.Board, line board.Unit, cells sudoku.CellSet, digits board.Mask) (box board.Unit, locked bool) {
	box = board.UnitsOf(cells.First())[0]
	if !cells.Minus(box.Cells()).Empty() {
		return box, false
	}
	holders := b.Holding(digits)
	return box, !holders.Intersect(line.Cells()).Minus(box.Cells()).Empty() && !holders.Intersect(box.Cells()).Minus(line.Cells()).Empty()
}

// NakedPremises are the other digits in the cells of a naked set or single.
func NakedPremises(step *deduction.Step) board.Candidates {
	cells, digits := board.Span(step.Because)
	return board.Cross(cells, ^digits)
}

// HiddenSets are n digits that have only n cells of a unit between them, which
// then take no other digit.
type HiddenSets int

// Find is their Finder.
func (n HiddenSets) Find(s *deduction.Search) {
	b := &s.Board
	for u := range unsettledUnits(s) {
		for digits, slots := range lockedSets(&b.Spots[u], int(n)) {
			cells := u.Pick(slots)
			victims := b.List(cells, ^digits)
			if victims != nil && !s.Report(s.Step(b.List(cells, digits), u).Eliminating(victims)) {
				return
			}
		}
	}
}

// DirectHiddenSets are those that leave another digit one place in the same unit.
type DirectHiddenSets int

// Find is their Finder.
func (n DirectHiddenSets) Find(s *deduction.Search) {
	b := &s.Board
	for u := range unsettledUnits(s) {
		for digits, slots := range lockedSets(&b.Spots[u], int(n)) {
			for digit, spots := range &b.Spots[u] {
				left := spots &^ slots
				if left != spots && left.Single() && !s.Report(s.Step(b.List(u.Pick(slots), digits), u).Placing(u.Cell(left.First()), digit)) {
					return
				}
			}
		}
	}
}

// HiddenPremises are the other places in the unit for the digits of a hidden set
// or single, and for the digit that a direct step uncovers.
func HiddenPremises(step *deduction.Step) board.Candidates {
	cells, digits := board.Span(step.Because)
	_, placed := board.Span(step.Place)
	return board.Cross(step.Units[0].Cells().Minus(cells), digits|placed).Minus(board.SetOf(step.Place))
}
