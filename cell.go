package sudoku

import (
	"fmt"
	"strconv"
)

// A Cell is an index into a [Grid], from 0 at the top left to 80 at the bottom
// right, row by row.
type Cell int

// CellAt returns the cell in a row and column, both counted from 0. It reports
// false if either is off the grid.
func CellAt(row, col int) (Cell, bool) {
	if row < 0 || row > 8 || col < 0 || col > 8 {
		return 0, false
	}
	return Cell(9*row + col), true
}

// Row returns the cell's row, from 0 at the top.
func (c Cell) Row() int { return int(c) / 9 }

// Col returns the cell's column, from 0 at the left.
func (c Cell) Col() int { return int(c) % 9 }

// Box returns the cell's 3x3 box, from 0 at the top left, row by row.
func (c Cell) Box() int { return c.Row()/3*3 + c.Col()/3 }

// Peers returns the 20 other cells of the cell's row, column and box, which
// cannot hold its digit. A value off the grid has none.
func (c Cell) Peers() CellSet { return peers[min(uint(c), 81)] }

var peers = func() (table [82]CellSet) {
	var rows, cols, boxes [9]CellSet
	for c := range Cell(81) {
		row, col, box := &rows[c.Row()], &cols[c.Col()], &boxes[c.Box()]
		*row, *col, *box = row.With(c), col.With(c), box.With(c)
	}
	for c := range Cell(81) {
		table[c] = rows[c.Row()].Union(cols[c.Col()]).Union(boxes[c.Box()]).Without(c)
	}
	return table
}()

func (c Cell) onGrid() bool { return uint(c) < 81 }

// String names the cell as players do, counting from 1: "r4c5". A value off
// the grid gives "Cell(81)".
func (c Cell) String() string {
	if !c.onGrid() {
		return "Cell(" + strconv.Itoa(int(c)) + ")"
	}
	return string([]byte{'r', byte('1' + c.Row()), 'c', byte('1' + c.Col())})
}

// MarshalText writes the cell as [Cell.String] does. A value off the grid is
// [ErrOption].
func (c Cell) MarshalText() ([]byte, error) {
	if !c.onGrid() {
		return nil, fmt.Errorf("%w: %v is off the grid", ErrOption, c)
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads "r4c5", in either case. Anything else is [ErrOption] and
// leaves c as it was.
func (c *Cell) UnmarshalText(text []byte) error {
	const lowerCase = 'a' - 'A'
	if len(text) == 4 && text[0]|lowerCase == 'r' && text[2]|lowerCase == 'c' {
		if cell, ok := CellAt(int(text[1])-'1', int(text[3])-'1'); ok {
			*c = cell
			return nil
		}
	}
	return fmt.Errorf("%w: %.20q is not a cell from r1c1 to r9c9", ErrOption, text)
}

// UnmarshalJSON reads a JSON string as [Cell.UnmarshalText] does. It rejects
// null, which would pass for r1c1.
func (c *Cell) UnmarshalJSON(data []byte) error { return decodeText(data, `a cell like "r4c5"`, c) }
