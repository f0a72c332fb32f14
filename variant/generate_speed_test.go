package variant_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// reportMedian times job(0), job(1) and so on.
func reportMedian(b *testing.B, job func(n int) error) {
	b.Helper()
	var times []time.Duration
	for n := 0; b.Loop(); n++ {
		start := time.Now()
		if err := job(n); err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*times[len(times)-1].Seconds(), "worst-ms")
}

func BenchmarkPuzzle(b *testing.B) {
	for _, c := range []struct {
		name    string
		recipe  variant.Recipe
		hardest logic.Level
	}{
		{"6x6", variant.Recipe{Size: 6}, logic.Master},
		{"9x9", variant.Recipe{}, logic.Master},
		{"x", variant.Recipe{Rules: []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}}, logic.Master},
		{"jigsaw", variant.Recipe{Jigsaw: true}, logic.Master},
		{"killer", variant.Recipe{Clues: []variant.Kind{variant.KindCage}}, logic.Master},
		{"16x16", variant.Recipe{Size: 16}, logic.Master},
		{"25x25", variant.Recipe{Size: 25}, logic.Hard},
	} {
		for level := logic.Easy; level <= c.hardest; level++ {
			b.Run(c.name+"/"+level.String(), func(b *testing.B) {
				g := variant.New(variant.Options{Level: level})
				reportMedian(b, func(n int) error {
					_, err := g.Puzzle(context.Background(), c.recipe, uint64(n))
					return err
				})
			})
		}
	}
}
