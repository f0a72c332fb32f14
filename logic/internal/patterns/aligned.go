package patterns

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// An alignment is two or three cells and their excluders: cells with few
// candidates that see them all. A way to fill the aligned cells is impossible if
// it repeats a digit in a unit, or takes all of an excluder's candidates.
type alignment struct {
	search    *deduction.Search
	board     *board.Board
	cells     []sudoku.Cell
	excluders []board.Mask
	digits    [3]int        // the way being tried
	possible  [3]board.Mask // each cell's digits in the possible ways so far
}

// Alignments are the aligned exclusions of n cells.
type Alignments int

// Find is their Finder.
func (n Alignments) Find(s *deduction.Search) {
	b := &s.Board
	a := alignment{search: s, board: b, cells: make([]sudoku.Cell, 0, int(n))}
	a.extend(b.Open, b.WithMarks(2).Union(b.WithMarks(int(n))))
}

// extend adds each of the cells in rest that still sees two of the excluders, and
// reports whether to go on. One excluder alone would make an easier technique.
func (a *alignment) extend(rest, excluders sudoku.CellSet) bool {
	if settled := &a.search.Settled; len(a.cells) == cap(a.cells)-1 && settled.Covers(a.cellSet()) {
		// The last cell has changed, or sees an excluder that has.
		rest = rest.Minus(settled.Cells.Minus(board.SeeingAny(excluders.Minus(settled.Cells))))
		if rest.Empty() {
			return true
		}
	}
	var seeOne, seeTwo sudoku.CellSet
	for c := range excluders.All() {
		seeOne, seeTwo = seeOne.Union(c.Peers()), seeTwo.Union(seeOne.Intersect(c.Peers()))
	}
	for rest = rest.Intersect(seeTwo); !rest.Empty() && (len(a.cells) > 0 || a.search.Err() == nil); {
		c := rest.First()
		rest, a.cells = rest.Without(c), append(a.cells, c)
		if common := excluders.Intersect(c.Peers()); len(a.cells) < cap(a.cells) {
			if !a.extend(rest, common) {
				return false
			}
		} else if step := a.step(common); step != nil && !a.search.Report(step) {
			return false
		}
		a.cells = a.cells[:len(a.cells)-1]
	}
	return true
}

func (a *alignment) cellSet() (cells sudoku.CellSet) {
	for _, c := range a.cells {
		cells = cells.With(c)
	}
	return cells
}

// step rules out the candidates that are in no possible way. Because lists the
// aligned cells and then the excluders.
func (a *alignment) step(excluders sudoku.CellSet) *deduction.Step {
	var offered board.Mask
	for _, c := range a.cells {
		offered |= a.board.Marks[c]
	}
	for digit := range (board.AllDigits &^ offered).All() {
		excluders = excluders.Minus(a.board.Where[digit])
	}
	if excluders.Len() < 2 {
		return nil
	}
	a.excluders = a.excluders[:0]
	for c := range excluders.All() {
		a.excluders = append(a.excluders, a.board.Marks[c])
	}
	a.possible = [3]board.Mask{}
	a.try(0, 0)
	var victims, because []board.Candidate
	for i, c := range a.cells {
		if a.possible[i] != a.board.Marks[c] {
			victims = append(victims, a.board.ListCell(c, ^a.possible[i])...)
		}
	}
	if victims == nil {
		return nil
	}
	for _, c := range a.cells {
		because = append(because, a.board.ListCell(c, board.AllDigits)...)
	}
	return a.search.Step(append(because, a.board.List(excluders, board.AllDigits)...)).Eliminating(victims)
}

// try fills the aligned cells from the i-th on in every possible way, and reports
// whether there is one. The earlier cells have taken the digits in used.
func (a *alignment) try(i int, used board.Mask) (possible bool) {
	options := a.board.Marks[a.cells[i]]
	for j, c := range a.cells[:i] {
		if c.Peers().Has(a.cells[i]) {
			options &^= board.Bit(a.digits[j])
		}
	}
	for _, marks := range a.excluders {
		last := marks &^ used
		options &^= last * last.SingleBit()
	}
	if i < len(a.cells)-1 {
		for digit := range options.All() {
			if possible && a.possible[i].Has(digit) && a.allPossibleAfter(i) {
				continue // it could show nothing new
			}
			a.digits[i] = digit
			if a.try(i+1, used|board.Bit(digit)) {
				a.possible[i], possible = a.possible[i]|board.Bit(digit), true
			}
		}
		return possible
	}
	a.possible[i] |= options
	return options != 0
}

func (a *alignment) allPossibleAfter(i int) bool {
	var open board.Mask
	for i++; i < len(a.cells); i++ {
		open |= a.board.Marks[a.cells[i]] &^ a.possible[i]
	}
	return open == 0
}
