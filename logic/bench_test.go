package logic_test

import (
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// BenchmarkGrade takes one puzzle an operation. A few puzzles take most of the
// time, so run it over the whole file: -benchtime 10000x for minimal.
func BenchmarkGrade(b *testing.B) {
	for _, set := range []string{"easy", "minimal", "hardest-1106"} {
		b.Run(set, func(b *testing.B) {
			puzzles := sudokutest.ReadGrids(b, sudokutest.Outside(b, "puzzles/"+set+".txt"))
			for i := 0; b.Loop(); i++ {
				logic.MustGrade(b, puzzles[i%len(puzzles)])
			}
		})
	}
}

func BenchmarkGenerateLevel(b *testing.B) {
	for _, level := range allLevels {
		b.Run(level.String(), func(b *testing.B) {
			generator := generate.New(sudoku.Options{Accept: level.Accept})
			var times []time.Duration
			for n := uint64(0); b.Loop(); n++ {
				start := time.Now()
				if _, err := generator.Puzzle(b.Context(), n); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Nanoseconds()), "median-ns")
		})
	}
}

// BenchmarkHint takes in turn every position on the way through some puzzles.
func BenchmarkHint(b *testing.B) {
	var positions []logic.Position
	for n := range uint64(100) {
		walk(b, nthPuzzle(b, 0, n), func(p logic.Position, _ logic.Step) { positions = append(positions, p) })
	}
	for i := 0; b.Loop(); i++ {
		if _, err := logic.Hint(b.Context(), positions[i%len(positions)]); err != nil {
			b.Fatal(err)
		}
	}
}
