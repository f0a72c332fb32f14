package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A deadlyPattern is a set of empty cells with two digits for each, such that
// every unit has each digit in two of the cells or in none. If the solution took
// one of the two in every cell, taking the other would be a second solution of
// the puzzle. So some cell takes an extra: a candidate besides its two.
//
// The argument needs only that no cell is a clue. It holds whatever a player
// has entered or ruled out.
type deadlyPattern struct {
	board     *board.Board
	technique Technique
	pairs     []Candidate    // two for each cell
	guards    sudoku.CellSet // the cells with extras
	extras    [81]board.Mask
}

// step lists in Because the pairs, then the extras, then any helpers: the
// cells of a type 3 subset.
func (p *deadlyPattern) step(variant int, value score, victims, helpers []Candidate, units ...board.Unit) *Step {
	if len(victims) == 0 {
		return nil
	}
	because := slices.Clone(p.pairs)
	for c := range p.guards.All() {
		because = append(because, marksIn(p.board, sudoku.CellSet{}.With(c), p.extras[c])...)
	}
	step := newStep(p.technique, append(because, helpers...), units...).scoring(value).eliminating(victims)
	step.Variant = variant
	return step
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
func (p *deadlyPattern) loneGuard(value score) *Step {
	if p.guards.Len() != 1 {
		return nil
	}
	return p.step(1, value, marksIn(p.board, p.guards, ^p.allExtras()), nil)
}

// loneExtra is type 2: the only extra digit leaves the cells that see every guard.
func (p *deadlyPattern) loneExtra(value score) *Step {
	if !p.allExtras().Single() {
		return nil
	}
	return p.step(2, value, marksIn(p.board, board.SeeingAll(p.guards), p.allExtras()), nil)
}

// nakedSet is type 3: guards in one unit act as one cell that holds the extras,
// and form a naked set with size-1 other cells.
func (p *deadlyPattern) nakedSet(size int, value score) *Step {
	const guardSlot = 9
	for _, u := range p.sharedUnits() {
		marks := marksBySlot(p.board, u, p.guards)
		marks[guardSlot] = p.allExtras()
		for slots, digits := range lockedSets(&marks, size) {
			if !slots.Has(guardSlot) {
				continue
			}
			helpers := u.Pick(slots &^ board.Bit(guardSlot))
			victims := marksIn(p.board, u.Cells().Minus(helpers).Minus(p.guards), digits)
			if step := p.step(3, value, victims, marksIn(p.board, helpers, digits), u); step != nil {
				return step
			}
		}
	}
	return nil
}

// lockedDigit is type 4: two guards are a unit's only places for a digit of both
// their pairs. One takes that digit and the other an extra.
func (p *deadlyPattern) lockedDigit(value score) *Step {
	if p.guards.Len() != 2 {
		return nil
	}
	first, second := p.guards.First(), p.guards.Without(p.guards.First()).First()
	pair := func(c sudoku.Cell) board.Mask { return p.board.Marks[c] &^ p.extras[c] }
	for _, u := range p.sharedUnits() {
		for digit := range (pair(first) & pair(second)).All() {
			if p.board.Spots[u][digit].Len() == 2 {
				rest := func(c sudoku.Cell) []Candidate {
					return marksIn(p.board, sudoku.CellSet{}.With(c), pair(c)&^board.Bit(digit))
				}
				return p.step(4, value, append(rest(first), rest(second)...), nil, u)
			}
		}
	}
	return nil
}

// splitDeadly undoes the layout of [deadlyPattern.step].
func splitDeadly(because []Candidate) (pairs, extras, helpers []Candidate) {
	var cells []sudoku.Cell
	for len(because) >= 2 && !slices.Contains(cells, because[0].Cell) {
		cells, pairs, because = append(cells, because[0].Cell), append(pairs, because[:2]...), because[2:]
	}
	for len(because) > 0 && slices.Contains(cells, because[0].Cell) && !slices.Contains(pairs, because[0]) {
		extras, because = append(extras, because[0]), because[1:]
	}
	return pairs, extras, because
}

func explainDeadly(s *Step) string {
	pairs, extras, helpers := splitDeadly(s.Because)
	var escapes []string
	for _, c := range cellsOf(extras) {
		escapes = append(escapes, fmt.Sprintf("%v is %s", c, or(digitsIn(extras, c))))
	}
	escape := strings.Join(escapes, ", or ")
	text := fmt.Sprintf("If %s held only %s, those digits could be swapped to give a second solution. Hence %s.",
		and(cellsOf(pairs)), and(digitsOf(pairs)), escape)
	if s.Technique == BivalueGrave {
		text = fmt.Sprintf("Unless %s, every empty cell has two candidates, and each of those has two places in its row, column and box. "+
			"Such a grid cannot have exactly one solution.", escape)
	}
	guards, unit := cellsOf(extras), at(s.Units, 0)
	switch {
	case s.Variant == 3 && slices.Contains(cellsOf(helpers), at(s.Eliminate, 0).Cell):
		text += fmt.Sprintf(" That leaves room in %s for only one of %s. In %v, the rest must go in %s.",
			and(guards), and(digitsOf(slices.Concat(pairs, helpers))), unit, and(cellsOf(helpers)))
	case s.Variant == 3:
		text += fmt.Sprintf(" Whichever cell that is, together with %s it uses up %s in %v.",
			and(cellsOf(helpers)), and(digitsOf(slices.Concat(extras, helpers))), unit)
	case s.Variant == 4:
		guard := at(guards, 0)
		kept := slices.DeleteFunc(digitsIn(pairs, guard), func(digit int) bool { return slices.Contains(s.Eliminate, Candidate{guard, digit}) })
		text += fmt.Sprintf(" The other of the two is %s, which has no other place in %v.", or(kept), unit)
	}
	return text
}
