package logic

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A loopSearch walks from cell to cell through shared units, among the cells
// that can take both of two digits. A closed walk that has two cells or none in
// every unit is a deadly pattern.
type loopSearch struct {
	board  *board.Board
	digits board.Mask
	free   sudoku.CellSet // the cells that the walk may still enter
	path   []sudoku.Cell
	// visited holds the units of the path's even and of its odd cells, a bit for
	// each. The digits alternate, so a unit has room for one of either.
	visited [2]uint32
	best    *Step
}

func findUniqueLoop(b *board.Board, _ Technique) *Step {
	search := loopSearch{board: b, path: make([]sudoku.Cell, 0, 18)}
	var tried sudoku.CellSet
	for first := range b.WithMarks(2).All() {
		search.digits = b.Marks[first]
		low := search.digits.First()
		search.free = b.Where[low].Intersect(b.Where[(search.digits &^ board.Bit(low)).First()]).Minus(tried)
		search.enter(first, 0, 0)
		tried = tried.With(first)
	}
	return search.best
}

// enter extends the path to c. So far, guards of its cells have extras.
func (l *loopSearch) enter(c sudoku.Cell, guards int, extras board.Mask) {
	if extra := l.board.Marks[c] &^ l.digits; extra != 0 {
		guards, extras = guards+1, extras|extra
	}
	var units uint32
	for _, u := range board.UnitsOf(c) {
		units |= 1 << u
	}
	parity := len(l.path) % 2
	if guards > 2 && !extras.Single() || l.visited[parity]&units != 0 {
		return
	}
	l.path, l.free = append(l.path, c), l.free.Without(c)
	l.visited[parity] |= units
	if l.visited[0] == l.visited[1] {
		l.consider()
	} else {
		for next := range l.free.Intersect(c.Peers()).All() {
			l.enter(next, guards, extras)
		}
	}
	l.visited[parity] &^= units
	l.path, l.free = l.path[:len(l.path)-1], l.free.With(c)
}

func loopScore(cells int) score {
	if cells >= 10 {
		return 50
	}
	return techniques[UniqueLoop].base + score(cells-4)/2
}

// consider keeps the closed path's easiest step, if that is the best so far.
func (l *loopSearch) consider() {
	value := loopScore(len(l.path))
	if l.best != nil && l.best.score() < value {
		return
	}
	p := deadlyPattern{board: l.board, technique: UniqueLoop}
	for _, c := range l.path {
		p.pairs = append(p.pairs, marksIn(l.board, sudoku.CellSet{}.With(c), l.digits)...)
		if p.extras[c] = l.board.Marks[c] &^ l.digits; p.extras[c] != 0 {
			p.guards = p.guards.With(c)
		}
	}
	l.keep(p.loneGuard(value))
	l.keep(p.loneExtra(value))
	l.keep(p.lockedDigit(value))
	if p.guards.Len() == 2 {
		for size := 2; size <= largestLoopSet; size++ {
			l.keep(p.nakedSet(size, value+score(size-1)))
			l.keep(l.hiddenSet(&p, size, value+score(size-1)))
		}
	}
}

// largestLoopSet bounds a type 3 set. A larger naked set leaves a smaller hidden
// one in the rest of its unit, and the other way round.
const largestLoopSet = 4

func (l *loopSearch) keep(step *Step) {
	if step != nil && (l.best == nil || step.Score < l.best.Score || step.Score == l.best.Score && step.Variant < l.best.Variant) {
		l.best = step
	}
}

// hiddenSet is the hidden form of type 3. The two guards have room for only one
// of the loop's digits, and so act as one place for them. With size-2 more
// digits, those form a hidden set.
func (l *loopSearch) hiddenSet(p *deadlyPattern, size int, value score) *Step {
	const guardSlot = 9
	for _, u := range p.sharedUnits() {
		var spots [10]board.Mask
		for slot := range 9 {
			c, seat := u.Cell(slot), slot
			if p.guards.Has(c) {
				seat = guardSlot
			}
			for digit := range (l.board.Marks[c] &^ p.allExtras()).All() {
				spots[digit] |= board.Bit(seat)
			}
		}
		for digits, slots := range lockedSets(&spots, size) {
			if digits&l.digits != l.digits {
				continue
			}
			helpers := u.Pick(slots &^ board.Bit(guardSlot))
			if step := p.step(3, value, marksIn(l.board, helpers, ^digits), marksIn(l.board, helpers, digits), u); step != nil {
				return step
			}
		}
	}
	return nil
}
