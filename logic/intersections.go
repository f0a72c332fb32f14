package logic

import (
	"fmt"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// An intersection is a digit whose places in one unit all lie in a second unit,
// where it can therefore go nowhere else.
type intersection struct {
	digit       int
	base, cover board.Unit
	victims     sudoku.CellSet
}

// intersections yields those that rule something out: from a box into a line
// (pointing), or else from a line into a box (claiming).
func intersections(b *board.Board, pointing bool) iter.Seq[intersection] {
	return func(yield func(intersection) bool) {
		first, end := boxesOrLines(pointing)
		for base := first; base < end; base++ {
			for digit, spots := range &b.Spots[base] {
				if n := spots.Len(); n < 2 || n > 3 {
					continue
				}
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

func (x intersection) step(b *board.Board, t Technique) *Step {
	digit := board.Bit(x.digit)
	return newStep(t, marksIn(b, x.base.Cells(), digit), x.base, x.cover).eliminating(marksIn(b, x.victims, digit))
}

// directStep looks for a unit of the base's kind in which the intersection
// leaves one place for its digit.
func (x intersection) directStep(b *board.Board, t Technique) *Step {
	kind := x.base / 9
	for victim := range x.victims.All() {
		u := board.UnitsOf(victim)[kind]
		if left := b.Where[x.digit].Intersect(u.Cells()).Minus(x.victims); left.Len() == 1 {
			return newStep(t, marksIn(b, x.base.Cells(), board.Bit(x.digit)), x.base, x.cover, u).placing(left.First(), x.digit)
		}
	}
	return nil
}

func findIntersection(b *board.Board, t Technique) *Step {
	for x := range intersections(b, t == Pointing || t == DirectPointing) {
		if t == Pointing || t == Claiming {
			return x.step(b, t)
		}
		if step := x.directStep(b, t); step != nil {
			return step
		}
	}
	return nil
}

func explainIntersection(s *Step) string {
	digit := at(s.Because, 0).Digit
	return fmt.Sprintf("The %d of %v must be in %s, which rules it out of the rest of %v.",
		digit, at(s.Units, 0), or(cellsOf(s.Because)), at(s.Units, 1)) + explainUncovered(s)
}

// explainUncovered tells of the hidden single that a direct step ends in.
func explainUncovered(s *Step) string {
	if len(s.Place) == 0 {
		return ""
	}
	return fmt.Sprintf(" That leaves one place for %d in %v.", s.Place[0].Digit, at(s.Units, len(s.Units)-1))
}
