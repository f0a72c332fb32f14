package sudoku

import (
	"fmt"

	"github.com/sudoku/sudoku/internal/bitset"
)

// A Grid holds 81 cells row by row: 1 to 9 for a digit, 0 for an empty cell.
// Drafts, puzzles and solutions are all Grids. It is a comparable value, and
// the zero value is the empty grid.
//
// In text, JSON and SQL it is the 81 characters of [Grid.String].
type Grid [81]uint8

// Clues returns the cells that are not empty.
func (g Grid) Clues() CellSet { return g.Diff(Grid{}) }

// Diff returns the cells in which g and other differ.
func (g Grid) Diff(other Grid) CellSet {
	var words [2]uint64
	for c := range g {
		differs := (uint64(g[c]^other[c]) + 0xff) >> 8 // 0 or 1, without a branch
		words[c>>6] |= differs << (c & 63)
	}
	return CellSet(bitset.FromWords(words[0], words[1]))
}

// Candidates returns, for each empty cell, the digits that none of its peers
// holds: a game's automatic notes. A filled cell has none. It does not search, so
// a candidate may be in no solution.
func (g Grid) Candidates() (candidates [81]DigitSet) {
	var rows, cols, boxes [9]DigitSet
	for c := range Cell(len(g)) {
		row, col, box, digit := &rows[c.Row()], &cols[c.Col()], &boxes[c.Box()], int(g[c])
		*row, *col, *box = row.With(digit), col.With(digit), box.With(digit)
	}
	for c := range Cell(len(g)) {
		if g[c] == 0 {
			candidates[c] = allDigits.Minus(rows[c.Row()]).Minus(cols[c.Col()]).Minus(boxes[c.Box()])
		}
	}
	return candidates
}

// Validate checks the rules without searching. It returns [ErrDigit] for a
// value above 9, or else a [*ConflictError] for the first cell that repeats a
// digit in its row, column or box. A valid grid may still have no solution.
func (g Grid) Validate() error {
	if err := g.checkDigits(); err != nil {
		return err
	}
	var rows, cols, boxes [9]uint16
	for c := range Cell(len(g)) {
		bit := digitBit(int(g[c]))
		row, col, box := &rows[c.Row()], &cols[c.Col()], &boxes[c.Box()]
		if (*row|*col|*box)&bit != 0 {
			return &ConflictError{A: g.firstRival(c), B: c, Digit: int(g[c])}
		}
		*row, *col, *box = *row|bit, *col|bit, *box|bit
	}
	return nil
}

// firstRival returns the first cell that shares c's digit and one of its units.
func (g *Grid) firstRival(c Cell) Cell {
	for rival := range c.Peers().All() {
		if g[rival] == g[c] {
			return rival
		}
	}
	return c
}

func (g *Grid) checkDigits() error {
	for c, value := range g {
		if value > 9 {
			return fmt.Errorf("%w: %v holds %d", ErrDigit, Cell(c), value)
		}
	}
	return nil
}

// String returns the 81 cells on one line, with '.' for an empty cell and '!'
// for a value above 9.
func (g Grid) String() string {
	text := g.text()
	return string(text[:])
}

func (g *Grid) text() (text [81]byte) {
	for c, value := range g {
		text[c] = ".123456789!"[min(value, 10)]
	}
	return text
}
