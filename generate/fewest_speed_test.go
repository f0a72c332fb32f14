package generate_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// BenchmarkFewestFromEmpty times the seeds 0 to 4 apart, until a number of clues.
func BenchmarkFewestFromEmpty(b *testing.B) {
	for _, clues := range []int{19, 18, 17} {
		for seed := range uint64(5) {
			b.Run(fmt.Sprintf("clues=%d/seed=%d", clues, seed), func(b *testing.B) {
				g := generate.New(sudoku.Options{Seed: seed, MaxClues: clues, Effort: math.MaxInt})
				for b.Loop() {
					if _, err := g.Fewest(b.Context(), sudoku.Grid{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkFewestBySymmetry runs at the default Effort on the empty grid.
func BenchmarkFewestBySymmetry(b *testing.B) {
	for symmetry := sudoku.NoSymmetry; symmetry <= sudoku.Dihedral; symmetry++ {
		b.Run(symmetry.String(), func(b *testing.B) {
			clues := 0
			for seed := uint64(0); b.Loop(); seed++ {
				c, err := generate.New(sudoku.Options{Seed: seed, Symmetry: symmetry}).Fewest(b.Context(), sudoku.Grid{})
				if err != nil {
					b.Fatal(err)
				}
				clues += c.Added.Len()
			}
			b.ReportMetric(float64(clues)/float64(b.N), "clues/op")
		})
	}
}

// BenchmarkFewestOnDrafts runs at the default Effort on minimal puzzles less five clues.
func BenchmarkFewestOnDrafts(b *testing.B) {
	drafts := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))
	added, proved := 0, 0
	for i := 0; b.Loop(); i++ {
		c, err := generate.Generator{}.Fewest(b.Context(), drafts[i%len(drafts)])
		if err != nil {
			b.Fatal(err)
		}
		added += c.Added.Len()
		if c.Added.Len() == c.LowerBound {
			proved++
		}
	}
	b.ReportMetric(float64(added)/float64(b.N), "added/op")
	b.ReportMetric(float64(proved)/float64(b.N), "proved/op")
}
