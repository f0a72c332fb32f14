package classic

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
)

// NodesPerStep is the work that a step of an open-ended search may take, which is
// about ten microseconds. One that takes more counts as several.
const NodesPerStep = 48

// Measure is Count, with the work that the grid takes, in nodes of the portable
// kernel's search. Some grids take a thousand times as much as others that look
// like them, so only this bounds a search. No engine changes the figure.
func (e Engine) Measure(ctx context.Context, g sudoku.Grid, limit int) (n, nodes int, err error) {
	var board, last kernel.Board
	if err := (Engine{kernel: kernel.Portable()}).load(ctx, &board, &g); err != nil {
		return 0, 0, err
	}
	n, nodes, err = kernel.Measure(ctx, &board, limit, &last)
	if e.solver != nil && err == nil {
		n, _, err = e.countBySolver(ctx, g, limit)
	}
	return n, nodes, err
}
