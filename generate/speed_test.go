package generate_test

import (
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func BenchmarkComplete(b *testing.B) {
	drafts := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := generate.New(sudoku.Options{Seed: uint64(i)}).Complete(b.Context(), drafts[i%len(drafts)]); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPuzzle(b *testing.B) {
	clues := 0
	b.ReportAllocs()
	for n := uint64(0); b.Loop(); n++ {
		puzzle, err := generate.Generator{}.Puzzle(b.Context(), n)
		if err != nil {
			b.Fatal(err)
		}
		clues += puzzle.Clues().Len()
	}
	b.ReportMetric(float64(clues)/float64(b.N), "clues/op")
}
