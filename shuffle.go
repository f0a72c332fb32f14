package sudoku

import "github.com/sudoku/sudoku/internal/random"

// Shuffle returns a random grid equivalent to g: one with the same number of
// clues and of solutions, which takes the same logic to solve. Every way to
// transpose, to reorder the bands, the stacks and the lines within each, and to
// rename the digits is equally likely; there are 2·6⁸·9!, about 1.2 million
// million. A grid with a value above 9 comes back unchanged. Shuffle allocates
// nothing, and takes well under a microsecond.
//
// The change depends on the seed alone, so one seed takes a puzzle and its
// solution to a puzzle and its solution. It is the same on every platform and
// in every release, and is defined as follows.
//
// A draw below n is the high 64 bits of n times the next output of SplitMix64,
// whose state starts as seed. To shuffle a list of n things, swap each place i,
// from 0 to n-2, with the place i plus a draw below n-i. In this order:
//
//  1. Draw below 2. If that gives 1, transpose g.
//  2. Shuffle the three bands, and then the three rows of each band, from the
//     band that is now at the top.
//  3. Do the same to the stacks and their columns, from the left.
//  4. Shuffle the list 1 to 9, and replace each digit d by its d-th entry.
func (g Grid) Shuffle(seed uint64) Grid {
	if g.checkDigits() != nil {
		return g
	}
	source := random.New(seed)
	rowStep, colStep := 9, 1
	if source.Below(2) == 1 {
		rowStep, colStep = colStep, rowStep
	}
	rows := shuffledLines(&source)
	cols := shuffledLines(&source)
	digits := [10]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	random.Shuffle(&source, digits[1:])

	var shuffled Grid
	for r, row := range rows {
		for c, col := range cols {
			shuffled[9*r+c] = digits[g[row*rowStep+col*colStep]]
		}
	}
	return shuffled
}

// shuffledLines returns an order of the rows, or columns, that keeps boxes whole.
func shuffledLines(source *random.Source) (lines [9]int) {
	bands := [3][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}
	random.Shuffle(source, bands[:])
	for b, band := range bands {
		random.Shuffle(source, band[:])
		copy(lines[3*b:], band[:])
	}
	return lines
}
