package twosol_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/twosol"
)

// BenchmarkReach reports how long one worker takes to reach a number of blanks,
// as the median and the worst of the seeds 1 to 5. Rival gets a random grid for
// each seed. Run it with -benchtime 1x.
func BenchmarkReach(b *testing.B) {
	for _, goal := range []struct {
		method
		name   string
		blanks int
	}{
		{maximize, "58", 58},
		{maximize, "60", 60},
		{maximize, "61", 61},
		{maximize, "62", 62},
		{rival, "53", 53},
		{rival, "56", 56},
		{sparsest, "18clues", 81 - 18},
		{sparsest, "17clues", 81 - 17},
	} {
		b.Run(goal.method.name+"/"+goal.name, func(b *testing.B) {
			var times [5]time.Duration
			for b.Loop() {
				for i := range times {
					times[i] = reach(b, goal.method, uint64(i+1), goal.blanks)
				}
			}
			slices.Sort(times[:])
			b.ReportMetric(times[2].Seconds(), "median-s")
			b.ReportMetric(times[4].Seconds(), "worst-s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func reach(b *testing.B, m method, seed uint64, goal int) time.Duration {
	b.Helper()
	ctx, cancel := context.WithCancel(b.Context())
	defer cancel()
	opts := sudoku.Options{Seed: seed, Effort: math.MaxInt, Progress: func(p sudoku.Progress) {
		if blanks(sudoku.Pair{Puzzle: p.Best}) >= goal {
			cancel()
		}
	}}
	if m.input != "" {
		m.input = randomGrid(b, seed).String()
	}
	start := clock()
	pair, err := m.run(ctx, b, opts)
	elapsed := clock() - start
	if err != nil && !errors.Is(err, context.Canceled) || blanks(pair) < goal {
		b.Fatalf("%d blanks, %v", blanks(pair), err)
	}
	verify(b, pair)
	return elapsed
}

// BenchmarkDefaultEffort shows what a second worker gains.
func BenchmarkDefaultEffort(b *testing.B) {
	for _, m := range methods {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("%s/workers=%d", m.name, workers), func(b *testing.B) {
				for b.Loop() {
					if _, err := m.run(b.Context(), b, sudoku.Options{Workers: workers}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	puzzle := sudokutest.Grid(b, published62)
	for b.Loop() {
		if _, err := twosol.Check(b.Context(), puzzle); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkThin reports the median time to a number of clues over random grids,
// and the share that get there within a bounded Effort. Run it with -benchtime 1x.
func BenchmarkThin(b *testing.B) {
	for _, goal := range []struct{ clues, grids, effort int }{{19, 51, 125_000}, {18, 11, 500_000}} {
		b.Run(fmt.Sprintf("%dclues", goal.clues), func(b *testing.B) {
			searcher := twosol.New(sudoku.Options{MaxClues: goal.clues, Effort: goal.effort})
			times, reached := make([]time.Duration, goal.grids), 0
			for b.Loop() {
				for i := range times {
					grid, start := randomGrid(b, uint64(i)), clock()
					if _, err := searcher.Thin(b.Context(), grid); err == nil {
						reached++
					}
					times[i] = clock() - start
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
			b.ReportMetric(float64(reached)/float64(b.N*len(times)), "reached")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func randomGrid(b *testing.B, seed uint64) sudoku.Grid {
	b.Helper()
	grid, err := generate.New(sudoku.Options{Seed: seed, MinClues: 81}).Puzzle(b.Context(), 0)
	if err != nil {
		b.Fatal(err)
	}
	return grid
}
