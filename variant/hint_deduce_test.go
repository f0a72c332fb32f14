package variant_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func ExampleDeduce() {
	givens, _ := variant.NewGrid(4)
	bulbToTip, _ := variant.ParseCells("r1c1 r1c2 r1c3 r1c4")
	position := variant.Position{Puzzle: variant.Puzzle{Givens: givens, Rules: []variant.Rule{variant.Thermo(bulbToTip...)}}}
	for step, err := range variant.Deduce(context.Background(), position.Puzzle) {
		if err != nil {
			fmt.Println(err)
			return
		}
		position = position.Apply(step)
	}
	fmt.Println(position.Grid(), position.Candidates()[4:8]) // where it is stuck
	// Output:
	// 1234............ [[3 4] [3 4] [1 2] [1 2]]
}

// checkDeduce holds each step against every solution, and returns where they end.
func checkDeduce(t sudokutest.Failer, draft variant.Puzzle, solutions []variant.Grid) variant.Position {
	t.Helper()
	position := variant.Position{Puzzle: draft}
	for step, err := range variant.Deduce(context.Background(), draft) {
		if err != nil || step.Technique == logic.Trial || step.Text(logic.Language{}, logic.Full) == "" {
			t.Fatalf("got %+v, %v", step, err)
		}
		for _, solution := range solutions {
			checkStep(t, position, step, solution)
		}
		position = position.Apply(step)
	}
	return position
}

func TestEachStepOfDeduceHoldsInEverySolution(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(4, 6).Draw(t, "size")
		draft := varianttest.Puzzle(size, 4, 20, true).Draw(t, "draft")
		checkDeduce(t, draft, varianttest.NaiveSolutions(draft, 300))
	})
}

// The lessons on uniqueness are the positions in which such a step would tempt it.
func TestDeduceOnAPlain9x9NeedsNoUniqueness(t *testing.T) {
	for _, technique := range []logic.Technique{logic.UniqueLoop, logic.BivalueGrave, logic.HiddenRectangle, logic.Skyscraper} {
		lesson, _, _ := logic.Example(technique)
		var draft variant.Puzzle
		draft.Givens, _ = variant.FromClassic(lesson.Puzzle)
		for step := range variant.Deduce(t.Context(), draft) {
			if slices.Contains([]logic.Technique{logic.UniqueLoop, logic.BivalueGrave, logic.HiddenRectangle}, step.Technique) {
				t.Errorf("%v has a step of %v", draft.Givens, step.Technique)
			}
		}
		for _, given := range givensOf(draft)[:3] {
			looser := without(draft, []variant.Cell{given})
			var solutions []variant.Grid
			for solution := range variant.Solutions(t.Context(), looser) {
				solutions = append(solutions, solution)
				if len(solutions) == 100 {
					break
				}
			}
			checkDeduce(t, looser, solutions)
		}
	}
}

func TestDeduceFinishesWhatHintsFinish(t *testing.T) {
	for i, g := range gradedGames(t) {
		if rating, _ := variant.Grade(t.Context(), g.Puzzle); rating.Beyond || i%3 != 0 && g.level != logic.Master {
			continue
		}
		solution, _ := variant.Solve(t.Context(), g.Puzzle)
		if end := checkDeduce(t, g.Puzzle, []variant.Grid{solution}); !end.Solved() {
			t.Errorf("game %d, %s, is stuck at %v", i+1, g.Title, end.Grid())
		}
	}
}

func TestWhatDeduceRefuses(t *testing.T) {
	impossible := miniKiller()
	impossible.Rules = append(impossible.Rules, variant.Odd(cell("r2c2")))
	for want, draft := range map[error]variant.Puzzle{sudoku.ErrNoSolution: impossible, sudoku.ErrOption: {Rules: []variant.Rule{{}}}} {
		var errs []error
		for _, err := range variant.Deduce(t.Context(), draft) {
			errs = append(errs, err)
		}
		if len(errs) != 1 || !errors.Is(errs[0], want) {
			t.Errorf("got %v, want %v alone", errs, want)
		}
	}
}

func TestDeduceNeverTakesAStopForBeingStuck(t *testing.T) {
	draft := miniKiller()
	draft.Rules = draft.Rules[:3]
	lastError := func(ctx context.Context) (last error) {
		for _, err := range variant.Deduce(ctx, draft) {
			last = err
		}
		return last
	}
	whole := sudokutest.EndsAfter(math.MaxInt)
	if err := lastError(whole); err != nil {
		t.Fatal(err)
	}
	for left := range math.MaxInt - whole.Left {
		if err := lastError(sudokutest.EndsAfter(left)); !errors.Is(err, context.Canceled) {
			t.Fatalf("stopped after %d questions, it gives %v", left, err)
		}
	}
}
