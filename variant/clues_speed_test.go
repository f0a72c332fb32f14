package variant_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
)

// kindsOf reads kinds that spaces separate.
func kindsOf(tb sudokutest.Failer, text string) (kinds []variant.Kind) {
	for word := range strings.FieldsSeq(text) {
		var kind variant.Kind
		if err := kind.UnmarshalText([]byte(word)); err != nil {
			tb.Fatalf("%v", err)
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

func readDrafts(tb testing.TB) (drafts []variant.Puzzle) {
	tb.Helper()
	text, err := os.ReadFile("testdata/lines.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var p variant.Puzzle
		if err := p.UnmarshalJSON([]byte(line)); err != nil {
			tb.Fatal(err)
		}
		drafts = append(drafts, p)
	}
	return drafts
}

// BenchmarkCompleteWithClues completes each draft with no givens, or finds that it cannot. For
// sums, the drafts are the cages of generated killers.
func BenchmarkCompleteWithClues(b *testing.B) {
	for _, kinds := range []string{
		"difference ratio", "xv", "greater", "odd even", "quadruple", "sandwich", "littlekiller", "xsum", "skyscraper", "cage",
	} {
		b.Run(kinds, func(b *testing.B) {
			drafts, opts := readDrafts(b), variant.Options{Clues: kindsOf(b, kinds), NoGivens: true}
			for i := 0; kinds == "cage" && i < len(drafts); i++ {
				killer, err := variant.Generator{}.Puzzle(b.Context(), variant.Recipe{Clues: opts.Clues}, uint64(i))
				if err != nil {
					b.Fatal(err)
				}
				drafts[i] = withoutClues(killer, cluesOf(killer, opts.Clues))
			}
			var times []float64
			finished, clues := 0, 0
			for b.Loop() {
				for _, draft := range drafts {
					ctx, cancel := context.WithTimeout(b.Context(), 5*time.Second)
					start := time.Now()
					if p, err := variant.New(opts).Complete(ctx, draft); err == nil {
						finished, clues = finished+1, clues+len(cluesOf(p, opts.Clues))-len(cluesOf(draft, opts.Clues))
					}
					times = append(times, time.Since(start).Seconds()*1e3)
					cancel()
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)-1], "max-ms")
			b.ReportMetric(100*float64(finished)/float64(len(times)), "%finished")
			b.ReportMetric(float64(clues)/float64(finished), "clues")
		})
	}
}
