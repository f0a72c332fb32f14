package logic_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic"
)

func lesson(t *testing.T, technique logic.Technique) (logic.Position, logic.Step) {
	t.Helper()
	p, step, err := logic.Example(technique)
	if err != nil {
		t.Fatal(err)
	}
	return p, step
}

func TestEveryTechniqueHasALessonInEveryLanguage(t *testing.T) {
	for _, technique := range allTechniques() {
		t.Run(technique.String(), func(t *testing.T) {
			p, step := lesson(t, technique)
			solution := solutionOf(t, p.Puzzle)
			if err := checkStep(&p, &solution, &step); err != nil || step.Technique != technique {
				t.Fatalf("%+v: %v", step, err)
			}
			checkSurvivesJSON(t, step)
			checkLanguages(t, step)
			if logic.Skyscraper <= technique && technique <= logic.ALSXYWing {
				checkText(t, step)
			}
		})
	}
}

// checkLanguages renders a step at every depth in every language.
func checkLanguages(t *testing.T, step logic.Step) {
	t.Helper()
	for _, tag := range phrases.Tags() {
		language, _ := logic.LanguageFor(tag)
		name := language.Technique(step.Technique)
		nudge, where, full := language.Text(step, logic.Nudge), language.Text(step, logic.Where), language.Text(step, logic.Full)
		if strings.ContainsAny(name+nudge+where+full, "{}\n") || name == "" || nudge == "" || len(where) <= len(nudge) {
			t.Errorf("%s: something is unfilled in %q", tag, []string{name, nudge, where, full})
		}
		if strings.ContainsFunc(nudge, unicode.IsDigit) {
			t.Errorf("%s: the nudge names a cell or a digit: %q", tag, nudge)
		}
		result := slices.Concat(step.Place, step.Eliminate)[0]
		if !strings.Contains(full, name) || !strings.Contains(full, result.Cell.String()) {
			t.Errorf("%s: %q lacks %q or %v", tag, full, name, result.Cell)
		}
	}
}

func checkSurvivesJSON(t *testing.T, step logic.Step) {
	t.Helper()
	var decoded logic.Step
	text, err := json.Marshal(step)
	if err == nil {
		err = json.Unmarshal(text, &decoded)
	}
	if diff := cmp.Diff(step, decoded); err != nil || diff != "" {
		t.Errorf("through JSON: %v\n%s", err, diff)
	}
}

// The manual is the one place that lists the scores for a reader.
func TestManualGivesEachTechniquesScore(t *testing.T) {
	manual := readFile(t, "../docs/spec/techniques.md")
	for _, technique := range allTechniques() {
		if heading := fmt.Sprintf("### %v (%.1f", technique, logic.BaseScore(technique)); !strings.Contains(manual, heading) {
			t.Errorf("docs/spec/techniques.md lacks the heading %q", heading)
		}
	}
}
