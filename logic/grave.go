package logic

import (
	"cmp"

	"github.com/sudoku/sudoku/logic/internal/board"
)

// largestGraveSet bounds a type 3 set, which keeps its score below AlignedPair's.
const largestGraveSet = 5

// findBivalueGrave looks for a deadly pattern that covers every empty cell.
func findBivalueGrave(b *board.Board, t Technique) *Step {
	p := deadlyPattern{board: b, technique: t, guards: b.Open.Minus(b.WithMarks(2))}
	if !p.markGraveExtras() {
		return nil
	}
	base := techniques[t].base
	step := cmp.Or(p.loneGuard(base), p.loneExtra(base+1), p.lockedDigit(base+1))
	for size := 2; step == nil && size <= largestGraveSet; size++ {
		step = p.nakedSet(size, base+score(size))
	}
	return step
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
	p.pairs = marksIn(&rest, rest.Open, board.AllDigits)
	return true
}
