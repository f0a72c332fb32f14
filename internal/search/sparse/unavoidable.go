package sparse

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/stop"
)

// largestUnavoidable bounds the sets that are worth knowing: few drafts miss a
// larger one. A random grid has some 300 up to this size.
const largestUnavoidable = 18

// unavoidableSets returns small sets of cells in which another solution differs
// from this one, so that a puzzle needs a clue in each. It looks among the cells of
// any three digits, and in each band and stack. The smallest come first, none holds
// another, and no engine changes their order.
func unavoidableSets(ctx context.Context, e classic.Engine, solution sudoku.Grid) ([]sudoku.CellSet, error) {
	var regions []func(sudoku.Cell) bool
	for digits := range uint(1 << 9) {
		if bits.OnesCount(digits) == 3 {
			regions = append(regions, func(c sudoku.Cell) bool { return digits>>(solution[c]-1)&1 != 0 })
		}
	}
	for i := range 3 {
		regions = append(regions, func(c sudoku.Cell) bool { return c.Row()/3 == i }, func(c sudoku.Cell) bool { return c.Col()/3 == i })
	}
	var sets []sudoku.CellSet
	for _, inRegion := range regions {
		found, err := differencesIn(ctx, e, solution, inRegion)
		if err != nil {
			return nil, err
		}
		for _, set := range found {
			if err := stop.Err(ctx); err != nil {
				return nil, err
			}
			// A set's subsets lie in its region too, so they have come before it.
			if !slices.ContainsFunc(sets, func(known sudoku.CellSet) bool { return known.Minus(set).Empty() }) {
				sets = append(sets, set)
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b sudoku.CellSet) int { return a.Len() - b.Len() })
	return sets, nil
}

// differencesIn returns the small ways to change a solution within a region, from
// the smallest.
func differencesIn(ctx context.Context, e classic.Engine, solution sudoku.Grid,
	inRegion func(sudoku.Cell) bool) (sets []sudoku.CellSet, err error) {
	outside := solution
	for cell := range sudoku.Cell(len(solution)) {
		if inRegion(cell) {
			outside[cell] = 0
		}
	}
	err = e.Each(ctx, outside, func(other sudoku.Grid) bool {
		if set := other.Diff(solution); !set.Empty() && set.Len() <= largestUnavoidable {
			sets = append(sets, set)
		}
		return true
	})
	slices.SortFunc(sets, compareSets)
	return sets, err
}

// compareSets orders sets by size, and then by the first cell that only one has.
func compareSets(a, b sudoku.CellSet) int {
	return cmp.Or(a.Len()-b.Len(), int(a.Minus(b).First()-b.Minus(a).First()))
}
