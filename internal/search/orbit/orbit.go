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
	var seen [81]bool
	for first := range sudoku.Cell(81) {
		if seen[first] {
			continue
		}
		start := len(cells)
		cells, seen[first] = append(cells, first), true
		for i := start; i < len(cells); i++ {
			for _, m := range moves {
				if image, _ := sudoku.CellAt(m(cells[i].Row(), cells[i].Col())); !seen[image] {
					cells, seen[image] = append(cells, image), true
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
			for _, c := range orbit {
				cells = cells.With(c)
			}
		}
	}
	return cells
}
