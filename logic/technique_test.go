package logic_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// An example is a line of testdata/techniques.txt.
type example struct {
	technique    logic.Technique
	variant      int
	number       int // of the step, from 1
	score, grade float64
	puzzle       sudoku.Grid
}

func examples(t *testing.T) (all []example) {
	t.Helper()
	for line := range strings.Lines(readFile(t, "testdata/techniques.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var e example
		var name, puzzle string
		if _, err := fmt.Sscan(line, &puzzle, &e.grade, &e.number, &e.score, &name, &e.variant); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		if err := e.technique.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		e.puzzle = sudokutest.Grid(t, puzzle)
		all = append(all, e)
	}
	return all
}

func exampleOf(t *testing.T, technique logic.Technique) example {
	t.Helper()
	for _, e := range examples(t) {
		if e.technique == technique {
			return e
		}
	}
	t.Fatalf("no example of %v", technique)
	return example{}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// checkText checks what each depth gives away, and that the manual shows the text.
func checkText(t *testing.T, step logic.Step) {
	t.Helper()
	nudge, where, full := step.Text(logic.Nudge), step.Text(logic.Where), step.Text(logic.Full)
	if strings.ContainsAny(nudge, "123456789") || !strings.HasPrefix(where, nudge) || where == nudge {
		t.Errorf("Nudge is %q and Where is %q", nudge, where)
	}
	if strings.Contains(full, " ,") || strings.Contains(full, " .") || strings.Contains(full, "  ") {
		t.Errorf("a list is missing from %q", full)
	}
	words := strings.Fields(where)
	for i, word := range words {
		if '1' <= word[0] && word[0] <= '9' && !slices.Contains([]string{"row", "column", "box"}, words[i-1]) {
			t.Errorf("Where gives away a digit: %q", where)
		}
	}
	if !strings.Contains(readFile(t, "../docs/spec/techniques.md"), "> "+full) {
		t.Errorf("docs/spec/techniques.md lacks the text %q", full)
	}
}

func TestEachTechnique(t *testing.T) {
	for _, e := range examples(t) {
		t.Run(fmt.Sprint(e.technique, "/", e.variant), func(t *testing.T) {
			var steps []logic.Step
			walk(t, e.puzzle, func(_ logic.Position, step logic.Step) { steps = append(steps, step) })
			step := steps[e.number-1]
			if step.Technique != e.technique || step.Variant != e.variant || step.Score != e.score {
				t.Fatalf("step %d is %v, type %d, at %v; want %v", e.number, step.Technique, step.Variant, step.Score, e.score)
			}
			checkText(t, step)

			checkLanguages(t, step)
			checkSurvivesJSON(t, step)

			rating := logic.MustGrade(t, e.puzzle)
			if rating.Score != e.grade || rating.Beyond {
				t.Errorf("the puzzle rates %+v, want %v", rating, e.grade)
			}
			if needs, err := logic.Needs(e.technique)(t.Context(), e.puzzle); err != nil || needs != (rating.Hardest == e.technique) {
				t.Errorf("the puzzle rates %+v, but Needs gives %v, %v", rating, needs, err)
			}
		})
	}
}

func TestEachTechniqueHasAnExample(t *testing.T) {
	for technique := logic.LastCell; technique <= logic.Trial; technique++ {
		if technique != logic.DirectClaiming {
			exampleOf(t, technique)
		}
	}
}

// No position needs a direct claiming, so only Find shows one.
func TestDirectClaimingIsSoundButNeverEasiest(t *testing.T) {
	puzzle := exampleOf(t, logic.DirectPointing).puzzle
	solution := solutionOf(t, puzzle)
	var last *logic.Step
	walk(t, puzzle, func(p logic.Position, easiest logic.Step) {
		found := find(t, p, logic.DirectClaiming)
		if len(found) == 0 {
			return
		}
		step := &found[0]
		if err := checkStep(&p, &solution, step); err != nil || step.Score != 1.9 || easiest.Score > 1.7 {
			t.Errorf("%+v beside %+v: %v", step, easiest, err)
		}
		last = step
	})
	if last == nil {
		t.Fatal("found no direct claiming")
	}
	checkText(t, *last)
}
