package seeded

import (
	"context"
	"slices"
)

// A givensTest reports whether a puzzle, which was good, still is now that some cells are
// empty. They held those digits.
type givensTest func(ctx context.Context, givens []uint8, cells []int, held []uint8) (bool, error)

// sparing passes at once the cells that are known to follow from the others.
func (test givensTest) sparing(follows []bool) givensTest {
	return func(ctx context.Context, givens []uint8, cells []int, held []uint8) (bool, error) {
		if !slices.ContainsFunc(cells, func(cell int) bool { return !follows[cell] }) {
			return true, nil
		}
		return test(ctx, givens, cells, held)
	}
}

// once lets only the first removal that passes the test go through.
func (test givensTest) once() givensTest {
	passed := false
	return func(ctx context.Context, givens []uint8, cells []int, held []uint8) (good bool, err error) {
		if !passed {
			good, err = test(ctx, givens, cells, held)
			passed = good
		}
		return good, err
	}
}

// pruneGivens empties each orbit, from the last to the first, whose removal passes the test
// and leaves at least so many givens.
func pruneGivens(ctx context.Context, givens []uint8, orbits [][]int, least int, test givensTest) error {
	count, held := countGivens(givens), make([]uint8, 0, 8)
	for _, cells := range slices.Backward(orbits) {
		if count-len(cells) < least {
			continue
		}
		held = held[:0]
		for _, cell := range cells {
			held, givens[cell] = append(held, givens[cell]), 0
		}
		if good, err := test(ctx, givens, cells, held); err != nil {
			return err
		} else if good {
			count -= len(cells)
			continue
		}
		for i, cell := range cells {
			givens[cell] = held[i]
		}
	}
	return nil
}

// countGivens returns the number of givens.
func countGivens(givens []uint8) (n int) {
	for _, digit := range givens {
		if digit != 0 {
			n++
		}
	}
	return n
}
