package classic

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
)

// An abreast tells nine grids side by side from nine puzzles whose rows are set
// apart on a line each. It holds lines back from the first that has a conflict,
// for as long as the grids that they would make side by side have none.
type abreast struct {
	out   func(*scan.Find)
	grids [9]sudoku.Grid
	rows  int // that each of them has so far
	first int // the line on which they begin
	held  []scan.Find
}

func (a *abreast) add(f scan.Find) {
	fits := a.addRows(&f)
	if !fits {
		a.end()
		fits = a.addRows(&f)
	}
	if len(a.held) > 0 || sudoku.Grid(f.Cells).Validate() != nil {
		a.held = append(a.held, f)
	} else {
		a.out(&f)
	}
	if fits && a.rows == 9 && len(a.held) > 0 {
		const cause = "nine grids stand abreast, and as puzzles of one line they break the rules; " + scan.NotSideBySide
		a.held = append(a.held[:0], scan.Failure(scan.OnLine(a.first).Errorf(cause), scan.Other))
	}
	if !fits || a.rows == 9 {
		a.end()
	}
}

// addRows gives each grid its next row, and reports whether all are still valid.
func (a *abreast) addRows(f *scan.Find) bool {
	a.rows++
	if a.rows == 1 {
		a.first, a.grids = f.Line, [9]sudoku.Grid{}
	}
	for i := range a.grids {
		copy(a.grids[i][9*(a.rows-1):], f.Cells[9*i:][:9])
		if a.grids[i].Validate() != nil {
			return false
		}
	}
	return true
}

// end passes on the lines that are held.
func (a *abreast) end() {
	for i := range a.held {
		a.out(&a.held[i])
	}
	a.rows, a.held = 0, a.held[:0]
}
