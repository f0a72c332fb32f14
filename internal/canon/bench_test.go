package canon_test

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/sudokutest"
)

// The tests are those of Grid.Canonical, in the root package.

var public = flag.String("public", "", "the folder that holds puzzles/minimal.txt")

// BenchmarkMinimal sets the cost of a canonical form beside that of a solve.
func BenchmarkMinimal(b *testing.B) {
	if *public == "" {
		b.Skip("needs -public")
	}
	grids := sudokutest.ReadGrids(b, filepath.Join(*public, "puzzles", "minimal.txt"))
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
