package patterns

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A deadlyPattern is a set of empty cells with two digits for each, such that
// every unit has each digit in two of the cells or in none. If the solution took
// one of the two in every cell, taking the other would be a second solution of
// the puzzle. So some cell takes an extra: a candidate besides its two.
//
// The argument needs only that no cell is a clue. It holds whatever a player
// has entered or ruled out.
type deadlyPattern struct {
	search *deduction.Search
	board  *board.Board
	cells  []sudoku.Cell
	guards sudoku.CellSet // the cells with extras
	extras [81]board.Mask
}

// report lists in Because each cell's pair, then the extras, then any helpers: the
// cells of a type 3 subset. The bonus is added to the technique's base score.
func (p *deadlyPattern) report(variant int, bonus deduction.Score, victims, helpers []board.Candidate, units ...board.Unit) {
	if len(victims) == 0 {
		return
	}
	var because []board.Candidate
	for _, c := range p.cells {
		because = append(because, p.board.ListCell(c, ^p.extras[c])...)
	}
	for c := range p.guards.All() {
		because = append(because, p.board.ListCell(c, p.extras[c])...)
	}
	step := p.search.Step(append(because, helpers...), units...).Eliminating(victims)
	step.Variant, step.Score = variant, step.Score+bonus
	p.search.Report(step)
}

func (p *deadlyPattern) allExtras() (digits board.Mask) {
	for c := range p.guards.All() {
		digits |= p.extras[c]
	}
	return digits
}

// sharedUnits returns the units that hold every guard.
func (p *deadlyPattern) sharedUnits() (units []board.Unit) {
	for _, u := range board.UnitsOf(p.guards.First()) {
		if p.guards.Minus(u.Cells()).Empty() {
			units = append(units, u)
		}
	}
	return units
}

// loneGuard is type 1: the only cell with extras takes one of them.
func (p *deadlyPattern) loneGuard(bonus deduction.Score) {
	if p.guards.Len() == 1 {
		p.report(1, bonus, p.board.List(p.guards, ^p.allExtras()), nil)
	}
}

// loneExtra is type 2: the only extra digit leaves the cells that see every guard.
func (p *deadlyPattern) loneExtra(bonus deduction.Score) {
	if p.guards.Len() > 1 && p.allExtras().Single() {
		p.report(2, bonus, p.board.List(board.SeeingAll(p.guards), p.allExtras()), nil)
	}
}

// guardSlot is the tenth slot of a unit, in which type 3 seats all its guards.
const guardSlot = 9

// nakedSet is type 3: guards in one unit act as one cell that holds the extras,
// and form a naked set with size-1 other cells.
func (p *deadlyPattern) nakedSet(size int, bonus deduction.Score) {
	for _, u := range p.sharedUnits() {
		marks := marksBySlot(p.board, u, p.guards)
		marks[guardSlot] = p.allExtras()
		for slots, digits := range lockedSets(&marks, size) {
			if slots.Has(guardSlot) {
				helpers := u.Pick(slots &^ board.Bit(guardSlot))
				p.report(3, bonus, p.board.List(u.Cells().Minus(helpers).Minus(p.guards), digits), p.board.List(helpers, digits), u)
				set := helpers.Union(p.guards)
				if box, locked := lockedInBox(p.board, u, set, digits); locked {
					p.report(3, bonus, p.board.List(box.Cells().Union(u.Cells()).Minus(set), digits), p.board.List(helpers, digits), box, u)
				}
			}
		}
	}
}

// lockedDigit is type 4: two guards are a unit's only places for a digit of both
// their pairs. One takes that digit and the other an extra.
func (p *deadlyPattern) lockedDigit(bonus deduction.Score) {
	if p.guards.Len() != 2 {
		return
	}
	first, second := p.guards.First(), p.guards.Without(p.guards.First()).First()
	pair := func(c sudoku.Cell) board.Mask { return p.board.Marks[c] &^ p.extras[c] }
	for _, u := range p.sharedUnits() {
		for digit := range (pair(first) & pair(second)).All() {
			if p.board.Spots[u][digit].Len() == 2 {
				rest := func(c sudoku.Cell) []board.Candidate { return p.board.ListCell(c, pair(c)&^board.Bit(digit)) }
				p.report(4, bonus, append(rest(first), rest(second)...), nil, u)
			}
		}
	}
}

// deadlyPremises are what a type leans on beside the pattern's own cells.
func deadlyPremises(step *deduction.Step, parts deduction.Deadly) board.Candidates {
	guards, _ := board.Span(parts.Extras)
	helpers, helperDigits := board.Span(parts.Helpers)
	_, extras := board.Span(parts.Extras)
	switch {
	case step.Variant == 4:
		return board.Cross(step.Units[0].Cells().Minus(guards), board.Bit(parts.Locked))
	case parts.Hidden:
		_, pair := board.Span(parts.Pairs)
		return board.Cross(step.Units[0].Cells().Minus(guards).Minus(helpers), pair|helperDigits)
	default:
		return board.Cross(helpers, ^(helperDigits | extras))
	}
}
