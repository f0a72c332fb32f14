package dlx_test

import (
	"math"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func BenchmarkMatrix(b *testing.B) {
	run := func(name string, p problem) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := p.matrix(b).Count(b.Context(), math.MaxInt); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("queens-12", queens(12))
	run("pentominoes-6x10", pentominoes(6, 10, true))
}

// countToTwo times one grid an iteration, in turn.
func countToTwo(b *testing.B, grids ...sudoku.Grid) {
	b.Helper()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		sudokutest.Collect(b, dlx.Solver{}.Solutions(b.Context(), grids[i%len(grids)]), 2)
	}
}

func BenchmarkSolver(b *testing.B) {
	b.Run("drafts", func(b *testing.B) {
		countToTwo(b, sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))...)
	})
	b.Run("top1465", func(b *testing.B) {
		countToTwo(b, sudokutest.ReadGrids(b, sudokutest.Outside(b, "puzzles/top1465.txt"))...)
	})
}

func BenchmarkHardCases(b *testing.B) {
	for _, c := range sudokutest.HardCases(b) {
		b.Run(c.Name, func(b *testing.B) { countToTwo(b, c.Grid) })
	}
}
