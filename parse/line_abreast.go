package parse

import "github.com/sudoku/sudoku"

// An abreast tells nine grids side by side from nine puzzles whose rows are set
// apart on a line each. It holds lines back from the first that has a conflict,
// for as long as the grids that they would make side by side have none.
type abreast struct {
	out   *results
	grids [9]sudoku.Grid
	rows  int // that each of them has so far
	first int // the line on which they begin
	held  []find
}

func (a *abreast) add(f find) {
	fits := a.addRows(&f)
	if !fits {
		a.end()
		fits = a.addRows(&f)
	}
	if len(a.held) > 0 || f.grid.Validate() != nil {
		a.held = append(a.held, f)
	} else {
		a.out.add(&f)
	}
	if fits && a.rows == 9 && len(a.held) > 0 {
		a.held = append(a.held[:0], failure(errorAt(a.first, 0, "nine grids stand abreast, and as puzzles of one line they break the rules; %s", notSideBySide), Other))
	}
	if !fits || a.rows == 9 {
		a.end()
	}
}

// addRows gives each grid its next row, and reports whether all are still valid.
func (a *abreast) addRows(f *find) bool {
	if a.rows++; a.rows == 1 {
		a.first, a.grids = f.line, [9]sudoku.Grid{}
	}
	for i := range a.grids {
		if copy(a.grids[i][9*(a.rows-1):], f.grid[9*i:][:9]); a.grids[i].Validate() != nil {
			return false
		}
	}
	return true
}

// end passes on the lines that are held.
func (a *abreast) end() {
	for i := range a.held {
		a.out.add(&a.held[i])
	}
	a.rows, a.held = 0, a.held[:0]
}
