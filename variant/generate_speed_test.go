package variant_test

import (
	"context"
	"math/rand/v2"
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
	for _, c := range [][2]string{
		{"6x6", "6"}, {"9x9", "9"}, {"x", "9 diagonal antidiagonal"}, {"jigsaw", "9 jigsaw"}, {"killer", "9 cage"},
		{"16x16", "16"}, {"25x25", "25"},
	} {
		for level := logic.Easy; level <= logic.Master; level++ {
			b.Run(c[0]+"/"+level.String(), func(b *testing.B) {
				g, r := variant.New(variant.Options{Level: level}), recipe(c[1])
				reportMedian(b, func(n int) error {
					_, err := g.Puzzle(context.Background(), r, uint64(n))
					return err
				})
			})
		}
	}
}

// The drafts are published killers, each less five cages.
func BenchmarkCompleteKiller(b *testing.B) {
	drafts, rng := publishedGames(b, "killer", "janko-killer"), rand.New(rand.NewPCG(1, 2))
	for i := range drafts {
		rules := drafts[i].Rules
		rng.Shuffle(len(rules), func(i, j int) { rules[i], rules[j] = rules[j], rules[i] })
		drafts[i].Rules = rules[5:]
	}
	reportMedian(b, func(n int) error {
		_, err := variant.New(variant.Options{Seed: uint64(n)}).Complete(context.Background(), drafts[n%len(drafts)])
		return err
	})
}

// The drafts are empty grids under fixed rules.
func BenchmarkCompleteEmpty(b *testing.B) {
	for _, text := range []string{"6", "9 diagonal antidiagonal", "9 antiknight", "12"} {
		b.Run(text, func(b *testing.B) {
			r := recipe(text)
			reportMedian(b, func(n int) error {
				_, err := completing(empty(r.Size), r.Rules...)(context.Background(), variant.New(variant.Options{Seed: uint64(n)}))
				return err
			})
		})
	}
}
