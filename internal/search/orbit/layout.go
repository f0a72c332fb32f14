package orbit

import (
	"slices"

	"github.com/sudoku/sudoku"
)

// A Layout sorts the cells by what a search that adds clues may do with them.
type Layout struct {
	Fixed    int             // the number of cells that must hold a clue
	Pinned   []sudoku.Cell   // those of them whose digits are to be chosen
	Optional [][]sudoku.Cell // the other orbits, each to be filled or left empty
}

// NewLayout returns the layout of the puzzles that have a known symmetry, keep
// some clues, and have clues in some further cells. It keeps the order of All.
func NewLayout(s sudoku.Symmetry, keep *sudoku.Grid, cells sudoku.CellSet) Layout {
	isRequired := func(cell sudoku.Cell) bool { return keep[cell] != 0 || cells.Has(cell) }
	l := Layout{Optional: make([][]sudoku.Cell, 0, len(All(s)))}
	for _, orbit := range All(s) {
		if !slices.ContainsFunc(orbit, isRequired) {
			l.Optional = append(l.Optional, orbit)
			continue
		}
		l.Fixed += len(orbit)
		for _, cell := range orbit {
			if keep[cell] == 0 {
				l.Pinned = append(l.Pinned, cell)
			}
		}
	}
	return l
}

// RoundUp returns the least number of clues, not below the given one, that a
// puzzle with this layout can have, or a number above 81 if there is none.
func (l *Layout) RoundUp(clues int) int {
	low, high := uint64(1), uint64(0) // bit n: some optional orbits have n cells together
	for _, orbit := range l.Optional {
		low, high = low|low<<len(orbit), high|high<<len(orbit)|low>>(64-len(orbit))
	}
	clues = max(clues, l.Fixed)
	for n := clues - l.Fixed; clues <= 81 && [2]uint64{low, high}[n/64]>>(n%64)&1 == 0; n++ {
		clues++
	}
	return clues
}
