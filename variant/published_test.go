package variant_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// A published puzzle, with what its file says of it.
type published struct {
	Puzzle    variant.Puzzle `json:"-"`
	Solution  []int
	Solutions int // 0, or 2 for several; only if there is no Solution
}

// readPublished reads outside data: lines of f-puzzles JSON, or of a grid and its solution.
func readPublished(tb testing.TB, name string) (all []published) {
	tb.Helper()
	text, err := os.ReadFile(sudokutest.Outside(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var p published
		if givens, solution, _ := strings.Cut(strings.TrimSpace(line), " "); line[0] != '{' {
			var solved variant.Grid
			err = errors.Join(p.Puzzle.Givens.UnmarshalText([]byte(givens)), solved.UnmarshalText([]byte(solution)))
			p.Solution = digitsOf(solved)
		} else if err = json.Unmarshal([]byte(line), &p); err == nil {
			for p.Puzzle, err = range format.NewReader(strings.NewReader(line)).All() {
				break
			}
			p.Puzzle.Unread = nil // the recorded counts are those of the known rules
		}
		if err != nil {
			tb.Fatalf("%s:%d: %v", name, len(all)+1, err)
		}
		all = append(all, p)
	}
	return all
}

func digitsOf(g variant.Grid) (digits []int) {
	for _, digit := range g.All() {
		digits = append(digits, digit)
	}
	return digits
}

var publishedSets = []string{
	"variants/killer.jsonl", "variants/jigsaw.jsonl", "variants/x.jsonl", "variants/pairs.jsonl", "variants/mixed.jsonl",
	"variants/hard.jsonl", "variants/small.jsonl", "variants/not-unique.jsonl",
	"sizes/4x4-dataset.txt", "sizes/6x6-published.txt", "sizes/8x8-published.txt", "sizes/12x12-published.txt",
	"sizes/16x16-janko.txt", "sizes/16x16-lowclue.txt", "sizes/16x16-tarek206.txt", "sizes/16x16-top44.txt", "sizes/16x16-blue.txt",
	"sizes/25x25-forum.txt",
}

func TestPublishedPuzzlesHaveTheirSolutions(t *testing.T) {
	for _, name := range publishedSets {
		for i, p := range readPublished(t, name) {
			if p.Solution == nil {
				if count, err := variant.Count(context.Background(), p.Puzzle, 2); count != p.Solutions || err != nil {
					t.Errorf("%s:%d: Count gives %d, %v; want %d", name, i+1, count, err, p.Solutions)
				}
			} else if got, err := variant.Solve(context.Background(), p.Puzzle); err != nil || !slices.Equal(digitsOf(got), p.Solution) {
				t.Errorf("%s:%d: Solve gives %v, %v; want %v", name, i+1, got, err, p.Solution)
			}
		}
	}
}

// BenchmarkCountPublished sets up and counts to 2. Times spread over orders of
// magnitude, so it gives both kinds of mean.
func BenchmarkCountPublished(b *testing.B) {
	for _, name := range publishedSets {
		b.Run(strings.TrimSuffix(path.Base(name), path.Ext(name)), func(b *testing.B) {
			puzzles := readPublished(b, name)
			var logs float64
			for b.Loop() {
				for _, p := range puzzles {
					start := time.Now()
					if _, err := variant.Count(context.Background(), p.Puzzle, 2); err != nil {
						b.Fatal(err)
					}
					logs += math.Log(time.Since(start).Seconds() * 1e3)
				}
			}
			calls := float64(b.N * len(puzzles))
			b.ReportMetric(b.Elapsed().Seconds()*1e3/calls, "mean-ms")
			b.ReportMetric(math.Exp(logs/calls), "geomean-ms")
		})
	}
}
