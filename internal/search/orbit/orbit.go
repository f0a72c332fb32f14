// Package orbit groups the cells that a symmetry maps onto each other.
package orbit

import (
	"slices"

	"github.com/sudoku/sudoku"
)

// A move is a turn or a mirror of the grid.
type move func(row, col int) (int, int)

func halfTurn(row, col int) (int, int)     { return 8 - row, 8 - col }
func quarterTurn(row, col int) (int, int)  { return col, 8 - row }
func leftRight(row, col int) (int, int)    { return row, 8 - col }
func topBottom(row, col int) (int, int)    { return 8 - row, col }
func diagonal(row, col int) (int, int)     { return col, row }
func antiDiagonal(row, col int) (int, int) { return 8 - col, 8 - row }

var orbits = [...][][]sudoku.Cell{
	sudoku.NoSymmetry:      generatedBy(),
	sudoku.Rotate180:       generatedBy(halfTurn),
	sudoku.Rotate90:        generatedBy(quarterTurn),
	sudoku.MirrorLeftRight: generatedBy(leftRight),
	sudoku.MirrorTopBottom: generatedBy(topBottom),
	sudoku.MirrorBoth:      generatedBy(leftRight, topBottom),
	sudoku.Diagonal:        generatedBy(diagonal),
	sudoku.AntiDiagonal:    generatedBy(antiDiagonal),
	sudoku.BothDiagonals:   generatedBy(diagonal, antiDiagonal),
	sudoku.Dihedral:        generatedBy(quarterTurn, diagonal),
}

func generatedBy(moves ...move) [][]sudoku.Cell {
	all := make([][]sudoku.Cell, 0, 81)
	cells := make([]sudoku.Cell, 0, 81)
	var seen sudoku.CellSet
	for first := range sudoku.Cell(81) {
		if seen.Has(first) {
			continue
		}
		start := len(cells)
		cells, seen = append(cells, first), seen.With(first)
		for i := start; i < len(cells); i++ {
			for _, m := range moves {
				if image, _ := sudoku.CellAt(m(cells[i].Row(), cells[i].Col())); !seen.Has(image) {
					cells, seen = append(cells, image), seen.With(image)
				}
			}
		}
		slices.Sort(cells[start:])
		all = append(all, slices.Clip(cells[start:]))
	}
	return all
}

// All returns the orbits of a known symmetry, in the order of their first
// cells, each in increasing order. The caller must not change them.
func All(s sudoku.Symmetry) [][]sudoku.Cell { return orbits[s] }

// Close returns cells together with all their partners.
func Close(s sudoku.Symmetry, cells sudoku.CellSet) sudoku.CellSet {
	for _, orbit := range All(s) {
		if len(orbit) > 1 && slices.ContainsFunc(orbit, cells.Has) {
			cells = cells.Union(Set(orbit))
		}
	}
	return cells
}

// Set returns an orbit, or any other list of cells, as a set.
func Set(cells []sudoku.Cell) (set sudoku.CellSet) {
	for _, cell := range cells {
		set = set.With(cell)
	}
	return set
}

// Emptied returns g without its clues in some cells.
func Emptied(g sudoku.Grid, cells []sudoku.Cell) sudoku.Grid {
	for _, cell := range cells {
		g[cell] = 0
	}
	return g
}
