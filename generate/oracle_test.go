package generate_test

import (
	"context"
	"slices"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func anySymmetry() *rapid.Generator[sudoku.Symmetry] {
	return rapid.Map(rapid.IntRange(0, 9), func(i int) sudoku.Symmetry { return sudoku.Symmetry(i) })
}

// partners lists a cell's orbit in increasing order, without the product's help.
func partners(s sudoku.Symmetry, cell sudoku.Cell) []sudoku.Cell {
	r, c := cell/9, cell%9
	half, quarter, threeQuarters := 80-cell, 9*c+8-r, 9*(8-c)+r
	leftRight, topBottom, diagonal, anti := 9*r+8-c, 9*(8-r)+c, 9*c+r, 80-9*c-r
	images := map[sudoku.Symmetry][]sudoku.Cell{
		sudoku.Rotate180:       {half},
		sudoku.Rotate90:        {half, quarter, threeQuarters},
		sudoku.MirrorLeftRight: {leftRight},
		sudoku.MirrorTopBottom: {topBottom},
		sudoku.MirrorBoth:      {leftRight, topBottom, half},
		sudoku.Diagonal:        {diagonal},
		sudoku.AntiDiagonal:    {anti},
		sudoku.BothDiagonals:   {diagonal, anti, half},
		sudoku.Dihedral:        {half, quarter, threeQuarters, leftRight, topBottom, diagonal, anti},
	}
	return slices.Compact(slices.Sorted(slices.Values(append(images[s], cell))))
}

// checkMinimal fails unless puzzle is symmetric and unique, and needs each orbit
// that has no cell in keep, or needs it to stay at minClues.
func checkMinimal(t sudokutest.Failer, puzzle sudoku.Grid, s sudoku.Symmetry, keep sudoku.CellSet, minClues int) {
	t.Helper()
	if n := enginetest.Count(t, puzzle, 2); n != 1 {
		t.Fatalf("%v has %d solutions", puzzle, n)
	}
	for cell := range puzzle.Clues().All() {
		orbit, without := partners(s, cell), puzzle
		for _, partner := range orbit {
			if puzzle[partner] == 0 {
				t.Fatalf("%v lacks %v: %v is filled and %v empty", puzzle, s, cell, partner)
			}
			without[partner] = 0
		}
		removable := cell == orbit[0] && !slices.ContainsFunc(orbit, keep.Has) && without.Clues().Len() >= minClues
		if removable && enginetest.Count(t, without, 2) == 1 {
			t.Fatalf("%v does not need %v", puzzle, orbit)
		}
	}
}

// checkExtends fails unless whole holds every clue of part.
func checkExtends(t sudokutest.Failer, whole, part sudoku.Grid) {
	t.Helper()
	for cell := range part.Clues().All() {
		if whole[cell] != part[cell] {
			t.Fatalf("%v lacks %v of %v", whole, cell, part)
		}
	}
}

// onAllEngines returns the result of a call, which must be the same on all three.
func onAllEngines(t sudokutest.Failer, opts sudoku.Options, call func(sudoku.Options) (sudoku.Grid, error)) sudoku.Grid {
	t.Helper()
	var first sudoku.Grid
	for i, e := range enginetest.All() {
		opts.Solver = e.Solver
		got, err := call(opts)
		if i == 0 {
			first = got
		}
		if err != nil || got != first {
			t.Fatalf("%s gives %v, %v; the default engine gives %v", e.Name, got, err, first)
		}
	}
	return first
}

func acceptNone(context.Context, sudoku.Grid) (bool, error) { return false, nil }

// acceptSome takes about one puzzle in five.
func acceptSome(_ context.Context, puzzle sudoku.Grid) (bool, error) {
	sum := 0
	for _, digit := range puzzle {
		sum += int(digit)
	}
	return sum%5 == 0, nil
}
