package kernel

// An effect is what placing a digit in a cell takes away, band by band. The
// fourth word repeats the third, to fill a vector.
type effect struct {
	peers [4]uint32 // from the digit: the other cells of the row, column and box
	cell  [4]uint32 // from the other digits: the cell itself
}

// The tables are written once, at start-up. The assembly reads effects too.
var (
	spots      = makeSpots()
	effects    = makeEffects()
	units      = makeUnits()
	emptyBoard = makeEmptyBoard()
)

func makeSpots() (table [81]spot) {
	for cell := range table {
		table[cell] = spot(cell/27*32 + cell%27/9*rowStride + cell%9)
	}
	return table
}

// unitsOf returns the indices in units of a cell's row, column and box.
func unitsOf(cell int) [3]int {
	row, col := cell/9, cell%9
	return [3]int{row, 9 + col, 18 + row/3*3 + col/3}
}

// makeUnits returns the cells of the rows, columns and boxes, band by band.
func makeUnits() (table [27][3]uint32) {
	for cell, s := range spots {
		for _, unit := range unitsOf(cell) {
			table[unit][s.band()] |= s.bit()
		}
	}
	return table
}

func makeEffects() (table [96]effect) {
	for cell, s := range spots {
		e := &table[s]
		e.cell[s.band()] = s.bit()
		for _, unit := range unitsOf(cell) {
			for band, cells := range units[unit] {
				e.peers[band] |= cells &^ e.cell[band]
			}
		}
		e.peers[3], e.cell[3] = e.peers[2], e.cell[2]
	}
	return table
}

func makeEmptyBoard() (b Board) {
	for i := range b.masks {
		b.masks[i] = wholeBand
	}
	return b
}
