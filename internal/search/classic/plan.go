package classic

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

// A Plan defines a puzzle by the rules of Sudoku alone, so that every engine
// makes the same one:
//
//  1. Fill Kept's empty cells and then each orbit's cells, in order. Each gets
//     the first digit, in its own order of preference, that leaves a solution.
//  2. From the last orbit to the first, empty each one whose removal leaves one
//     solution and at least MinClues clues.
//
// Removing in the reverse order of filling is what makes it fast: a cell that
// the earlier ones determine can always go, and needs no search.
//
// The filled grid must have one solution: either the plan covers every cell, or
// it has a Target that has one.
type Plan struct {
	Clues    sudoku.Grid     // never removed
	Kept     []sudoku.Cell   // empty cells that are filled and never removed
	Orbits   [][]sudoku.Cell // empty cells that are filled, and removed together
	MinClues int

	// Possible, if set, has the digits that each empty cell of Clues holds in some
	// solution. It changes no result, but spares the search the other ones.
	Possible *[81]sudoku.DigitSet

	// A cell prefers the digits 1 to 9 in the order that random.Shuffle gives
	// with Digits.Stream(cell), unless there is a Target to copy them from.
	Digits random.Source
	Target *sudoku.Grid
}

// Build returns the plan's puzzle. Clues without a solution give the error of
// [search.NoSolution].
func (e Engine) Build(ctx context.Context, p *Plan) (sudoku.Grid, error) {
	if e.solver != nil {
		return e.buildBySolver(ctx, p)
	}
	return e.buildOnKernel(ctx, p)
}

// preferred returns a cell's favourite among candidates, which has bit d set
// for the digit d. It shuffles only as far as it needs to.
func (p *Plan) preferred(cell sudoku.Cell, candidates uint16) uint8 {
	if p.Target != nil {
		return p.Target[cell]
	}
	source := p.Digits.Stream(uint64(cell))
	digits := [9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
	for i := range 8 {
		j := i + source.Below(9-i)
		if candidates>>digits[j]&1 != 0 {
			return digits[j]
		}
		digits[j] = digits[i]
	}
	return digits[8]
}

// order returns the cells as they are filled, in buf.
func (p *Plan) order(buf *[81]sudoku.Cell) []sudoku.Cell {
	n := copy(buf[:], p.Kept)
	for _, orbit := range p.Orbits {
		for _, cell := range orbit {
			buf[n] = cell
			n++
		}
	}
	return buf[:n]
}
