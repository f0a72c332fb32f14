package variant

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A Cell is a place in a grid, counted from 0 at the top left. As text it counts
// from 1, as players do: Cell{3, 4} is "r4c5". It will never gain a field.
type Cell struct{ Row, Col int }

// ParseCells reads cells that spaces or commas separate: "r1c1 r1c2". Anything
// else is [sudoku.ErrOption].
func ParseCells(text string) ([]Cell, error) {
	var cells []Cell
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		var c Cell
		if err := c.UnmarshalText([]byte(name)); err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

// String names the cell as players do: "r4c5".
func (c Cell) String() string { return rules.Cell(c).String() }

// MarshalText writes the cell as [Cell.String] does. A cell that is on no grid is
// [sudoku.ErrOption].
func (c Cell) MarshalText() ([]byte, error) {
	if !c.on(MaxSize) {
		return nil, fmt.Errorf("%w: %v is off the grid", sudoku.ErrOption, c)
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads "r1c1" to "r25c25", in either case. Anything else is
// [sudoku.ErrOption] and leaves c as it was.
func (c *Cell) UnmarshalText(text []byte) error {
	numbers, named := strings.CutPrefix(strings.ToLower(string(text)), "r")
	rowText, colText, _ := strings.Cut(numbers, "c")
	row, rowErr := strconv.ParseUint(rowText, 10, 8)
	col, colErr := strconv.ParseUint(colText, 10, 8)
	cell := Cell{int(row) - 1, int(col) - 1}
	if !named || rowErr != nil || colErr != nil || !cell.on(MaxSize) {
		return fmt.Errorf("%w: %.20q is not a cell from r1c1 to r%[3]dc%[3]d", sudoku.ErrOption, text, MaxSize)
	}
	*c = cell
	return nil
}

// UnmarshalJSON reads a JSON string as [Cell.UnmarshalText] does. It rejects
// null, which would pass for r1c1.
func (c *Cell) UnmarshalJSON(data []byte) error { return decodeText(data, `a cell like "r4c5"`, c) }

func (c Cell) on(size int) bool   { return rules.Cell(c).On(size) }
func (c Cell) index(size int) int { return rules.Cell(c).Index(size) }
func cellAt(index, size int) Cell { return Cell(rules.CellAt(index, size)) }
func readingOrder(a, b Cell) int  { return rules.ReadingOrder(rules.Cell(a), rules.Cell(b)) }

// A Direction is the way in which a clue outside the grid looks into it. Its
// number is part of a stored [Rule].
type Direction int

// The directions, clockwise from 1.
const (
	Up Direction = iota + 1
	UpRight
	Right
	DownRight
	Down
	DownLeft
	Left
	UpLeft
)

// Step returns what one step adds to a cell's row and column: -1, 0 or 1. Both
// are 0 for a value that is none of the constants.
func (d Direction) Step() (rows, cols int) { return rules.Direction(d).Step() }
