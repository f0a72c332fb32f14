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
// some clues, and have clues in some further cells.
func NewLayout(s sudoku.Symmetry, keep *sudoku.Grid, cells sudoku.CellSet) Layout {
	isRequired := func(cell sudoku.Cell) bool { return keep[cell] != 0 || cells.Has(cell) }
	var l Layout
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
// puzzle with this layout can have. It leaves a number above 81 as it is.
func (l *Layout) RoundUp(clues int) int {
	var possible [82]bool
	possible[l.Fixed] = true
	for _, orbit := range l.Optional {
		for n := len(possible) - 1; n >= len(orbit); n-- {
			possible[n] = possible[n] || possible[n-len(orbit)]
		}
	}
	clues = max(clues, 0)
	for clues < len(possible) && !possible[clues] {
		clues++
	}
	return clues
}
