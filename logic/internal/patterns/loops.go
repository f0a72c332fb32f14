package patterns

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A loopSearch walks from cell to cell through shared units, among the cells
// that can take both of two digits. A closed walk that has two cells or none in
// every unit is a deadly pattern.
type loopSearch struct {
	search *deduction.Search
	board  *board.Board
	digits board.Mask
	free   sudoku.CellSet // the cells that the walk may still enter
	path   []sudoku.Cell
	// visited holds the units of the path's even and of its odd cells, a bit for
	// each. The digits alternate, so a unit has room for one of either.
	visited [2]uint32
	closed  []sudoku.CellSet // the loops so far, which can be walked in several orders
}

// Loops finds the unique loops in which every cell still has both digits.
func Loops(s *deduction.Search) {
	b := &s.Board
	l := loopSearch{search: s, board: b, path: make([]sudoku.Cell, 0, 18)}
	var tried sudoku.CellSet
	for first := range b.WithMarks(2).All() {
		if s.Err() != nil {
			return
		}
		l.digits, l.closed = b.Marks[first], l.closed[:0]
		low := l.digits.First()
		l.free = b.Where[low].Intersect(b.Where[(l.digits &^ board.Bit(low)).First()]).Minus(tried)
		l.free = withPartners(l.free, first)
		if l.free.Has(first) {
			l.enter(first, 0, 0)
		}
		tried = tried.With(first)
	}
}

// withPartners drops the cells that are alone in one of their units, and so in no loop,
// until there is none or needed is gone.
func withPartners(cells sudoku.CellSet, needed sudoku.Cell) sudoku.CellSet {
	for before := (sudoku.CellSet{}); cells != before && cells.Has(needed); {
		before = cells
		var once, twice uint32
		for c := range before.All() {
			once, twice = once|unitBits(c), twice|once&unitBits(c)
		}
		for c := range before.All() {
			if unitBits(c)&^twice != 0 {
				cells = cells.Without(c)
			}
		}
	}
	return cells
}

func unitBits(c sudoku.Cell) uint32 {
	seats := board.Seats(c)
	return 1<<(seats[0].Unit&31) | 1<<(seats[1].Unit&31) | 1<<(seats[2].Unit&31)
}

// enter extends the path to c. So far, guards of its cells have extras.
func (l *loopSearch) enter(c sudoku.Cell, guards int, extras board.Mask) {
	if extra := l.board.Marks[c] &^ l.digits; extra != 0 {
		guards, extras = guards+1, extras|extra
	}
	units, parity := unitBits(c), len(l.path)%2
	if guards > 2 && !extras.Single() || l.visited[parity]&units != 0 {
		return
	}
	l.path, l.free = append(l.path, c), l.free.Without(c)
	l.visited[parity] |= units
	if l.visited[0] == l.visited[1] {
		if !slices.Contains(l.closed, l.free) {
			l.closed = append(l.closed, l.free)
			reportLoop(l.search, l.path, l.digits)
		}
	} else {
		for next := range l.free.Intersect(c.Peers()).All() {
			l.enter(next, guards, extras)
		}
	}
	l.visited[parity] &^= units
	l.path, l.free = l.path[:len(l.path)-1], l.free.With(c)
}

// loopBonus makes 4.5, 4.6 and 4.7 of 4, 6 and 8 cells, and 5.0 of more.
func loopBonus(cells int) deduction.Score {
	if cells >= 10 {
		return 5
	}
	return deduction.Score(cells-4) / 2
}

// largestLoopSet bounds a type 3 set. A larger naked set leaves a smaller hidden
// one in the rest of its unit, and the other way round.
const largestLoopSet = 4

// reportLoop reports every type of step that a loop on two digits allows.
func reportLoop(s *deduction.Search, cells []sudoku.Cell, digits board.Mask) {
	p := deadlyPattern{search: s, board: &s.Board, cells: cells}
	for _, c := range cells {
		p.extras[c] = p.board.Marks[c] &^ digits
		if p.extras[c] != 0 {
			p.guards = p.guards.With(c)
		}
	}
	bonus := loopBonus(len(cells))
	p.loneGuard(bonus)
	p.loneExtra(bonus)
	p.lockedDigit(bonus)
	for size := 2; p.guards.Len() == 2 && size <= largestLoopSet; size++ {
		p.nakedSet(size, bonus+deduction.Score(size-1))
		p.hiddenSet(digits, size, bonus+deduction.Score(size-1))
	}
}

// hiddenSet is the hidden form of type 3. The two guards have room for only one
// of the loop's digits, and so act as one place for them. With size-2 more
// digits, those form a hidden set.
func (p *deadlyPattern) hiddenSet(pair board.Mask, size int, bonus deduction.Score) {
	for _, u := range p.sharedUnits() {
		var spots [10]board.Mask
		for slot := range 9 {
			c, seat := u.Cell(slot), slot
			if p.guards.Has(c) {
				seat = guardSlot
			}
			for digit := range (p.board.Marks[c] &^ p.allExtras()).All() {
				spots[digit] |= board.Bit(seat)
			}
		}
		for digits, slots := range lockedSets(&spots, size) {
			if digits&pair == pair {
				helpers := u.Pick(slots &^ board.Bit(guardSlot))
				p.report(3, bonus, p.board.List(helpers, ^digits), p.board.List(helpers, digits), u)
			}
		}
	}
}

// LoopPremises are the further extras that would spoil a step's type, and the
// premises of its subset or locked digit.
func LoopPremises(step *deduction.Step) board.Candidates {
	parts := step.Loop()
	cells, pair := board.Span(parts.Pairs)
	guards, extras := board.Span(parts.Extras)
	_, helperDigits := board.Span(parts.Helpers)
	var forbidden board.Mask // in a guard; types 1 and 4 allow it anything
	switch {
	case parts.Hidden:
		forbidden = helperDigits &^ pair
	case step.Variant == 2 || step.Variant == 3:
		forbidden = ^(pair | extras | helperDigits)
	}
	return board.Cross(cells.Minus(guards), ^pair).Union(board.Cross(guards, forbidden)).Union(deadlyPremises(step, parts))
}
