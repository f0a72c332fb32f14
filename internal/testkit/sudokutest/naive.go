package sudokutest

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku"
)

// NaiveSolutions returns up to limit solutions of g in increasing order, by
// plain backtracking that shares no code with any engine. It is slow on the
// grids of [HardCases].
func NaiveSolutions(g sudoku.Grid, limit int) []sudoku.Grid {
	for cell, digit := range g {
		if digit != 0 && !slices.Contains(fitting(&g, cell), digit) {
			return nil
		}
	}
	var solutions []sudoku.Grid
	backtrack(&g, limit, &solutions)
	Sort(solutions)
	return solutions
}

// Sort puts grids in increasing bytewise order.
func Sort(grids []sudoku.Grid) {
	slices.SortFunc(grids, func(a, b sudoku.Grid) int { return bytes.Compare(a[:], b[:]) })
}

// fitting returns the digits that no other cell of a cell's units holds.
func fitting(g *sudoku.Grid, cell int) []uint8 {
	var taken [256]bool
	row, col := cell/9, cell%9
	for i := range 9 {
		for _, other := range [...]int{9*row + i, 9*i + col, 9*(row/3*3+i/3) + col/3*3 + i%3} {
			if other != cell {
				taken[g[other]] = true
			}
		}
	}
	digits := make([]uint8, 0, 9)
	for digit := uint8(1); digit <= 9; digit++ {
		if !taken[digit] {
			digits = append(digits, digit)
		}
	}
	return digits
}

func backtrack(g *sudoku.Grid, limit int, solutions *[]sudoku.Grid) {
	tightest, choices := -1, []uint8(nil)
	for cell := range g {
		if g[cell] != 0 {
			continue
		}
		if digits := fitting(g, cell); tightest < 0 || len(digits) < len(choices) {
			tightest, choices = cell, digits
		}
		if len(choices) <= 1 {
			break
		}
	}
	if tightest < 0 {
		*solutions = append(*solutions, *g)
		return
	}
	for _, digit := range choices {
		if len(*solutions) < limit {
			g[tightest] = digit
			backtrack(g, limit, solutions)
		}
	}
	g[tightest] = 0
}
