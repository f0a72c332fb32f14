package generate_test

import (
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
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

// reportMedian runs a job on the inputs 0 to n-1, and reports the median and the
// worst of their times. Run such a benchmark with -benchtime 1x.
func reportMedian(b *testing.B, n int, job func(i int) error) {
	b.Helper()
	times := make([]time.Duration, n)
	for b.Loop() {
		for i := range times {
			start := time.Now()
			if err := job(i); err != nil {
				b.Fatal(err)
			}
			times[i] = time.Since(start)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[n/2].Seconds(), "median-s")
	b.ReportMetric(times[n-1].Seconds(), "worst-s")
	b.ReportMetric(0, "ns/op")
}

func BenchmarkSurvey(b *testing.B) {
	drafts := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))
	reportMedian(b, len(drafts), func(i int) error {
		_, err := generate.Survey(b.Context(), drafts[i], 100)
		return err
	})
}

// BenchmarkShape fills the 26 letters at the default Effort.
func BenchmarkShape(b *testing.B) {
	letters := sudokutest.ReadGrids(b, "testdata/shapes.tsv")
	added := 0
	reportMedian(b, len(letters), func(i int) error {
		c, err := generate.Generator{}.Shape(b.Context(), letters[i].Clues(), sudoku.Grid{})
		added += c.Added.Len()
		return err
	})
	b.ReportMetric(float64(added)/float64(b.N), "added/op")
}

// BenchmarkShowcase makes puzzles that need one technique, and otherwise only singles.
func BenchmarkShowcase(b *testing.B) {
	for _, technique := range []logic.Technique{logic.XWing, logic.XYWing, logic.Skyscraper} {
		b.Run(technique.String(), func(b *testing.B) {
			g := generate.New(sudoku.Options{Accept: logic.Showcase(technique)})
			reportMedian(b, 31, func(i int) error {
				_, err := g.Puzzle(b.Context(), uint64(i))
				return err
			})
		})
	}
}
