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
	a := alignment{board: b, cells: make([]sudoku.Cell, 0, int(n))}
	var extend func(rest, excluders sudoku.CellSet) bool
	extend = func(rest, excluders sudoku.CellSet) bool {
		if len(a.cells) == int(n) {
			step := a.step(s, excluders)
			return step == nil || s.Report(step)
		}
		for ; !rest.Empty() && (len(a.cells) > 0 || s.Err() == nil); rest = rest.Without(rest.First()) {
			// One excluder alone would make an easier technique.
			if common := excluders.Intersect(rest.First().Peers()); common.Len() >= 2 {
				a.cells = append(a.cells, rest.First())
				if !extend(rest.Without(rest.First()), common) {
					return false
				}
				a.cells = a.cells[:len(a.cells)-1]
			}
		}
		return true
	}
	extend(b.Open, b.WithMarks(2).Union(b.WithMarks(int(n))))
}

// step rules out the candidates that are in no possible way. Because lists the
// aligned cells and then the excluders.
func (a *alignment) step(s *deduction.Search, excluders sudoku.CellSet) *deduction.Step {
	var offered board.Mask
	for _, c := range a.cells {
		offered |= a.board.Marks[c]
	}
	a.excluders = a.excluders[:0]
	for c := range excluders.All() {
		if a.board.Marks[c]&^offered == 0 {
			a.excluders = append(a.excluders, a.board.Marks[c])
		} else {
			excluders = excluders.Without(c)
		}
	}
	if len(a.excluders) < 2 {
		return nil
	}
	a.possible = [3]board.Mask{}
	a.try(0, 0)
	var victims, because []board.Candidate
	for i, c := range a.cells {
		victims = append(victims, a.board.ListCell(c, ^a.possible[i])...)
	}
	if victims == nil {
		return nil
	}
	for _, c := range a.cells {
		because = append(because, a.board.ListCell(c, board.AllDigits)...)
	}
	return s.Step(append(because, a.board.List(excluders, board.AllDigits)...)).Eliminating(victims)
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
		if last := marks &^ used; last.Single() {
			options &^= last
		}
	}
	if i < len(a.cells)-1 {
		for digit := range options.All() {
			if a.digits[i] = digit; !a.try(i+1, used|board.Bit(digit)) {
				options &^= board.Bit(digit)
			}
		}
	}
	a.possible[i] |= options
	return options != 0
}
