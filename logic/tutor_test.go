package logic_test

import (
	"context"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func tutorHint(t sudokutest.Failer, tutor logic.Tutor, p logic.Position) []logic.Step {
	t.Helper()
	steps, err := tutor.Hint(context.Background(), p)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return steps
}

func techniquesOf(steps []logic.Step) (techniques []logic.Technique) {
	for _, step := range steps {
		techniques = append(techniques, step.Technique)
	}
	return techniques
}

func TestTutorGivesWhatAPlayerWants(t *testing.T) {
	for grid, want := range map[string][]logic.Technique{
		"618.9.5244928...73735.42.895712.4.962......4184...12579...6.71.3....946.1...2.938": {logic.NakedSingle},
		".876.4..9..98.7453..4...768.4.38....9.....8.48...46...1234.85..7981...4.4....2.8.": {logic.Pointing, logic.HiddenSingleLine},
	} {
		got := tutorHint(t, logic.Tutor{}, logic.Position{Puzzle: sudokutest.Grid(t, grid)})
		if diff := cmp.Diff(want, techniquesOf(got)); diff != "" {
			t.Errorf("%s:\n%s", grid, diff)
		}
	}
}

// reaches reports whether a step's technique still gives its conclusion in p.
func reaches(t sudokutest.Failer, p logic.Position, step logic.Step) bool {
	t.Helper()
	return slices.ContainsFunc(find(t, p, step.Technique), func(found logic.Step) bool {
		return slices.Equal(found.Place, step.Place) && containsAll(found.Eliminate, step.Eliminate)
	})
}

// checkHint checks that the steps are sound, and that the last needs them all. It
// returns the position after them.
func checkHint(t sudokutest.Failer, start logic.Position, solution *sudoku.Grid, steps []logic.Step) logic.Position {
	t.Helper()
	p := start
	for i, step := range steps {
		if err := checkStep(&p, solution, &step); err != nil || (len(step.Place) == 1) != (i == len(steps)-1) {
			t.Fatalf("%v: step %d of %v is %+v: %v", start, i, techniquesOf(steps), step, err)
		}
		without, needed := p, false
		for _, later := range steps[i+1:] {
			needed = needed || !reaches(t, without, later)
			without = without.Apply(later)
		}
		if !needed && i < len(steps)-1 {
			t.Fatalf("%v: step %d of %v is needless", start, i, techniquesOf(steps))
		}
		p = p.Apply(step)
	}
	return p
}

// teach checks every hint from a position to the solution, and returns their steps.
func teach(t sudokutest.Failer, tutor logic.Tutor, p logic.Position) (hints [][]logic.Step) {
	t.Helper()
	solution := solutionOf(t, p.Puzzle)
	for !p.Solved() {
		steps := tutorHint(t, tutor, p)
		p, hints = checkHint(t, p, &solution, steps), append(hints, steps)
	}
	wantFinished(t, p, solution)
	return hints
}

func TestTutorIsSoundAndSparingFromMidGame(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p, _ := drawMidGame(t)
		teach(t, logic.Tutor{}, p)
	})
}

func TestTutorIsSoundAndSparing(t *testing.T) {
	uses := map[logic.Technique]int{}
	for n := range *soundPuzzles {
		for _, step := range slices.Concat(teach(t, logic.Tutor{}, logic.Position{Puzzle: nthPuzzle(t, 7, n)})...) {
			uses[step.Technique]++
		}
	}
	t.Logf("steps in %d puzzles: %v", *soundPuzzles, uses)
}
