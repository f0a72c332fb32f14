package main

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// A rater takes six steps to its first digit, of which the last alone is needed.
const roundabout = ".876.4..9..98.7453..4...768.4.38....9.....8.48...46...1234.85..7981...4.4....2.8."

func TestTutorGoesStraightToADigit(t *testing.T) {
	var hint, explanation struct {
		Text  string
		Steps []logic.Step
	}
	err := errors.Join(json.Unmarshal([]byte(succeed(t, "hint -tutor -format json", roundabout)), &hint),
		json.Unmarshal([]byte(succeed(t, "explain -tutor -format json", roundabout)), &explanation))
	if len(hint.Steps) != 2 || len(hint.Steps[1].Place) != 1 || strings.Count(hint.Text, " | ") != 1 || err != nil {
		t.Fatalf("got %+v, %v", hint, err)
	}
	if diff := cmp.Diff(hint.Steps, explanation.Steps[:2]); diff != "" {
		t.Errorf("(-hint +explain):\n%s", diff)
	}
	first := succeed(t, "render -tutor -step 1", roundabout)
	if first != succeed(t, "render -tutor -show hint", roundabout) || first == succeed(t, "render -step 1", roundabout) {
		t.Error("render does not draw the tutor's first step")
	}
}

func TestLanguages(t *testing.T) {
	inFolder(t, map[string]string{
		"puzzle.txt": nearly, "own.json": `{"unit.row": "rad {number}", "unit.column": "rad {number}"}`, "bad.json": `{"nonsense": "x"}`,
	})
	step, _ := logic.Hint(t.Context(), logic.Position{Puzzle: sudokutest.Grid(t, nearly)})
	for _, tag := range []string{"en", "es", "pt-BR", "fr", "de", "ja", "zh"} {
		language, _ := logic.LanguageFor(tag)
		for _, verb := range []string{"hint", "explain"} {
			if got, want := succeed(t, verb+" -format line -lang "+tag, nearly), language.Text(step, logic.Full); !strings.HasPrefix(got, want) {
				t.Errorf("%s in %s gave %q, want %q", verb, tag, got, want)
			}
		}
		want := language.Mistakes(logic.Mistakes{Conflicts: sudoku.CellSet{}.With(0)})
		expect(t, command(t, "hint -puzzle puzzle.txt -lang "+tag, "2"+nearly[1:]), outcomeOfRun{Stdout: lines(want)})
	}
	if got := succeed(t, "hint -lang own.json", nearly); !strings.Contains(got, "rad 1") {
		t.Errorf("got %q", got)
	}
	expectFailure(t, command(t, "hint -lang bad.json", nearly), exitFailed, "nonsense")
}

func TestTechniqueGivesAShowcase(t *testing.T) {
	made := grids(t, succeed(t, "generate -seed 1 -technique xy-wing -level expert", ""))[0]
	shows, err := logic.Showcase(logic.XYWing)(t.Context(), made)
	if rating, _ := logic.Grade(t.Context(), made); !shows || rating.Level != logic.Expert || err != nil {
		t.Errorf("%v is %v, and a showcase: %v (%v)", made, rating.Level, shows, err)
	}
}
