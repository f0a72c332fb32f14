package logic_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

var allLevels = []logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master}

// Users store puzzles as seeds, so neither of the two frozen tests may ever change.
func TestFrozenScores(t *testing.T) {
	digest := sha256.New()
	for n := range uint64(3000) {
		puzzle, score := nthPuzzle(t, 4, n), 0.0
		for step, err := range logic.Steps(t.Context(), puzzle) {
			if err != nil {
				t.Fatal(err)
			}
			score = max(score, min(step.Score, 4.5))
			if score == 4.5 {
				break
			}
		}
		digest.Write(fmt.Appendf(nil, "%v %.1f\n", puzzle, score))
	}
	const want = "d1cab25bf02cf1ca23419436bfb4615bb3ad860909f6b938f13c81d554deacee"
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != want {
		t.Errorf("the digest of the scores is %s, want %s", got, want)
	}
}

func TestFrozenLevels(t *testing.T) {
	for level, want := range map[logic.Level]string{
		logic.Easy:   ".......93...82....9....3.6.7...5.4..56.......8.91........41..5...3...6..258.....9",
		logic.Medium: "2..8....4.............719.....4...518.......3..7.5.2....9.3.76.....42....8...6...",
		logic.Hard:   ".52...69...3..2.....9..1..78...9...6.....43.........84.4...........6.9...1.8257..",
		logic.Expert: "....8..543........6.5..429...3....8.1.........94.5..6..69.2.1..5...........93...7",
		logic.Master: "6.9..4.7.83...29...........4.....5.9..8.3.7.....7...3.9.5.278....7..8..1...6.....",
	} {
		got, err := generate.New(sudoku.Options{Seed: 5, Accept: level.Accept}).Puzzle(t.Context(), 0)
		if err != nil || got.String() != want {
			t.Errorf("%v: got %v, %v; want %s", level, got, err, want)
		}
	}
}

func TestShuffleKeepsScoreAndLevel(t *testing.T) {
	sudokutest.Check(t, func(r *rapid.T) {
		level := rapid.SampledFrom(allLevels).Draw(r, "level")
		seed := rapid.Uint64().Draw(r, "seed")
		puzzle, err := generate.New(sudoku.Options{Seed: seed, Accept: level.Accept}).Puzzle(t.Context(), 0)
		if err != nil {
			r.Fatal(err)
		}
		want := logic.MustGrade(t, puzzle)
		for i := range uint64(4) {
			got := logic.MustGrade(t, puzzle.Shuffle(seed+i))
			if got.Level != level || level != logic.Master && got.Score != want.Score || level == logic.Easy && got != want {
				r.Fatalf("a %v puzzle rates %+v, and shuffled %+v", level, want, got)
			}
		}
	})
}

func TestGradeIsTheHardestStep(t *testing.T) {
	sudokutest.Check(t, func(r *rapid.T) {
		puzzle := drawPuzzle(r)
		solution := solutionOf(r, puzzle)
		for c := range rapid.SampledFrom([]int{0, 0, 0, 30, 75}).Draw(r, "cells filled") {
			puzzle[c] = solution[c]
		}
		var hardest logic.Step
		for step, err := range logic.Steps(t.Context(), puzzle) {
			if err != nil {
				r.Fatal(err)
			}
			if step.Score > hardest.Score {
				hardest = step
			}
		}
		if got := logic.MustGrade(t, puzzle); got.Score != hardest.Score || got.Hardest != hardest.Technique || got.Beyond {
			r.Fatalf("got %+v, want %v at %v", got, hardest.Technique, hardest.Score)
		}
	})
}

// checkFilters compares every kind of filter with Grade.
func checkFilters(t *testing.T, puzzle sudoku.Grid, other logic.Technique) {
	t.Helper()
	rating := logic.MustGrade(t, puzzle)
	check := func(name string, filter func(context.Context, sudoku.Grid) (bool, error), want bool) {
		if got, err := filter(t.Context(), puzzle); err != nil || got != want {
			t.Errorf("%v rates %+v, but %s gives %v, %v", puzzle, rating, name, got, err)
		}
	}
	wantLevel := logic.Easy
	for _, top := range []float64{1.5, 2.5, 3.4, 4.4} {
		if rating.Score > top {
			wantLevel++
		}
	}
	if rating.Level != wantLevel {
		t.Errorf("%v rates %+v, want %v", puzzle, rating, wantLevel)
	}
	for _, level := range allLevels {
		check(level.String(), level.Accept, level == wantLevel)
	}
	score, inf := rating.Score, math.Inf(1)
	check("Between(score, score)", logic.Between(score, score), true)
	check("Between(score, 12)", logic.Between(score, 12), true)
	check("Between(score, Inf)", logic.Between(score, inf), true)
	check("Between(score+0.1, Inf)", logic.Between(score+0.1, inf), false)
	check("Between(score+0.01, score+1)", logic.Between(score+0.01, score+1), false)
	check("Between(-Inf, score-0.1)", logic.Between(-inf, score-0.1), false)
	check("Needs(Hardest)", logic.Needs(rating.Hardest), true)
	if other != logic.DirectClaiming {
		check("Needs of "+other.String(), logic.Needs(other), other == rating.Hardest)
	}
	work := rating.Work
	check("WorkBetween(work, work)", logic.WorkBetween(work, work), true)
	check("WorkBetween(work+0.001, Inf)", logic.WorkBetween(work+0.001, inf), false)
	check("WorkBetween(0, work*0.9)", logic.WorkBetween(0, work*0.9), work == 0)
}

func TestFiltersAgreeWithGrade(t *testing.T) {
	for n := range uint64(3 * logic.Trial) {
		checkFilters(t, nthPuzzle(t, 6, n), logic.Technique(n)%(logic.Trial+1))
	}
	checkFilters(t, solutionOf(t, nthPuzzle(t, 6, 0)), logic.Trial)
}

func TestFiltersRefuseBadArguments(t *testing.T) {
	for name, filter := range map[string]func(context.Context, sudoku.Grid) (bool, error){
		"zero level":          logic.Level(0).Accept,
		"unknown level":       (logic.Master + 1).Accept,
		"unknown technique":   logic.Needs(-1),
		"reversed bounds":     logic.Between(3, 2),
		"NaN":                 logic.Between(1, math.NaN()),
		"reversed work":       logic.WorkBetween(3, 2),
		"showcase of a trial": logic.Showcase(logic.Trial),
		"NaN work":            logic.WorkBetween(math.NaN(), 1),
	} {
		var refused *sudoku.OptionError
		if ok, err := filter(t.Context(), nthPuzzle(t, 6, 0)); ok || !errors.As(err, &refused) {
			t.Errorf("%s: got %v, %v", name, ok, err)
		}
	}
}

func TestAFilterThatPassesNothingEndsTheSearchAtOnce(t *testing.T) {
	for name, filter := range map[string]func(context.Context, sudoku.Grid) (bool, error){
		"direct claiming":      logic.Needs(logic.DirectClaiming),
		"its score":            logic.Between(1.8, 1.9),
		"between two tenths":   logic.Between(7.01, 7.09),
		"below the last cell":  logic.Between(0.1, 0.9),
		"above the scale":      logic.Between(12.1, math.Inf(1)),
		"showcase of a single": logic.Showcase(logic.NakedSingle),
		"negative work":        logic.WorkBetween(-2, -1),
	} {
		tries := 0
		counted := func(ctx context.Context, g sudoku.Grid) (bool, error) {
			tries++
			return filter(ctx, g)
		}
		_, err := generate.New(sudoku.Options{Accept: counted, Effort: 5}).Puzzle(t.Context(), 0)
		if tries != 1 || !errors.Is(err, sudoku.ErrImpossible) || errors.Is(err, sudoku.ErrNotFound) {
			t.Errorf("%s: after %d candidates, %v", name, tries, err)
		}
	}
}

// calls reduces each entry point to its error.
var calls = map[string]func(context.Context, sudoku.Grid) error{
	"Grade": func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.Grade(ctx, g)) },
	"Hint": func(ctx context.Context, g sudoku.Grid) error {
		return errorOf(logic.Hint(ctx, logic.Position{Puzzle: g}))
	},
	"Check": func(ctx context.Context, g sudoku.Grid) error {
		return errorOf(logic.Check(ctx, logic.Position{Puzzle: g}))
	},
	"Steps": func(ctx context.Context, g sudoku.Grid) error { return lastError(logic.Steps(ctx, g)) },
	"Tutor.Hint": func(ctx context.Context, g sudoku.Grid) error {
		return errorOf(logic.Tutor{}.Hint(ctx, logic.Position{Puzzle: g}))
	},
	"Find": func(ctx context.Context, g sudoku.Grid) error {
		return errorOf(logic.Find(ctx, logic.Position{Puzzle: g}, logic.UniqueLoop))
	},
	"Tutor.Steps":  func(ctx context.Context, g sudoku.Grid) error { return lastError(logic.Tutor{}.Steps(ctx, g)) },
	"Tutor.Accept": func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.Tutor{}.Accept(ctx, g)) },
	"Showcase":     func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.Showcase(logic.ALSXZ)(ctx, g)) },
	"WorkBetween":  func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.WorkBetween(0, 9)(ctx, g)) },
	"Accept":       func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.Master.Accept(ctx, g)) },
	"Between":      func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.Between(1, 10)(ctx, g)) },
	"GradeNested": func(ctx context.Context, g sudoku.Grid) error {
		return errorOf(logic.GradeNested(ctx, g, sudoku.Options{}))
	},
	"Needs": func(ctx context.Context, g sudoku.Grid) error { return errorOf(logic.Needs(logic.Trial)(ctx, g)) },
}

func errorOf[T any](_ T, err error) error { return err }

func lastError(steps iter.Seq2[logic.Step, error]) (last error) {
	for _, err := range steps {
		last = err
	}
	return last
}

func TestPuzzleWithoutOneSolutionGetsSolvesError(t *testing.T) {
	for want, puzzle := range map[error]sudoku.Grid{
		sudoku.ErrMultiple:   {},
		sudoku.ErrDigit:      {40: 10},
		sudoku.ErrNoSolution: {1, 2, 3, 4, 5, 6, 7, 8, 17: 9},
	} {
		for name, call := range calls {
			if err := call(t.Context(), puzzle); !errors.Is(err, want) {
				t.Errorf("%s: %v, want %v", name, err, want)
			}
		}
	}
}

func TestCancellationIsNeverMistakenForAnAnswer(t *testing.T) {
	puzzle := exampleOf(t, logic.DynamicChains).puzzle
	for name, call := range calls {
		for polls := 0; polls < 30_000; polls = polls*3 + 1 {
			ctx := sudokutest.EndsAfter(polls)
			if err := call(ctx, puzzle); errors.Is(err, context.Canceled) != (ctx.Left < 0) {
				t.Errorf("%s, cancelled after %d polls and told so %d times: %v", name, polls, max(0, -ctx.Left), err)
			}
		}
	}
}

func TestALongDeductionComesBeforeATrial(t *testing.T) {
	easterMonster := sudokutest.Grid(t, "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1")
	for step, err := range logic.Steps(t.Context(), easterMonster) {
		if err != nil {
			t.Fatal(err)
		}
		if step.Technique != logic.Trial && step.Score > 9.5 {
			return
		}
	}
	t.Error("no deduction that scores more than a trial was taken")
}
