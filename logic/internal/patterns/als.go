package patterns

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// An almostLocked set is cells of a unit that have one digit more than there are
// cells. Without any one of its digits, it uses all the others.
type almostLocked struct {
	group
	seeing board.Candidates // those outside it that see all its places for their digit
}

// almostLockedSets lists them with the smallest first.
func almostLockedSets(b *board.Board) []almostLocked {
	var groups, found []group
	for u := range board.Units {
		groups = appendGroups(groups[:0], b, u.Cells())
		for _, g := range groups {
			if g.digits.Len() == g.cells.Len()+1 && firstUnitOf(g.cells) == u {
				found = append(found, g)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b group) int { return cmp.Compare(a.cells.Len(), b.cells.Len()) })
	sets := make([]almostLocked, len(found))
	for i, g := range found {
		sets[i].group = g
		for digit := range g.digits.All() {
			sets[i].seeing[digit] = board.SeeingAll(b.Where[digit].Intersect(g.cells)).Intersect(b.Where[digit])
		}
	}
	return sets
}

func firstUnitOf(cells sudoku.CellSet) board.Unit {
	for _, u := range board.UnitsOf(cells.First()) {
		if cells.Minus(u.Cells()).Empty() {
			return u
		}
	}
	return board.NoUnit
}

// restricted returns the digits that both sets have and only one can use, since all
// their places see each other.
func restricted(b *board.Board, one, other *almostLocked) (digits board.Mask) {
	for digit := range (one.digits & other.digits).All() {
		if b.Where[digit].Intersect(other.cells).Minus(one.seeing[digit]).Empty() {
			digits |= board.Bit(digit)
		}
	}
	return digits
}

// sharedVictims returns those of digits that have a candidate which sees all their
// places in both sets.
func sharedVictims(one, other *almostLocked, digits board.Mask) (losing board.Mask) {
	for digit := range (one.digits & other.digits & digits).All() {
		if !one.seeing[digit].Intersect(other.seeing[digit]).Empty() {
			losing |= board.Bit(digit)
		}
	}
	return losing
}

func (a *almostLocked) victims(digits board.Mask) board.Candidates {
	return a.seeing.Intersect(board.Cross(board.SeeingAny(a.cells), digits))
}

// setsStep lists the sets in Groups. Because begins with a candidate of each digit
// that links them.
func setsStep(s *deduction.Search, victims board.Candidates, links []int, sets ...*almostLocked) *deduction.Step {
	step := s.Step(nil).Eliminating(victims.List())
	var cells sudoku.CellSet
	for _, set := range sets {
		step.Groups, cells = append(step.Groups, set.cells), cells.Union(set.cells)
	}
	for _, digit := range links {
		step.Because = append(step.Because, board.Candidate{Cell: s.Board.Where[digit].Intersect(sets[1].cells).First(), Digit: digit})
	}
	rest := board.Cross(cells, board.AllDigits).Intersect(s.Board.Where).Minus(board.SetOf(step.Because))
	step.Because = append(step.Because, rest.List()...)
	return step
}

// ALSXZs finds two almost locked sets with a restricted digit. One set lacks it, and
// so uses any other digit that they share: type 1. With two restricted digits, type 2,
// each set has one of them, and uses all its other digits.
func ALSXZs(s *deduction.Search) {
	b := &s.Board
	sets := almostLockedSets(b)
	for j := range sets {
		for i := range j {
			one, other := &sets[i], &sets[j]
			if shared := one.digits & other.digits; shared&(shared-1) == 0 || !one.cells.Intersect(other.cells).Empty() {
				continue
			}
			links := restricted(b, one, other)
			var victims board.Candidates
			switch {
			case links.Len() == 1 && sharedVictims(one, other, ^links) != 0:
				victims = one.victims(^links).Intersect(other.seeing)
			case links.Len() == 2 && firstUnitOf(one.cells.Union(other.cells)) == board.NoUnit: // in one unit, a naked set
				victims = one.seeing.Intersect(other.seeing).Union(one.victims(^links)).Union(other.victims(^links))
			default:
				continue
			}
			if !victims.Empty() && s.Err() == nil {
				step := setsStep(s, victims, slices.Collect(links.All()), one, other)
				step.Variant = links.Len()
				s.Report(step)
			}
		}
		if s.Err() != nil {
			return
		}
	}
}

// ALSXYWings finds a pivot set with a restricted digit to each of two wings, a
// different one to each. The pivot uses one of the two, so a wing lacks its own and uses
// any other digit that the wings share. They are a chain of three sets, so only the
// smallest to each conclusion is reported. Groups holds the pivot between its wings.
func ALSXYWings(s *deduction.Search) {
	sets := almostLockedSets(&s.Board)
	w := setWingSearch{index: map[board.Candidates]int{}}
	var arms []arm
	for i := range sets {
		pivot := &sets[i]
		arms = arms[:0]
		for j := range sets {
			for digit := range restricted(&s.Board, pivot, &sets[j]).All() {
				arms = append(arms, arm{&sets[j], digit})
			}
		}
		for j, left := range arms {
			if s.Err() != nil {
				return
			}
			for _, right := range arms[j+1:] {
				w.try(pivot, left, right)
			}
		}
	}
	slices.SortStableFunc(w.smallest, func(a, b setWing) int { return cmp.Compare(a.size, b.size) })
	for i := 0; i < len(w.smallest) && s.Err() == nil; i++ {
		wing := &w.smallest[i]
		s.Report(setsStep(s, wing.victims, []int{wing.left.link, wing.right.link}, wing.left.almostLocked, wing.pivot, wing.right.almostLocked))
	}
}

// An arm is a wing, and its restricted digit with the pivot.
type arm struct {
	*almostLocked
	link int
}

type setWing struct {
	pivot       *almostLocked
	left, right arm
	size        int
	victims     board.Candidates
}

type setWingSearch struct {
	smallest []setWing
	index    map[board.Candidates]int // into smallest, by its victims
}

func (w *setWingSearch) try(pivot *almostLocked, left, right arm) {
	if left.link == right.link || left.almostLocked == right.almostLocked {
		return
	}
	digits := sharedVictims(left.almostLocked, right.almostLocked, ^(board.Bit(left.link) | board.Bit(right.link)))
	if digits == 0 {
		return
	}
	wing := setWing{pivot: pivot, left: left, right: right, size: pivot.cells.Len() + left.cells.Len() + right.cells.Len()}
	for digit := range digits.All() {
		wing.victims[digit] = left.seeing[digit].Intersect(right.seeing[digit])
	}
	if at, known := w.index[wing.victims]; !known {
		w.index[wing.victims], w.smallest = len(w.smallest), append(w.smallest, wing)
	} else if wing.size < w.smallest[at].size {
		w.smallest[at] = wing
	}
}
