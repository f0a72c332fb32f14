// Package orbit groups the cells that a symmetry maps onto each other.
package orbit

import (
	"slices"

	"github.com/sudoku/sudoku"
)

// A move is a turn or a mirror of a grid whose rows and columns go from 0 to last.
type move func(row, col, last int) (int, int)

func halfTurn(row, col, last int) (int, int)     { return last - row, last - col }
func quarterTurn(row, col, last int) (int, int)  { return col, last - row }
func leftRight(row, col, last int) (int, int)    { return row, last - col }
func topBottom(row, col, last int) (int, int)    { return last - row, col }
func diagonal(row, col, _ int) (int, int)        { return col, row }
func antiDiagonal(row, col, last int) (int, int) { return last - col, last - row }

// generators holds the moves from which all of a symmetry's others follow.
var generators = [...][]move{
	sudoku.NoSymmetry:      {},
	sudoku.Rotate180:       {halfTurn},
	sudoku.Rotate90:        {quarterTurn},
	sudoku.MirrorLeftRight: {leftRight},
	sudoku.MirrorTopBottom: {topBottom},
	sudoku.MirrorBoth:      {leftRight, topBottom},
	sudoku.Diagonal:        {diagonal},
	sudoku.AntiDiagonal:    {antiDiagonal},
	sudoku.BothDiagonals:   {diagonal, antiDiagonal},
	sudoku.Dihedral:        {quarterTurn, diagonal},
}

var orbits = func() (bySymmetry [len(generators)][][]sudoku.Cell) {
	for s := range bySymmetry {
		bySymmetry[s] = OfSize[sudoku.Cell](sudoku.Symmetry(s), 9)
	}
	return bySymmetry
}()

// OfSize is [All] for a grid of any size, whose cells are numbered row by row. The
// caller owns the result.
func OfSize[Cell sudoku.Cell | int](s sudoku.Symmetry, size int) [][]Cell {
	all := make([][]Cell, 0, size*size)
	cells := make([]Cell, 0, size*size)
	seen := make([]bool, size*size)
	for first := range seen {
		if seen[first] {
			continue
		}
		start := len(cells)
		cells, seen[first] = append(cells, Cell(first)), true
		for i := start; i < len(cells); i++ {
			for _, m := range generators[s] {
				row, col := m(int(cells[i])/size, int(cells[i])%size, size-1)
				if image := row*size + col; !seen[image] {
					cells, seen[image] = append(cells, Cell(image)), true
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

// Images returns what each of a symmetry's turns and mirrors makes of a list of cells, in a grid of
// any size. The first is the list itself, and equal images come once.
func Images(s sudoku.Symmetry, size int, cells []int) [][]int {
	images := [][]int{slices.Clone(cells)}
	for i := 0; i < len(images); i++ {
		for _, m := range generators[s] {
			image := make([]int, len(cells))
			for k, cell := range images[i] {
				row, col := m(cell/size, cell%size, size-1)
				image[k] = row*size + col
			}
			if !slices.ContainsFunc(images, func(known []int) bool { return slices.Equal(known, image) }) {
				images = append(images, image)
			}
		}
	}
	return images
}
