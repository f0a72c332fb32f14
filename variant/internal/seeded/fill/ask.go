package fill

import (
	"context"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// ask fills the listed empty cells of a grid in order. The cell x takes the first digit
// that leaves a solution, of all digits as shuffled by stream x of the source. The solver
// only answers yes or no, so its ways cannot change the result.
//
// It returns, by cell, whether no other digit would have left one; or nil if it finds
// that the grid has no solution.
func ask(ctx context.Context, m *model.Model, grid []uint8, cells []int, source random.Source) (forced []bool, err error) {
	forced = make([]bool, len(grid))
	if len(cells) == 0 {
		return forced, nil
	}
	solver, err := engine.New(ctx, m)
	if err != nil {
		return nil, err
	}
	defer solver.Release()
	solver.Reset(grid)
	found, err := solver.Find(ctx)
	if found == nil {
		return nil, err
	}
	witness := append([]uint8(nil), found...) // a solution of the grid so far
	for _, cell := range cells {
		if grid[cell] != 0 {
			continue
		}
		stream := source.Stream(uint64(cell))
		liked := shuffledDigits(&stream, m.Size)
		rivals := ^model.Digits(1 << witness[cell])
		for first := true; rivals != 0; first = false {
			if found, err = solver.Find(ctx, engine.Literal{Cell: cell, Digits: rivals}); err != nil {
				return nil, err
			} else if found == nil {
				forced[cell] = first
				break
			}
			if before(&liked, witness[cell]).Has(int(found[cell])) {
				copy(witness, found)
			}
			rivals = before(&liked, witness[cell])
		}
		grid[cell] = witness[cell]
		solver.Fix(engine.Is(cell, int(grid[cell])))
	}
	return forced, nil
}

func shuffledDigits(source *random.Source, size int) (order [model.MaxSize]uint8) {
	for i := range size {
		order[i] = uint8(i + 1)
	}
	random.Shuffle(source, order[:size])
	return order
}

// before returns the digits that come before one in an order.
func before(order *[model.MaxSize]uint8, digit uint8) (set model.Digits) {
	for i := 0; order[i] != digit; i++ {
		set |= 1 << order[i]
	}
	return set
}
