package sparse

import (
	"math"
	"math/bits"

	"github.com/sudoku/sudoku"
)

var (
	Temp = 4
	Tries = 3
	Redraw = 10
)

// luck draws a bonus, in candidates, whose chance halves with each further
// temperature. Integers keep it the same on every platform.
func (w *walk) luck() int {
	draw := w.source.Uint64()
	return (bits.LeadingZeros64(draw)<<8 | int(draw&0xff)) * Temp >> 8
}

// cost is what the walk keeps low, less a fresh draw of luck.
func (w *walk) cost(d *draft) int { return max(d.size-w.aim, w.aim-d.size) - w.luck() }

// propose looks at some neighbours of the current draft, and returns one if it
// costs less.
func (w *walk) propose() (next draft, ok bool) {
	grid := w.current.grid
	least := w.cost(&w.current)
	var rest draft
	if w.limit == w.fixed || w.source.Below(100) < Redraw {
		cell, found := w.ownClue()
		if !found {
			return next, false
		}
		grid[cell] = 0
		next.load(&grid)
		return next, w.fill(&next, cell) < least && next.grid != w.current.grid
	}
	w.emptyOrbit(&grid)
	rest.load(&grid)
	room := w.limit - grid.Clues().Len()
	for range Tries {
		trial := rest
		if cost := w.fillOrbits(&trial, room); cost < least && trial.grid != w.current.grid {
			next, least, ok = trial, cost, true
		}
	}
	return next, ok
}

// ownClue picks a clue whose digit may change.
func (w *walk) ownClue() (cell sudoku.Cell, found bool) {
	var cells [81]sudoku.Cell
	n := 0
	for cell := range w.current.grid.Diff(w.Keep).All() {
		cells[n] = cell
		n++
	}
	return cells[w.source.Below(max(n, 1))], n > 0
}

// emptyOrbit empties one of the optional orbits, if any is filled.
func (w *walk) emptyOrbit(grid *sudoku.Grid) {
	var filled [81]uint8
	n := 0
	for i, cells := range w.optional {
		if grid[cells[0]] != 0 {
			filled[n] = uint8(i)
			n++
		}
	}
	if n > 0 {
		for _, cell := range w.optional[filled[w.source.Below(n)]] {
			grid[cell] = 0
		}
	}
}

const contradiction = math.MaxInt

// fillOrbits fills empty orbits for as long as one has room, and returns the cost.
func (w *walk) fillOrbits(d *draft, room int) int {
	cost := w.cost(d)
	for room > 0 {
		cells := w.vacancy(&d.grid, room)
		if cells == nil {
			break
		}
		for _, cell := range cells {
			if cost = w.fill(d, cell); cost == contradiction {
				return cost
			}
		}
		room -= len(cells)
	}
	return cost
}

// vacancy picks an empty orbit of at most room cells, or returns nil.
func (w *walk) vacancy(grid *sudoku.Grid, room int) []sudoku.Cell {
	first := w.source.Below(max(len(w.optional), 1))
	for i := range w.optional {
		if cells := w.optional[(first+i)%len(w.optional)]; len(cells) <= room && grid[cells[0]] == 0 {
			return cells
		}
	}
	return nil
}

// fill gives an empty cell the digit that costs least, and returns that cost.
func (w *walk) fill(d *draft, cell sudoku.Cell) int {
	var trial draft
	from, least := *d, contradiction
	for digits := from.board.Candidates(int(cell)); digits != 0; digits &= digits - 1 {
		if !trial.place(&from, cell, uint8(bits.TrailingZeros16(digits))) {
			continue
		}
		if cost := w.cost(&trial); cost < least {
			*d, least = trial, cost
		}
	}
	return least
}
