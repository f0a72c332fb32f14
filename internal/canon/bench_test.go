package canon_test

import (
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// The tests are those of Grid.Canonical, in the root package.

// BenchmarkMinimal sets the cost of a canonical form beside that of a solve.
func BenchmarkMinimal(b *testing.B) {
	grids := sudokutest.ReadGrids(b, sudokutest.Outside(b, "puzzles/minimal.txt"))
	b.Run("Canonical", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			grids[i%len(grids)].Canonical()
		}
	})
	b.Run("Solve", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if _, err := sudoku.Solve(b.Context(), grids[i%len(grids)]); err != nil {
				b.Fatal(err)
			}
		}
	})
}
