package chains

import "github.com/sudoku/sudoku"

// XYChains pass through three or more cells with two candidates, none of them twice,
// and have the same digit at both ends.
var XYChains = Shape{links: cellLinks, fits: func(path []claim) bool {
	var cells sudoku.CellSet
	for _, c := range path {
		cells = cells.With(c.cell())
	}
	return cells.Len() >= 3 && 2*cells.Len() == len(path) && path[0].digit() == path[len(path)-1].digit()
}}
