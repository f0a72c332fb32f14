package patterns

import (
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// largestGraveSet bounds a type 3 set, which keeps its score below AlignedPair's.
const largestGraveSet = 5

// Graves finds the steps of a deadly pattern that covers every empty cell, easiest first.
func Graves(s *deduction.Search) {
	b := &s.Board
	p := deadlyPattern{search: s, board: b, guards: b.Open.Minus(b.WithMarks(2))}
	if p.guards.Empty() || !p.markGraveExtras() {
		return
	}
	p.cells = slices.Collect(b.Open.All())
	p.loneGuard(0)
	p.loneExtra(1)
	p.lockedDigit(1)
	for size := 2; size <= largestGraveSet; size++ {
		p.nakedSet(size, deduction.Score(size))
	}
}

// markGraveExtras takes a candidate for an extra if its cell is the only guard
// among more than two places in a unit. It reports whether a grave remains.
func (p *deadlyPattern) markGraveExtras() bool {
	b, rest := p.board, *p.board
	for u := range board.Units {
		for digit, spots := range &b.Spots[u] {
			if spots.Len() <= 2 {
				continue
			}
			switch guards := b.Where[digit].Intersect(u.Cells()).Intersect(p.guards); guards.Len() {
			case 0:
				return false
			case 1:
				p.extras[guards.First()] |= board.Bit(digit)
				rest.Remove(guards.First(), digit)
			}
		}
	}
	if rest.WithMarks(2) != rest.Open {
		return false
	}
	for u := range board.Units {
		for _, spots := range &rest.Spots[u] {
			if spots != 0 && spots.Len() != 2 {
				return false
			}
		}
	}
	return true
}

// GravePremises are all other candidates of the empty cells, and the premises of
// a step's subset or locked digit.
func GravePremises(step *deduction.Step) board.Candidates {
	return CellPremises(step).Union(deadlyPremises(step, step.Grave()))
}
