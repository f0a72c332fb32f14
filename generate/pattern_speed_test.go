package generate_test

import (
	"fmt"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// BenchmarkPattern fills every pattern of a file, for each of the seeds 0 to 4.
func BenchmarkPattern(b *testing.B) {
	patterns := sudokutest.ReadGrids(b, sudokutest.Outside(b, "patterns.txt"))
	for seed := range uint64(5) {
		b.Run(fmt.Sprint("seed=", seed), func(b *testing.B) {
			g := generate.New(sudoku.Options{Seed: seed})
			puzzles := make([]sudoku.Grid, len(patterns))
			for b.Loop() {
				for i, pattern := range patterns {
					var err error
					if puzzles[i], err = g.Pattern(b.Context(), pattern.Clues(), sudoku.Grid{}); err != nil {
						b.Fatalf("pattern %d: %v", i+1, err)
					}
				}
			}
			b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*len(patterns)), "ms/pattern")
			for i, pattern := range patterns {
				patternCheck(b, puzzles[i], pattern.Clues(), sudoku.Grid{})
			}
		})
	}
}
