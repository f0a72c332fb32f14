package patterns

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A conjugate is a digit's only two places in a unit: one of them holds it.
type conjugate struct {
	unit     board.Unit
	from, to sudoku.Cell
}

func (c conjugate) both() [2]conjugate { return [2]conjugate{c, {c.unit, c.to, c.from}} }

func (c conjugate) cells() sudoku.CellSet { return sudoku.CellSet{}.With(c.from).With(c.to) }

// appendConjugates lists a pair that shares a line and a box once, under the line.
func appendConjugates(list []conjugate, b *board.Board, digit int) []conjugate {
	for u := board.Units - 1; u >= 0; u-- {
		if spots := b.Spots[u][digit]; spots.Len() == 2 {
			from, to := u.Cell(spots.First()), u.Cell((spots & (spots - 1)).First())
			if !slices.ContainsFunc(list, func(c conjugate) bool { return c.from == from && c.to == to }) {
				list = append(list, conjugate{u, from, to})
			}
		}
	}
	return list
}

// A strongLink is two candidates of which one holds, being alone in a unit or,
// with NoUnit, in a cell.
type strongLink struct {
	denied, held board.Candidate
	unit         board.Unit
}

func (c conjugate) link(digit int) strongLink {
	return strongLink{board.Candidate{Cell: c.from, Digit: digit}, board.Candidate{Cell: c.to, Digit: digit}, c.unit}
}

func cellLink(c sudoku.Cell, denied, held int) strongLink {
	return strongLink{board.Candidate{Cell: c, Digit: denied}, board.Candidate{Cell: c, Digit: held}, board.NoUnit}
}

// reportChain reports a pattern that is a chain, in which what one link holds
// clashes with what the next denies. Its Proof lets a picture draw the links.
func reportChain(s *deduction.Search, victims []board.Candidate, links ...strongLink) {
	step := s.Step(nil).Eliminating(victims)
	for i, link := range links {
		denial := deduction.Inference{Candidate: link.denied, Unit: board.NoUnit}
		if i > 0 {
			denial.From = []int{2*i - 1}
		}
		step.Proof = append(step.Proof, denial, deduction.Inference{Candidate: link.held, Holds: true, From: []int{2 * i}, Unit: link.unit})
		step.Because = append(step.Because, link.denied, link.held)
		if link.unit != board.NoUnit {
			step.Units = append(step.Units, link.unit)
		}
	}
	s.Report(step)
}

// Turbots are two conjugates of a digit, the first of which ends in sight of where
// the second begins. One of the outer ends holds the digit. The value tells which
// of them have a certain shape.
type Turbots func(first, second conjugate) bool

// The shapes.
var (
	// Skyscrapers stand on one line, and their roofs do not make an X-wing.
	Skyscrapers Turbots = func(first, second conjugate) bool {
		return first.unit.Kind() == second.unit.Kind() && first.unit.Kind() != board.Boxes &&
			inLine(first.to, second.from) && !inLine(first.from, second.to)
	}
	// Kites have a row and a column as strings, which meet in a box.
	Kites Turbots = func(first, second conjugate) bool {
		return first.unit.Kind() == board.Rows && second.unit.Kind() == board.Columns && first.to.Box() == second.from.Box()
	}
	// TurbotFish have any shape.
	TurbotFish Turbots = func(_, _ conjugate) bool { return true }
)

func inLine(a, b sudoku.Cell) bool { return a.Row() == b.Row() || a.Col() == b.Col() }

// Find is their Finder.
func (fits Turbots) Find(s *deduction.Search) {
	b := &s.Board
	var room [board.Units]conjugate
	for digit := 1; digit <= 9; digit++ {
		pairs := appendConjugates(room[:0], b, digit)
		for i, one := range pairs {
			for _, other := range pairs[i+1:] {
				if one.cells().Intersect(other.cells()).Empty() {
					fits.join(s, digit, one, other)
				}
			}
		}
	}
}

func (fits Turbots) join(s *deduction.Search, digit int, one, other conjugate) {
	for _, first := range one.both() {
		for _, second := range other.both() {
			if !first.to.Peers().Has(second.from) || !fits(first, second) {
				continue
			}
			seeingEnds := first.from.Peers().Intersect(second.to.Peers()).Without(first.to).Without(second.from)
			if victims := s.Board.List(seeingEnds, board.Bit(digit)); victims != nil {
				reportChain(s, victims, first.link(digit), second.link(digit))
			}
		}
	}
}

// EmptyRectangles finds a box whose places for a digit lie in one row and one column,
// and a conjugate outside it that begins on one of those lines. The cell of the other
// line that sees the conjugate's far end loses the digit.
//
// Units holds the box, the first line, the other line and the conjugate's. Because
// lists the conjugate's near end, its far end, and then the box's places.
func EmptyRectangles(s *deduction.Search) {
	var room [board.Units]conjugate
	for digit := 1; digit <= 9; digit++ {
		for _, pair := range appendConjugates(room[:0], &s.Board, digit) {
			if pair.from.Box() != pair.to.Box() {
				for _, directed := range pair.both() {
					reportEmptyRectangles(s, digit, directed)
				}
			}
		}
	}
}

func reportEmptyRectangles(s *deduction.Search, digit int, pair conjugate) {
	b := &s.Board
	along := int(pair.unit / 9) // indices into UnitsOf: the conjugate's kind of line, and the other
	across := 3 - along
	near, far := board.UnitsOf(pair.from)[across], board.UnitsOf(pair.to)[across]
	for victim := range b.Where[digit].Intersect(far.Cells()).Minus(board.UnitsOf(pair.to)[0].Cells()).All() {
		parallel := board.UnitsOf(victim)[along]
		box := board.UnitsOf(near.Cells().Intersect(parallel.Cells()).First())[0]
		places := b.Where[digit].Intersect(box.Cells())
		offNear, offParallel := places.Minus(near.Cells()), places.Minus(parallel.Cells())
		if !offNear.Empty() && !offParallel.Empty() && offNear.Intersect(offParallel).Empty() {
			ends := pair.link(digit)
			because := append([]board.Candidate{ends.denied, ends.held}, b.List(places, board.Bit(digit))...)
			s.Report(s.Step(because, box, near, parallel, pair.unit).Eliminating(b.ListCell(victim, board.Bit(digit))))
		}
	}
}

// EmptyRectanglePremises are the digit's places in the box off the two lines, and
// in the conjugate's line.
func EmptyRectanglePremises(step *deduction.Step) board.Candidates {
	rectangle := step.Units[0].Cells().Minus(board.CellsOf(step.Units[1:3]))
	return board.Cross(rectangle.Union(step.Units[3].Cells()), board.Bit(step.Because[0].Digit)).Minus(board.SetOf(step.Because))
}
