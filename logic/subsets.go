package logic

import (
	"fmt"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// sizeOf returns the number of cells, digits or lines in a subset or a fish.
func sizeOf(t Technique) int {
	switch t {
	case DirectHiddenPair, NakedPair, HiddenPair, XWing:
		return 2
	case DirectHiddenTriplet, NakedTriplet, HiddenTriplet, Swordfish:
		return 3
	default:
		return 4
	}
}

// lockedSets yields each choice of size masks, none of them a single, that have
// only size members between them: the masks' indices, and their union. Naked
// sets, hidden sets and fish are this one pattern in three views of the board.
func lockedSets(masks *[10]board.Mask, size int) iter.Seq2[board.Mask, board.Mask] {
	return func(yield func(chosen, union board.Mask) bool) {
		var small board.Mask
		for i, mask := range masks {
			if n := mask.Len(); n >= 2 && n <= size {
				small |= board.Bit(i)
			}
		}
		extendLockedSet(masks, size, small, 0, 0, yield)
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

// marksBySlot returns the candidates of a unit's cells, but for those to skip.
func marksBySlot(b *board.Board, u board.Unit, skip sudoku.CellSet) (marks [10]board.Mask) {
	for slot := range 9 {
		if c := u.Cell(slot); !skip.Has(c) {
			marks[slot] = b.Marks[c]
		}
	}
	return marks
}

// nakedSets yields the steps in which n cells of a unit have only n digits
// between them, which the unit's other cells then cannot take.
func nakedSets(b *board.Board, t Technique) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for u := range board.Units {
			marks := marksBySlot(b, u, sudoku.CellSet{})
			for slots, digits := range lockedSets(&marks, sizeOf(t)) {
				cells := u.Pick(slots)
				victims := marksIn(b, u.Cells().Minus(cells), digits)
				if victims != nil && !yield(newStep(t, marksIn(b, cells, digits), u).eliminating(victims)) {
					return
				}
			}
		}
	}
}

// hiddenSets yields the steps in which n digits have only n cells of a unit
// between them, which then take no other digit.
func hiddenSets(b *board.Board, t Technique) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for u := range board.Units {
			for digits, slots := range lockedSets(&b.Spots[u], sizeOf(t)) {
				cells := u.Pick(slots)
				victims := marksIn(b, cells, ^digits)
				if victims != nil && !yield(newStep(t, marksIn(b, cells, digits), u).eliminating(victims)) {
					return
				}
			}
		}
	}
}

func findNakedSet(b *board.Board, t Technique) *Step  { return firstOf(nakedSets(b, t)) }
func findHiddenSet(b *board.Board, t Technique) *Step { return firstOf(hiddenSets(b, t)) }

func firstOf(steps iter.Seq[*Step]) *Step {
	for step := range steps {
		return step
	}
	return nil
}

// findDirectHiddenSet looks for a hidden set that leaves another digit one
// place in the same unit.
func findDirectHiddenSet(b *board.Board, t Technique) *Step {
	for u := range board.Units {
		for digits, slots := range lockedSets(&b.Spots[u], sizeOf(t)) {
			for digit, spots := range &b.Spots[u] {
				if left := spots &^ slots; left != spots && left.Single() {
					return newStep(t, marksIn(b, u.Pick(slots), digits), u).placing(u.Cell(left.First()), digit)
				}
			}
		}
	}
	return nil
}

func explainNakedSet(s *Step) string {
	return fmt.Sprintf("%s can hold only %s, and use up those digits in %v.",
		and(cellsOf(s.Because)), and(digitsOf(s.Because)), at(s.Units, 0))
}

func explainHiddenSet(s *Step) string {
	return fmt.Sprintf("In %v, the digits %s can go only in %s, and must fill those cells.",
		at(s.Units, 0), and(digitsOf(s.Because)), and(cellsOf(s.Because))) + explainUncovered(s)
}
