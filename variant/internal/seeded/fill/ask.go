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
// It returns, by cell, whether it found that no other digit would have left one; or nil if
// it finds that the grid has no solution.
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
	a := asker{solver: solver}
	for _, cell := range cells {
		if grid[cell] != 0 {
			continue
		}
		stream := source.Stream(uint64(cell))
		liked := shuffledDigits(&stream, m.Size)
		left, err := a.choose(ctx, cell, liked[:m.Size])
		if left == 0 {
			return nil, err
		}
		grid[cell], forced[cell] = a.witness[cell], left.Single()
		solver.Fix(engine.Is(cell, int(grid[cell])))
	}
	if solvable, err := a.isSolvable(ctx); !solvable {
		return nil, err
	}
	return forced, nil
}

// An asker keeps a solution of the grid so far, which answers yes for its own digits.
type asker struct {
	solver  *engine.Solver
	witness []uint8 // nil until one is found
}

// find reports whether some literals leave a solution, which is then the witness.
func (a *asker) find(ctx context.Context, literals ...engine.Literal) (bool, error) {
	found, err := a.solver.Find(ctx, literals...)
	if found != nil {
		a.witness = append(a.witness[:0], found...)
	}
	return found != nil, err
}

func (a *asker) isSolvable(ctx context.Context) (bool, error) {
	if a.witness != nil {
		return true, nil
	}
	return a.find(ctx)
}

// choose leaves in the witness the first of the liked digits that a cell can hold. It returns
// those that it has not ruled out: none if there is no solution, or an error.
//
// On a sparse grid a yes is the dear answer, and going in order needs one at most.
func (a *asker) choose(ctx context.Context, cell int, liked []uint8) (left digits, err error) {
	possible, err := a.solver.Possible(ctx)
	if possible == nil {
		return 0, err
	}
	left = possible[cell]
	for _, digit := range liked {
		if a.witness != nil && digit == a.witness[cell] {
			break
		}
		if !left.Has(int(digit)) {
			continue
		}
		choice := engine.Is(cell, int(digit))
		if found, err := a.find(ctx, choice); found {
			break
		} else if err != nil {
			return 0, err
		}
		left &^= choice.Digits
		a.solver.Fix(choice.Not())
		// A fault that lies elsewhere would be proved again for each digit.
		if solvable, err := a.isSolvable(ctx); !solvable {
			return 0, err
		}
	}
	return left, nil
}

func shuffledDigits(source *random.Source, size int) (order [model.MaxSize]uint8) {
	for i := range size {
		order[i] = uint8(i + 1)
	}
	random.Shuffle(source, order[:size])
	return order
}
