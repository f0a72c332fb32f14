package variant_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// publishedGames returns the puzzles of an outside file whose group begins with a prefix.
func publishedGames(tb testing.TB, file, group string) (puzzles []variant.Puzzle) {
	tb.Helper()
	text, err := os.ReadFile(sudokutest.Outside(tb, "variants/"+file+".jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var record struct{ Group string }
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			tb.Fatal(err)
		}
		for p, err := range format.NewReader(strings.NewReader(line)).All() {
			if err != nil {
				tb.Fatal(err)
			}
			if strings.HasPrefix(record.Group, group) {
				puzzles = append(puzzles, p)
			}
		}
	}
	return puzzles
}

func TestHintsFinishPublishedPuzzles(t *testing.T) {
	sudokutest.Outside(t, "variants/killer.jsonl") // skips the whole test, and not only its cases
	for _, set := range []struct {
		file, group  string
		leastPercent int
	}{{"killer", "janko", 95}, {"jigsaw", "janko", 95}, {"x", "janko", 95}, {"pairs", "janko", 95}, {"mixed", "", 80}} {
		t.Run(set.file, func(t *testing.T) {
			if set.file == "mixed" && !sudokutest.Long() {
				t.Skip("takes minutes: set SUDOKU_LONG")
			}
			puzzles := publishedGames(t, set.file, set.group)
			var finished, unsupposed, steps, digits int
			levels := map[logic.Level]int{}
			for _, p := range puzzles {
				used := checkGame(t, p)
				rating, _ := variant.Grade(t.Context(), p)
				levels[rating.Level]++
				if used[logic.Trial] == 0 {
					finished++
					unsupposed += 1 - min(1, used[logic.Contradiction])
				}
				for _, n := range used {
					steps += n
				}
				digits += strings.Count(p.Givens.String(), ".")
			}
			t.Logf("%d of %d with no trial, %d with no contradiction either; %.2f steps to a digit; levels %v",
				finished, len(puzzles), unsupposed, float64(steps)/float64(digits), levels)
			if 100*finished < set.leastPercent*len(puzzles) || finished == 0 {
				t.Errorf("want %d%%", set.leastPercent)
			}
		})
	}
}

// BenchmarkHint takes the mean over every hint of whole games, each from its Position.
func BenchmarkHint(b *testing.B) {
	for _, file := range []string{"killer", "jigsaw", "x"} {
		b.Run(file, func(b *testing.B) {
			var positions []variant.Position
			for _, p := range publishedGames(b, file, "janko") {
				position, fresh := variant.Position{Puzzle: p}, true
				for step, err := range variant.Steps(b.Context(), p) {
					if err != nil {
						b.Fatal(err)
					}
					if fresh {
						positions = append(positions, position)
					}
					position, fresh = position.Apply(step), len(step.Place) > 0
				}
			}
			for b.Loop() {
				for _, position := range positions {
					if _, err := variant.Hint(b.Context(), position); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(b.N*len(positions)), "ms/hint")
		})
	}
}

func BenchmarkGrade(b *testing.B) {
	for _, file := range []string{"killer", "jigsaw", "x"} {
		b.Run(file, func(b *testing.B) {
			puzzles := publishedGames(b, file, "janko")
			for b.Loop() {
				for _, p := range puzzles {
					if _, err := variant.Grade(b.Context(), p); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(b.N*len(puzzles)), "ms/puzzle")
		})
	}
}
