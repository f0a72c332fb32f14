package variant_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/internal/words"
)

// lessonSteps returns the steps, up to the first of a technique, in the classic lesson on it.
// Its candidates are rules, so it is no plain 9x9, and has the deductions of variants.
func lessonSteps(t *testing.T, technique logic.Technique) (steps []variant.Step) {
	t.Helper()
	lesson, _, _ := variant.Example(technique)
	p, candidates := variant.Puzzle{Givens: lesson.Grid()}, tableOf(lesson)
	for c := range p.Givens.All() {
		p.Rules = append(p.Rules, variant.PencilMarks(c, slices.Collect(candidates[c].All())...))
	}
	all := variant.Deduce
	if technique == logic.Trial {
		all = variant.Steps
	}
	for step := range all(t.Context(), p) {
		steps = append(steps, step)
		if step.Technique == technique {
			break
		}
	}
	return steps
}

// sampleSteps returns one of each shape from real games.
func sampleSteps(t *testing.T) (steps []variant.Step) {
	t.Helper()
	for _, technique := range []logic.Technique{logic.Swordfish, logic.NakedQuad, logic.Jellyfish, logic.HiddenQuad, logic.Trial} {
		steps = append(steps, lessonSteps(t, technique)...)
	}
	for _, g := range gradedGames(t) {
		for step := range variant.Steps(t.Context(), g.Puzzle) {
			steps = append(steps, step)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(steps, func(s variant.Step) bool {
		shape := fmt.Sprint(s.Technique, len(s.Units), len(s.Rules), len(s.Place), min(2, len(s.Combinations)), len(s.Proof))
		for _, cited := range slices.Concat(s.Rules, s.Through) {
			shape += cited.Rule.Kind.String()
		}
		for _, group := range s.Groups {
			shape += fmt.Sprint(len(group) > 0)
		}
		known := seen[shape]
		seen[shape] = true
		return known
	})
}

func languages() (all []logic.Language) {
	for _, tag := range phrases.Tags() {
		language, _ := logic.LanguageFor(tag)
		all = append(all, language)
	}
	return all
}

func TestEveryTechniqueHasEveryTextInEveryLanguage(t *testing.T) {
	seen, numeral := map[logic.Technique]bool{}, regexp.MustCompile(`\p{N}`)
	for _, step := range sampleSteps(t) {
		seen[step.Technique] = true
		for i, language := range languages() {
			nudge, where, full := step.Text(language, logic.Nudge), step.Text(language, logic.Where), step.Text(language, logic.Full)
			conclusion := slices.Concat(step.Place, step.Eliminate)[0]
			switch {
			case nudge == "" || numeral.MatchString(nudge):
				t.Errorf("the nudge of %v is %q", step.Technique, nudge)
			case !strings.HasPrefix(where, nudge) || where == nudge:
				t.Errorf("%q adds nothing to %q", where, nudge)
			case strings.ContainsAny(where+full, "{}?\n") || !strings.Contains(full, conclusion.Cell.String()):
				t.Errorf("a place is unfilled in %q or %q", where, full)
			case i > 0 && full == step.Text(logic.Language{}, logic.Full):
				t.Errorf("%q is not translated", full)
			}
		}
	}
	for technique := logic.LastCell; technique <= logic.Contradiction; technique++ {
		if worded := words.Knows(technique); worded != seen[technique] {
			t.Errorf("%v is worded: %v; and in a sample: %v", technique, worded, seen[technique])
		}
	}
}

func TestEveryKindHasAName(t *testing.T) {
	for _, language := range languages() {
		names := map[string]bool{}
		for _, kind := range varianttest.Kinds() {
			step := variant.Step{Technique: logic.RuleCandidates, Rules: []variant.Citation{{Rule: variant.Rule{Kind: kind, Values: []int{5}}}}}
			text := step.Text(language, logic.Full)
			if strings.ContainsAny(text, "{}") || names[text] {
				t.Errorf("%v gives %q", kind, text)
			}
			names[text] = true
		}
	}
}

func TestTheSumsInATextAreTrue(t *testing.T) {
	sums, checked := regexp.MustCompile(`add up to (\d+)\. The cages .* add up to (\d+)\. Hence (.*) = (\d+)\.`), 0
	for _, g := range gradedGames(t) {
		if g.Title != "killer" {
			continue
		}
		solution, _ := variant.Solve(t.Context(), g.Puzzle)
		total := func(cells []variant.Cell) (sum int) {
			for _, c := range cells {
				sum += solution.At(c)
			}
			return sum
		}
		for step := range variant.Steps(t.Context(), g.Puzzle) {
			if step.Technique != logic.RuleOf45 || len(slices.Concat(step.Groups...)) == 1 {
				continue
			}
			text, area := step.Text(logic.Language{}, logic.Full), 0
			for _, u := range step.Units {
				area += total(u.Cells(g.Puzzle))
			}
			said := sums.FindStringSubmatch(text)
			plus, minus, _ := strings.Cut(said[3], "−")
			left := total(cells(strings.ReplaceAll(plus, "+", ""))) - total(cells(strings.ReplaceAll(minus, "−", "")))
			checked++
			if fmt.Sprint(area, area-total(step.Groups[0])+total(step.Groups[1]), left) != said[1]+" "+said[2]+" "+said[4] {
				t.Errorf("in %v: %s", solution, text)
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d steps have sums", checked)
	}
}

func TestPointingTellsItsBaseFromItsCover(t *testing.T) {
	var box variant.Unit
	if err := box.UnmarshalText([]byte("box 1")); err != nil {
		t.Fatal(err)
	}
	step := variant.Step{
		Technique: logic.Pointing, Units: []variant.Unit{box},
		Because: []variant.Candidate{{Cell: cell("r1c1"), Digit: 12}, {Cell: cell("r2c2"), Digit: 12}},
		Rules:   []variant.Citation{{Rule: variant.Diagonal(), Cells: cells("r1c1 r2c2 r3c3 r9c9")}},
	}
	for victim, want := range map[string]string{
		"r9c9": "The C of box 1 must be in r1c1 or r2c2, which rules it out of the rest of the main diagonal. So r9c9 cannot be C.",
		"r1c2": "The C of the main diagonal must be in r1c1 or r2c2, which rules it out of the rest of box 1. So r1c2 cannot be C.",
	} {
		step.Eliminate = []variant.Candidate{{Cell: cell(victim), Digit: 12}}
		if got := step.Text(logic.Language{}, logic.Full); got != "Pointing candidates: "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStepNamesTheRuleThatItLeansOn(t *testing.T) {
	for _, g := range gradedGames(t) {
		if !slices.Contains([]string{"antiknight", "antiking", "diagonal", "disjointgroups"}, g.Title) {
			continue
		}
		named := false
		for step := range variant.Steps(t.Context(), g.Puzzle) {
			named = named || strings.Contains(step.Text(logic.Language{}, logic.Full), "This also relies on") &&
				step.Through[0].Rule.Kind.String() == g.Title
		}
		if !named {
			t.Errorf("no step leans on %s", g.Title)
		}
	}
}

func TestAnyStepHasATextAndAPicture(t *testing.T) {
	number := rapid.IntRange(-1, 26)
	cell := rapid.Custom(func(t *rapid.T) variant.Cell {
		return variant.Cell{Row: rapid.IntRange(-1, 5).Draw(t, "row"), Col: rapid.IntRange(-1, 5).Draw(t, "column")}
	})
	candidate := rapid.Custom(func(t *rapid.T) variant.Candidate {
		return variant.Candidate{Cell: cell.Draw(t, "cell"), Digit: number.Draw(t, "digit")}
	})
	cells, candidates := rapid.SliceOfN(cell, 0, 3), rapid.SliceOfN(candidate, 0, 4)
	citations := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) variant.Citation {
		kind := variant.Kind(rapid.IntRange(-1, 46).Draw(t, "kind"))
		return variant.Citation{Rule: variant.Rule{Kind: kind, Cells: cells.Draw(t, "own")}, Cells: cells.Draw(t, "cells")}
	}), 0, 2)
	sudokutest.Check(t, func(t *rapid.T) {
		step := variant.Step{
			Place: candidates.Draw(t, "place"), Eliminate: candidates.Draw(t, "eliminate"), Because: candidates.Draw(t, "because"),
			Blockers: cells.Draw(t, "blockers"), Groups: rapid.SliceOfN(cells, 0, 3).Draw(t, "groups"),
			Units: rapid.SliceOfN(rapid.Map(rapid.IntRange(-1, 102), func(u int) variant.Unit { return variant.Unit(u) }), 0, 3).Draw(t, "units"),
			Rules: citations.Draw(t, "rules"), Through: citations.Draw(t, "through"),
			Combinations: make([]variant.DigitSet, rapid.IntRange(0, 2).Draw(t, "combinations")),
		}
		for range rapid.IntRange(0, 2).Draw(t, "links") {
			step.Proof = append(step.Proof, variant.Inference{Candidate: candidate.Draw(t, "link"), From: []int{number.Draw(t, "from")},
				Nested: &step})
		}
		for step.Technique = -1; step.Technique <= logic.Contradiction+1; step.Technique++ {
			for detail := logic.Nudge - 1; detail <= logic.Full+1; detail++ {
				text := step.Text(logic.Language{}, detail)
				if strings.ContainsAny(text, "\n{}") || text != step.Text(logic.Language{}, min(max(detail, logic.Nudge), logic.Full)) {
					t.Fatalf("%v at detail %d: %q", step.Technique, detail, text)
				}
			}
		}
		position := variant.Position{Puzzle: miniKiller()}.Apply(step)
		if _, err := variant.Draw(position.Puzzle, variant.ForStep(position, step)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestRulesThatStartInOneCellHaveDifferentNames(t *testing.T) {
	corner := cell("r1c1")
	for _, pair := range [][2]variant.Rule{
		{variant.Thermo(cells("r1c1 r1c2 r1c3")...), variant.Thermo(cells("r1c1 r1c2 r2c2")...)},
		{variant.Difference(1, corner, cell("r1c2")), variant.Difference(1, corner, cell("r2c1"))},
		{variant.Sandwich(14, corner, variant.Right), variant.Sandwich(14, corner, variant.Down)},
		{variant.Cage(5, cells("r1c1 r1c2")...), variant.Cage(6, cells("r1c1 r2c1")...)},
	} {
		if pair[0].Name() == pair[1].Name() {
			t.Errorf("two rules are %s", pair[0].Name())
		}
		var texts [2]string
		for i, rule := range pair {
			draft := variant.Puzzle{Givens: empty(6), Rules: []variant.Rule{rule, variant.PencilMarks(corner, 1, 2)}}
			for step := range variant.Deduce(t.Context(), draft) {
				texts[i] = step.Text(logic.Language{}, logic.Where)
				break
			}
		}
		if texts[0] == texts[1] {
			t.Errorf("the hints on two rules say %q", texts[0])
		}
	}
	for _, kind := range varianttest.Kinds() { // a malformed rule is named in its error
		if name := (variant.Rule{Kind: kind, Cells: cells("r1c1 r2c2 r3c3"), Values: []int{1, 99}}).Name(); !strings.Contains(name, "r1c1") {
			t.Errorf("%v is %q", kind, name)
		}
	}
}

func TestWhispersNameTheirDifference(t *testing.T) {
	for size, want := range map[int]string{7: "differ by at least 4.", 9: "differ by at least 5."} {
		draft, text := variant.Puzzle{Givens: empty(size), Rules: []variant.Rule{variant.Whispers(0, cells("r1c1 r1c2")...)}}, ""
		for step := range variant.Deduce(t.Context(), draft) {
			text += step.Text(logic.Language{}, logic.Full)
		}
		if !strings.Contains(text, want) {
			t.Errorf("at size %d: %q", size, text)
		}
	}
}
