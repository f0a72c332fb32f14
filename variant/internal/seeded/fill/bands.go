package fill

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// InBands is Try for an empty jigsaw whose regions each keep to one band of rows. One
// search cannot fill a large jigsaw, so it takes two that are each like filling a Latin
// square. The first heeds only columns and regions. The second moves digits among the
// cells that share both, and heeds everything.
func InBands(ctx context.Context, m *model.Model, grid []uint8, source random.Source) (bool, error) {
	size := m.Size
	columnsAndRegions := &model.Model{Size: size, Groups: m.Groups[size : 3*size]}
	sketch, draws := make([]uint8, len(grid)), searchDraws(source, grid)
	if found, err := newBoard(columnsAndRegions).search(ctx, possibleIn(sketch, size), sketch, &draws, usually); !found {
		return false, err
	}
	narrowed := *m
	narrowed.Filters = slices.Clone(m.Filters)
	for _, region := range m.Groups[2*size : 3*size] {
		var byColumn [model.MaxSize]digits
		for _, cell := range region.Cells {
			byColumn[cell%size] |= 1 << sketch[cell]
		}
		for _, cell := range region.Cells {
			narrowed.Filters = append(narrowed.Filters, model.Filter{Rule: model.NoRule, Cell: cell, Digits: byColumn[cell%size]})
		}
	}
	return Try(ctx, &narrowed, grid, source)
}
