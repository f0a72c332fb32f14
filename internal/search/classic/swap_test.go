package classic

import (
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// With two lines emptied, every other solution is a swap between them.
func TestSwapsAreTheSolutionsOfTwoEmptyLines(t *testing.T) {
	grid, err := sudoku.Solve(t.Context(), sudokutest.Grid(t,
		"1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"))
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(100) {
		solution := grid.Shuffle(seed)
		puzzle := solution
		along, across := 1, 9
		if seed%2 == 0 {
			along, across = 9, 1
		}
		for i := 1; i < 9; i++ { // the first cells stay, so that some swaps are ruled out
			puzzle[3*across+i*along], puzzle[5*across+i*along] = 0, 0
		}
		var want sudoku.CellSet
		for _, other := range sudokutest.NaiveSolutions(puzzle, 100) {
			want = want.Union(other.Diff(solution))
		}
		var swaps swapFinder
		swaps.read(&solution)
		for cell := range puzzle {
			if got := swaps.changes(cell, &puzzle); got != want.Has(sudoku.Cell(cell)) {
				t.Errorf("changes(%d, %v) = %t", cell, puzzle, got)
			}
		}
	}
}
