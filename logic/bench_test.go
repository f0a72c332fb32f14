package logic_test

import (
	"context"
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
		b.Run(level.String(), func(b *testing.B) { benchmarkGenerate(b, level.Accept) })
	}
}

func benchmarkGenerate(b *testing.B, accept func(context.Context, sudoku.Grid) (bool, error)) {
	b.Helper()
	generator := generate.New(sudoku.Options{Accept: accept})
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

// BenchmarkTutorHint takes in turn every hint of some games, with their eliminations
// kept. Its p99-ns is that of the positions, each at its fastest.
func BenchmarkTutorHint(b *testing.B) {
	for _, level := range allLevels {
		b.Run(level.String(), func(b *testing.B) {
			var positions []logic.Position
			for _, puzzle := range puzzlesOf(b, level.Accept, 200) {
				for p := (logic.Position{Puzzle: puzzle}); !p.Solved(); {
					positions = append(positions, p)
					for _, step := range tutorHint(b, logic.Tutor{}, p) {
						p = p.Apply(step)
					}
				}
			}
			fastest := slices.Repeat([]time.Duration{time.Hour}, len(positions))
			for b.Loop() {
				for i, p := range positions {
					start := time.Now()
					tutorHint(b, logic.Tutor{}, p)
					fastest[i] = min(fastest[i], time.Since(start))
				}
			}
			slices.Sort(fastest)
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(positions)), "ns/op")
			b.ReportMetric(float64(fastest[len(fastest)*99/100].Nanoseconds()), "p99-ns")
			b.ReportMetric(float64(fastest[len(fastest)-1].Nanoseconds()), "worst-ns")
		})
	}
}

func BenchmarkGenerateShowcase(b *testing.B) {
	for _, technique := range []logic.Technique{logic.XWing, logic.XYWing, logic.Skyscraper} {
		b.Run(technique.String(), func(b *testing.B) { benchmarkGenerate(b, logic.Showcase(technique)) })
	}
}
