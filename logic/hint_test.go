package logic_test

import (
	"context"
	"errors"
	"flag"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

var soundPuzzles = flag.Uint64("sound", 300, "the number of generated puzzles in which the tests of soundness check every step")

// walk checks every step of a puzzle, and that they end in its solution. It
// shows each to visit, with the position before it.
func walk(t sudokutest.Failer, puzzle sudoku.Grid, visit func(logic.Position, logic.Step)) {
	t.Helper()
	p, solution := logic.Position{Puzzle: puzzle}, solutionOf(t, puzzle)
	for step, err := range logic.Steps(context.Background(), puzzle) {
		if err == nil {
			err = checkStep(&p, &solution, &step)
		}
		if err != nil {
			t.Fatalf("%v: %v", puzzle, err)
		}
		visit(p, step)
		p = p.Apply(step)
	}
	wantFinished(t, p, solution)
}

func wantFinished(t sudokutest.Failer, p logic.Position, solution sudoku.Grid) {
	t.Helper()
	for c := range sudoku.Cell(81) {
		if digitAt(&p, c) != int(solution[c]) {
			t.Fatalf("%v: the steps end with %d in %v", p.Puzzle, digitAt(&p, c), c)
		}
	}
}

func TestStepsAreSound(t *testing.T) {
	uses := map[logic.Technique]int{}
	for n := range *soundPuzzles {
		walk(t, nthPuzzle(t, 1, n), func(_ logic.Position, step logic.Step) { uses[step.Technique]++ })
	}
	t.Logf("steps in %d puzzles: %v", *soundPuzzles, uses)
}

func TestHintsFromMidGameAreSoundAndFinish(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p, solution := drawMidGame(t)
		for {
			step, err := logic.Hint(context.Background(), p)
			if errors.Is(err, logic.ErrSolved) {
				break
			}
			if err == nil {
				err = checkStep(&p, &solution, &step)
			}
			if err != nil {
				t.Fatal(err)
			}
			p = p.Apply(step)
		}
		wantFinished(t, p, solution)
	})
}

// Steps looks only at what has changed since a technique last failed, and Hint at all.
func TestStepsAreRepeatedHints(t *testing.T) {
	for n := range *soundPuzzles {
		walk(t, nthPuzzle(t, 2, n), func(p logic.Position, want logic.Step) {
			got, err := logic.Hint(t.Context(), p)
			if err != nil || !reflect.DeepEqual(want, got) {
				t.Fatalf("puzzle %d: error %v, and Hint differs from Steps:\n%s", n, err, cmp.Diff(want, got))
			}
		})
	}
}

func TestStepsCanBeLeftAndRestarted(t *testing.T) {
	steps := logic.Steps(t.Context(), nthPuzzle(t, 2, 0))
	var firsts []logic.Step
	for range 2 {
		for step, err := range steps {
			if err != nil {
				t.Fatal(err)
			}
			firsts = append(firsts, step)
			break
		}
	}
	if diff := cmp.Diff(firsts[0], firsts[1]); diff != "" {
		t.Error(diff)
	}
}

func TestFullGridNeedsNothing(t *testing.T) {
	full := solutionOf(t, nthPuzzle(t, 2, 0))
	if diff := cmp.Diff(logic.Rating{Level: logic.Easy}, logic.MustGrade(t, full)); diff != "" {
		t.Error(diff)
	}
	for step, err := range logic.Steps(t.Context(), full) {
		t.Errorf("Steps yields %v, %v", step, err)
	}
	if _, err := logic.Hint(t.Context(), logic.Position{Puzzle: full}); !errors.Is(err, logic.ErrSolved) {
		t.Errorf("Hint: %v, want ErrSolved", err)
	}
}
