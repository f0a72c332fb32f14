package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A Unit is a row, a column or a region. As text it is "row 4", "column 5", and "box 2"
// for one of the usual [Boxes] or else "region 2", the second of the puzzle's Regions.
// Store it as text. The zero value is no unit.
type Unit int

// The sorts of unit. Each has the numbers from 1 to MaxSize.
const (
	rowUnit = iota
	columnUnit
	boxUnit
	regionUnit
)

var unitNouns = [...]string{"row", "column", "box", "region"}

func unitOf(sort, index int) Unit { return Unit(sort*MaxSize + index + 1) }

func (u Unit) known() bool { return 1 <= u && int(u) <= len(unitNouns)*MaxSize }
func (u Unit) sort() int   { return int(u-1) / MaxSize }
func (u Unit) index() int  { return int(u-1) % MaxSize }

// unit returns the one that is a group of the layout's model.
func (l *layout) unit(group int) Unit {
	sort, index := group/l.size, group%l.size
	if sort == boxUnit && !l.HasUsualBoxes() {
		sort = regionUnit
	}
	return unitOf(sort, index)
}

// Cells returns the unit's cells in a puzzle, or none if that has no such unit.
func (u Unit) Cells(p Puzzle) []Cell {
	l := rules.Layout{Size: p.Givens.size()}
	switch i := u.index(); {
	case !u.known() || i >= l.Size:
	case u.sort() == rowUnit:
		return publicCells(l.Ray(rules.Cell{Row: i}, rules.Right))
	case u.sort() == columnUnit:
		return publicCells(l.Ray(rules.Cell{Col: i}, rules.Down))
	case p.Regions == nil:
		return Boxes(l.Size)[i]
	case i < len(p.Regions):
		return slices.Clone(p.Regions[i])
	}
	return nil
}

// String names the unit as players do, counting from 1: "row 4".
func (u Unit) String() string {
	if !u.known() {
		return "Unit(" + strconv.Itoa(int(u)) + ")"
	}
	return unitNouns[u.sort()] + " " + strconv.Itoa(u.index()+1)
}

// MarshalText writes the name that String gives. A value that is no unit is
// [sudoku.ErrOption].
func (u Unit) MarshalText() ([]byte, error) {
	if !u.known() {
		return nil, fmt.Errorf("%w: unknown %v", sudoku.ErrOption, u)
	}
	return []byte(u.String()), nil
}

// UnmarshalText reads a name in any case. Anything else is [sudoku.ErrOption]
// and leaves u as it was.
func (u *Unit) UnmarshalText(text []byte) error {
	for unit := Unit(1); unit.known(); unit++ {
		if strings.EqualFold(unit.String(), string(text)) {
			*u = unit
			return nil
		}
	}
	return fmt.Errorf(`%w: %.30q is no unit like "row 4", "column 5", "box 2" or "region 2"`, sudoku.ErrOption, text)
}
