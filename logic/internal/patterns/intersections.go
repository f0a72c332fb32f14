package patterns

import (
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// An intersection is a digit whose places in one unit all lie in a second unit,
// where it can therefore go nowhere else.
type intersection struct {
	digit       int
	base, cover board.Unit
	victims     sudoku.CellSet
}

// confined is 1 for two or three slots of a kind of unit that share a second unit.
var confined = func() (table [3][512]board.Mask) {
	for kind := range table {
		base := board.Unit(9 * kind)
		for slots := range board.Mask(512) {
			places := base.Pick(slots)
			if places.Len() < 2 {
				continue
			}
			for _, cover := range board.UnitsOf(places.First()) {
				if cover != base && places.Minus(cover.Cells()).Empty() {
					table[kind][slots] = 1
				}
			}
		}
	}
	return table
}()

// intersections yields those that rule something out: from a box into a line
// (pointing), or from a line into a box (claiming).
func intersections(s *deduction.Search, bases Scope) iter.Seq[intersection] {
	return func(yield func(intersection) bool) {
		b, changed := &s.Board, board.AllDigits&^s.Settled.Digits
		for base := bases.first; base < bases.end; base++ {
			var digits board.Mask
			table, spots := &confined[base/9], &b.Spots[base]
			for digit := range changed.All() {
				digits |= table[spots[digit]%512] << (digit & 15)
			}
			for digit := range digits.All() {
				places := b.Where[digit].Intersect(base.Cells())
				for _, cover := range board.UnitsOf(places.First()) {
					victims := b.Where[digit].Intersect(cover.Cells()).Minus(places)
					if !victims.Empty() && places.Minus(cover.Cells()).Empty() && !yield(intersection{digit, base, cover, victims}) {
						return
					}
				}
			}
		}
	}
}

// Intersections are pointing or claiming. Units holds the base and the cover.
type Intersections Scope

// Find is their Finder.
func (bases Intersections) Find(s *deduction.Search) {
	b := &s.Board
	for x := range intersections(s, Scope(bases)) {
		digit := board.Bit(x.digit)
		if !s.Report(s.Step(b.List(x.base.Cells(), digit), x.base, x.cover).Eliminating(b.List(x.victims, digit))) {
			return
		}
	}
}

// DirectIntersections are those that leave their digit one place in a third
// unit, of the base's kind.
type DirectIntersections Scope

// Find is their Finder.
func (bases DirectIntersections) Find(s *deduction.Search) {
	b := &s.Board
	for x := range intersections(s, Scope(bases)) {
		for rest := x.victims; !rest.Empty(); {
			u := board.UnitsOf(rest.First())[x.base/9]
			rest = rest.Minus(u.Cells())
			left := b.Where[x.digit].Intersect(u.Cells()).Minus(x.victims)
			if left.Len() == 1 && !s.Report(s.Step(b.List(x.base.Cells(), board.Bit(x.digit)), x.base, x.cover, u).Placing(left.First(), x.digit)) {
				return
			}
		}
	}
}

// IntersectionPremises are the digit's places outside the cover, but for the one
// that a direct step fills.
func IntersectionPremises(step *deduction.Step) board.Candidates {
	outside := board.CellsOf(step.Units).Minus(step.Units[1].Cells())
	return board.Cross(outside, board.Bit(step.Because[0].Digit)).Minus(board.SetOf(step.Place))
}
