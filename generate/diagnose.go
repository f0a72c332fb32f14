package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/stop"
)

// A Diagnosis says what stands between a draft and a minimal puzzle. Solutions
// tells which of the sets applies; the other two are empty.
type Diagnosis struct {
	_ struct{}

	// Solutions is 0, 1, or 2 for more than one.
	Solutions int `json:"solutions"`

	// Culprits, with no solution, are clues that cannot all stay: they have no
	// solution by themselves, and have one without any one of them. A draft
	// with several faults shows one at a time, a repeated digit first.
	Culprits sudoku.CellSet `json:"culprits"`

	// Redundant, with one solution, are the clues that could each be dropped,
	// though perhaps not together. It is empty if the puzzle is minimal.
	Redundant sudoku.CellSet `json:"redundant"`

	// Open, with several solutions, are the cells in which they do not all agree.
	Open sudoku.CellSet `json:"open"`
}

// Diagnose says why a draft has no solution, which of its clues are spare, or
// which cells it leaves open. It costs about one solve for each cell, and eight
// for each clue to find culprits.
//
// A faulty draft is a result, not an error. The error is [sudoku.ErrDigit] or
// the context's.
func Diagnose(ctx context.Context, draft sudoku.Grid) (Diagnosis, error) {
	var (
		d        Diagnosis
		solution sudoku.Grid
		err      error
	)
	if d.Solutions, err = classic.New(nil).Count(ctx, draft, 2, &solution); err != nil {
		return Diagnosis{}, err
	}
	switch d.Solutions {
	case 0:
		d.Culprits, err = culprits(ctx, draft)
	case 1:
		d.Redundant, err = redundantClues(ctx, draft)
	default:
		d.Open, err = openCells(ctx, draft, solution)
	}
	if err != nil {
		return Diagnosis{}, err
	}
	return d, nil
}

// culpritOrders is how many orders of dropping clues are compared. On a draft
// with one wrong digit, the best of eight names up to a third fewer than one.
const culpritOrders = 8

// culprits returns a small set of an unsolvable draft's clues that is to blame.
func culprits(ctx context.Context, draft sudoku.Grid) (sudoku.CellSet, error) {
	var conflict *sudoku.ConflictError
	if errors.As(draft.Validate(), &conflict) {
		return sudoku.CellSet{}.With(conflict.A).With(conflict.B), nil
	}
	fewest := draft.Clues()
	order := slices.Collect(fewest.All())
	source := random.New(0)
	for range culpritOrders {
		random.Shuffle(&source, order)
		core, err := unsolvableCore(ctx, draft, order)
		if err != nil {
			return sudoku.CellSet{}, err
		}
		if core.Len() < fewest.Len() {
			fewest = core
		}
	}
	return fewest, nil
}

// unsolvableCore drops each clue, in order, that the draft stays unsolvable without.
func unsolvableCore(ctx context.Context, draft sudoku.Grid, order []sudoku.Cell) (sudoku.CellSet, error) {
	for _, cell := range order {
		without := draft
		without[cell] = 0
		n, err := sudoku.Count(ctx, without, 1)
		if err != nil {
			return sudoku.CellSet{}, err
		}
		if n == 0 {
			draft = without
		}
	}
	return draft.Clues(), nil
}

func redundantClues(ctx context.Context, puzzle sudoku.Grid) (sudoku.CellSet, error) {
	var redundant sudoku.CellSet
	for cell := range puzzle.Clues().All() {
		without := puzzle
		without[cell] = 0
		_, needed, err := solutionAvoiding(ctx, without, cell, puzzle[cell])
		if err != nil {
			return sudoku.CellSet{}, err
		}
		if !needed {
			redundant = redundant.With(cell)
		}
	}
	return redundant, nil
}

// openCells looks for a rival of one solution in each cell. A rival opens every
// cell in which it differs, so most cells need no search of their own.
func openCells(ctx context.Context, draft, solution sudoku.Grid) (sudoku.CellSet, error) {
	var open sudoku.CellSet
	for cell := range solution.Diff(draft).All() {
		if open.Has(cell) {
			continue
		}
		rival, found, err := solutionAvoiding(ctx, draft, cell, solution[cell])
		if err != nil {
			return sudoku.CellSet{}, err
		}
		if found {
			open = open.Union(rival.Diff(solution))
		}
	}
	return open, nil
}

// solutionAvoiding looks for a solution of g that lacks a digit in a cell.
func solutionAvoiding(ctx context.Context, g sudoku.Grid, cell sudoku.Cell, digit uint8) (solution sudoku.Grid, found bool, err error) {
	if err := stop.Err(ctx); err != nil {
		return solution, false, err
	}
	var board, solved kernel.Board
	k := kernel.Fastest()
	k.Load(&board, (*kernel.Grid)(&g))
	board.Forbid(int(cell), digit)
	n, err := k.Count(ctx, &board, 1, &solved)
	if n > 0 {
		k.Store((*kernel.Grid)(&solution), &solved)
	}
	return solution, n > 0, err
}
