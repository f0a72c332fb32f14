package board

import "github.com/sudoku/sudoku"

// A Unit is a box, a column or a row. Its nine cells are its slots 0 to 8, in
// reading order. Scans go in this order, which is how a player looks.
type Unit int

// The first unit of each kind, and the number of units.
const (
	Boxes   Unit = 0
	Columns Unit = 9
	Rows    Unit = 18
	Units   Unit = 27
)

// NoUnit stands where a unit is optional.
const NoUnit Unit = -1

// Kind returns Boxes, Columns or Rows.
func (u Unit) Kind() Unit { return min(max(u, Boxes), Rows) / 9 * 9 }

// Noun returns "box", "column" or "row".
func (u Unit) Noun() string { return [...]string{"box", "column", "row"}[u.Kind()/9] }

// Number counts the units of a kind from 1.
func (u Unit) Number() int { return int(u-u.Kind()) + 1 }

// CellsOf returns the cells that lie in any of units.
func CellsOf(units []Unit) (cells sudoku.CellSet) {
	for _, u := range units {
		cells = cells.Union(u.Cells())
	}
	return cells
}

// A Seat is a cell's place in one of its units.
type Seat struct{ Unit, Slot uint8 }

// The geometry of the grid, which never changes.
var (
	seats     = makeSeats()
	unitCells = makeUnitCells()
	unitSets  = makeUnitSets()
)

func makeSeats() (table [81][3]Seat) {
	for c := range sudoku.Cell(81) {
		row, col, box := uint8(c.Row()), uint8(c.Col()), uint8(c.Box())
		table[c] = [3]Seat{{uint8(Boxes) + box, row%3*3 + col%3}, {uint8(Columns) + col, row}, {uint8(Rows) + row, col}}
	}
	return table
}

func makeUnitCells() (table [Units][9]uint8) {
	for c := range seats {
		for _, seat := range seats[c] {
			table[seat.Unit][seat.Slot] = uint8(c)
		}
	}
	return table
}

func makeUnitSets() (table [Units]sudoku.CellSet) {
	for u := range Units {
		table[u] = u.Pick(1<<9 - 1)
	}
	return table
}

// Cell returns the cell in a slot.
func (u Unit) Cell(slot int) sudoku.Cell { return sudoku.Cell(unitCells[u][slot]) }

// Cells returns the unit's nine cells.
func (u Unit) Cells() sudoku.CellSet { return unitSets[u] }

// Pick returns the cells in some slots.
func (u Unit) Pick(slots Mask) (cells sudoku.CellSet) {
	for slot := range slots.All() {
		cells = cells.With(u.Cell(slot))
	}
	return cells
}

// Seats returns c's place in its box, its column and its row.
func Seats(c sudoku.Cell) *[3]Seat { return &seats[c] }

// UnitsOf returns c's box, column and row.
func UnitsOf(c sudoku.Cell) [3]Unit {
	s := &seats[c]
	return [3]Unit{Unit(s[0].Unit), Unit(s[1].Unit), Unit(s[2].Unit)}
}

// SeeingAll returns the cells that see every one of cells, which is not empty.
func SeeingAll(cells sudoku.CellSet) sudoku.CellSet {
	common := cells.First().Peers()
	for c := range cells.All() {
		common = common.Intersect(c.Peers())
	}
	return common
}

// SeeingAny returns the cells that see at least one of cells.
func SeeingAny(cells sudoku.CellSet) (seeing sudoku.CellSet) {
	for c := range cells.All() {
		seeing = seeing.Union(c.Peers())
	}
	return seeing
}
