package sparse

import (
	"math"
	"math/bits"

	"github.com/sudoku/sudoku"
)

// A moveMix says how a walk moves. The figures are the best of those measured.
type moveMix struct {
	temperature int // how many candidates more make a draft half as likely
	rewrites    int // the percentage of steps that change a digit in place
	tries       int // how many new places each other step looks at
}

var (
	singleClues  = moveMix{temperature: 4, rewrites: 10, tries: 3}
	wholeOrbits  = moveMix{temperature: 7, rewrites: 70, tries: 1}
	digitsOnly   = moveMix{temperature: 10, rewrites: 100}
	mostlyDigits = moveMix{temperature: 5, rewrites: 70, tries: 3}
	placesOnly   = moveMix{temperature: 7, tries: 4}
)

func (w *walk) moves() moveMix {
	switch {
	case w.search.Stock != nil:
		return placesOnly
	case w.limit == w.layout.Fixed:
		return digitsOnly
	case w.search.Options.Symmetry != sudoku.NoSymmetry:
		return wholeOrbits
	case len(w.layout.Pinned) > w.limit-w.layout.Fixed:
		return mostlyDigits
	}
	return singleClues
}

// nodesPerDeduction is the work of placing a digit and drawing the conclusions.
const nodesPerDeduction = 2

// contradiction is the cost of a draft that plainly has no solution.
const contradiction = math.MaxInt

// cost is how far a draft is from the aim, less a fresh draw of luck. The draw
// is roughly exponential, and in integers so that all platforms agree on it.
func (w *walk) cost(d *draft) int {
	draw := w.source.Uint64()
	luck := (bits.LeadingZeros64(draw)<<8 | int(draw&0xff)) * w.moves().temperature >> 8
	return max(d.size-w.aim, w.aim-d.size) - luck
}

// propose looks at some neighbours of the current draft, and reports whether
// one of them costs less.
func (w *walk) propose(next *draft) bool {
	if w.search.Stock != nil {
		return w.exchange(next)
	}
	if w.source.Below(100) < w.moves().rewrites {
		return w.rewrite(next)
	}
	return w.relocate(next)
}

// rewrite gives one clue another digit.
func (w *walk) rewrite(next *draft) bool {
	cell, found := w.ownClue()
	if !found {
		return false
	}
	grid := w.current.grid
	grid[cell] = 0
	next.load(&grid)
	return w.fill(next, cell) < w.cost(&w.current) && next.grid != w.current.grid
}

// relocate empties one orbit, and fills others up to the limit.
func (w *walk) relocate(next *draft) (improved bool) {
	grid := w.current.grid
	w.emptyOrbit(&grid)
	var rest draft
	rest.load(&grid)
	room, least := w.limit-grid.Clues().Len(), w.cost(&w.current)
	for range w.moves().tries {
		trial := rest
		if cost := w.fillOrbits(&trial, room); cost < least && trial.grid != w.current.grid {
			*next, least, improved = trial, cost, true
		}
	}
	return improved
}

// ownClue picks a clue whose digit may change.
func (w *walk) ownClue() (cell sudoku.Cell, found bool) {
	var cells [81]sudoku.Cell
	n := 0
	for cell := range w.current.grid.Diff(w.search.Keep).All() {
		cells[n] = cell
		n++
	}
	return cells[w.source.Below(max(n, 1))], n > 0
}

// emptyOrbit empties one of the optional orbits, if any is filled.
func (w *walk) emptyOrbit(grid *sudoku.Grid) {
	var filled [81]uint8
	n := 0
	for i, cells := range w.layout.Optional {
		if grid[cells[0]] != 0 {
			filled[n] = uint8(i)
			n++
		}
	}
	if n > 0 {
		for _, cell := range w.layout.Optional[filled[w.source.Below(n)]] {
			grid[cell] = 0
		}
	}
}

// fillOrbits fills empty orbits for as long as one has room, and returns the cost.
func (w *walk) fillOrbits(d *draft, room int) int {
	cost := w.cost(d)
	for room > 0 {
		cells := w.vacancy(&d.grid, room)
		if cells == nil {
			break
		}
		for _, cell := range cells {
			cost = w.fill(d, cell)
			if cost == contradiction {
				return cost
			}
		}
		room -= len(cells)
	}
	return cost
}

// vacancy picks an empty orbit of at most room cells, or returns nil.
func (w *walk) vacancy(grid *sudoku.Grid, room int) []sudoku.Cell {
	orbits := w.layout.Optional
	first := w.source.Below(max(len(orbits), 1))
	for i := range orbits {
		if cells := orbits[(first+i)%len(orbits)]; len(cells) <= room && grid[cells[0]] == 0 {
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
		w.nodes += nodesPerDeduction
		if !trial.place(&from, cell, uint8(bits.TrailingZeros16(digits))) {
			continue
		}
		if cost := w.cost(&trial); cost < least {
			*d, least = trial, cost
		}
	}
	return least
}
