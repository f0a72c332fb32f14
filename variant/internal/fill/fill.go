// Package fill picks one solution of a model by a seed. Stored seeds depend on every
// choice that it makes, as docs/compatibility.md spells them out.
package fill

import (
	"context"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// Grid fills every empty cell, and reports false if there is no solution.
func Grid(ctx context.Context, m *model.Model, grid []uint8, source random.Source) (bool, error) {
	solver, err := engine.New(ctx, m)
	if err != nil {
		return false, err
	}
	cells := make([]int, len(grid))
	for i := range cells {
		cells[i] = i
	}
	forced, err := Ask(ctx, solver, m.Size, grid, cells, source)
	return forced != nil, err
}
