package game_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
)

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// With -v it prints the manual's table. A short run has too few puzzles for medians, and
// checks only that no solution repeats.
func TestEachTierIsMoreWorkAndNoSolutionRepeats(t *testing.T) {
	count := uint64(2)
	if sudokutest.Long() {
		count = 100
	}
	solutions := map[variant.Grid]bool{}
	for _, kind := range game.Kinds() {
		row, below := fmt.Sprintf("| `%s` |", kind), 0.0
		for tier := game.Beginner; tier <= game.Expert; tier++ {
			var works, givens []float64
			for n := range count {
				p := must(game.Puzzle(t.Context(), kind, tier, 1, n))
				works, givens = append(works, must(variant.Grade(t.Context(), p)).Work), append(givens, float64(len(p.Givens.Diff(variant.Grid{}))))
				solutions[must(variant.Solve(t.Context(), p))] = true
			}
			work := median(works)
			if sudokutest.Long() && (work < 1.2*below || tier == game.Easy && work > 1.3) {
				t.Errorf("%v %s has a median Work of %.2f, after %.2f", tier, kind, work, below)
			}
			row, below = row+fmt.Sprintf(" %.2f (%.0f) |", work, median(givens)), work
		}
		t.Log(row)
	}
	if want := len(game.Kinds()) * int(game.Expert) * int(count); len(solutions) != want {
		t.Errorf("%d puzzles have %d solutions", want, len(solutions))
	}
}

func TestAGentlePuzzleIsStillOfItsKind(t *testing.T) {
	for kind, least := range map[game.Kind]int{game.Killer: 20, game.Thermo: 6, game.Kropki: 10, game.Sandwich: 8, game.Greater: 30} {
		for tier := game.Beginner; tier <= game.Medium; tier++ {
			if p := must(game.Puzzle(t.Context(), kind, tier, 1, 0)); len(p.Rules) < least {
				t.Errorf("%v %s has %d clues", tier, kind, len(p.Rules))
			}
		}
	}
}

func TestPuzzleRefusesWhatItDoesNotKnow(t *testing.T) {
	for _, c := range []struct {
		kind   game.Kind
		tier   game.Tier
		option string
	}{{"", game.Easy, "kind"}, {"Killer", game.Easy, "kind"}, {game.Killer, 0, "tier"}, {game.Killer, 6, "tier"}} {
		var refusal *sudoku.OptionError
		if _, err := game.Puzzle(t.Context(), c.kind, c.tier, 0, 0); !errors.As(err, &refusal) || refusal.Option != c.option {
			t.Errorf("%v gives %v", c, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range game.Kinds() {
		if _, err := game.Puzzle(ctx, kind, game.Easy, 0, 0); !errors.Is(err, context.Canceled) {
			t.Errorf("a stopped %s gives %v", kind, err)
		}
	}
}

func TestATierIsItsNameAsText(t *testing.T) {
	var tiers []game.Tier
	const names = `["beginner","easy","medium","hard","expert"]`
	if err := json.Unmarshal([]byte(strings.ToUpper(names)), &tiers); err != nil || !slices.Equal(tiers, []game.Tier{1, 2, 3, 4, 5}) {
		t.Fatal(tiers, err)
	}
	if text := must(json.Marshal(tiers)); string(text) != names {
		t.Errorf("got %s", text)
	}
	for _, name := range []string{"", "master"} {
		if err := tiers[0].UnmarshalText([]byte(name)); !errors.Is(err, sudoku.ErrOption) || tiers[0] != game.Beginner {
			t.Errorf("%q gives %v", name, err)
		}
	}
	if _, err := json.Marshal(game.Tier(0)); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("no tier gives %v", err)
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for _, kind := range game.Kinds() {
		for tier := game.Beginner; tier <= game.Expert; tier++ {
			b.Run(fmt.Sprint(kind, "/", tier), func(b *testing.B) {
				for n := uint64(0); b.Loop(); n++ {
					must(game.Puzzle(b.Context(), kind, tier, 1, n))
				}
			})
		}
	}
}
