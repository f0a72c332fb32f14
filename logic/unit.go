package logic

import (
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A Unit is a box (1 to 9), a column (10 to 18) or a row (19 to 27). As text it
// is "box 2", "column 5" or "row 4". The zero value is no unit.
type Unit int

func publicUnit(u board.Unit) Unit { return Unit(u + 1) }

func (u Unit) internal() board.Unit { return board.Unit(u - 1) }

func (u Unit) known() bool { return 1 <= u && u <= Unit(board.Units) }

// Cells returns the unit's nine cells, or none if u is no unit.
func (u Unit) Cells() sudoku.CellSet {
	if !u.known() {
		return sudoku.CellSet{}
	}
	return u.internal().Cells()
}

// String names the unit as players do, counting from 1: "row 4". Boxes go in
// reading order.
func (u Unit) String() string {
	if !u.known() {
		return "Unit(" + strconv.Itoa(int(u)) + ")"
	}
	return u.internal().Noun() + " " + strconv.Itoa(u.internal().Number())
}

// MarshalText writes the name that String gives. A value that is no unit is
// [sudoku.ErrOption].
func (u Unit) MarshalText() ([]byte, error) {
	if !u.known() {
		return nil, unknown("unit", u)
	}
	return []byte(u.String()), nil
}

// UnmarshalText reads a name in any case. Anything else is [sudoku.ErrOption]
// and leaves u as it was.
func (u *Unit) UnmarshalText(text []byte) error {
	return unmarshalName(u, text, "unit", 1, Unit(board.Units))
}
