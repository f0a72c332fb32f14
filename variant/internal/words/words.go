// Package words puts the steps of variants into sentences: it names rules, recalls what they
// demand, and explains cages, sums and contradictions. Package phrases has the sentences
// themselves, and words the techniques that classic hints have too.
//
// A step may come from anywhere, so nothing here relies on its being complete.
package words

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic"
)

type (
	cell      = phrases.Cell
	candidate = phrases.Candidate
	parts     = phrases.Parts
)

// A Step is a variant.Step, which documents the fields, as far as its text needs it.
type Step struct {
	Technique                 logic.Technique
	Place, Eliminate, Because []candidate
	Units                     []Unit
	Rules, Through            []Rule
	Groups                    [][]cell
	Total, Sum                int
	Combinations              [][]int
	Misfits                   []Misfit
	Blockers                  []cell

	// A contradiction supposes a candidate, and its links lead to a dead end.
	Supposed candidate
	Links    []Step
}

// A Unit is a row, a column, a box or a region, by that noun and its number from 1.
type Unit struct {
	Noun   string
	Number int
}

// Knows reports whether the deductions on variants have steps of a technique.
func Knows(t logic.Technique) bool { return reasons[t] != nil || t == logic.Contradiction }

// Text explains a step of a technique that the package [Knows].
func (s *Step) Text(language logic.Language, detail logic.Detail) string {
	t := newText(phrases.Catalogue(language), s)
	if detail >= logic.Full {
		if s.Technique == logic.Contradiction {
			t.proof()
		} else {
			t.reason()
		}
		t.Conclude()
		return t.Titled(t.technique())
	}
	t.Add("nudge."+s.Technique.String()+t.outsideBox(), nil)
	if detail == logic.Where {
		t.where()
	}
	return t.String()
}

// A text is the explanation of one step, as it is being written.
type text struct {
	phrases.Explanation
	step *Step
}

func newText(language phrases.Catalogue, s *Step) *text {
	t := &text{phrases.Explanation{Catalogue: language, Place: s.Place, Eliminate: s.Eliminate, Because: s.Because}, s}
	t.Arithmetic = arithmetic[s.Technique]
	t.Units = append(phrases.Each(s.Units, t.unit), phrases.Each(s.Rules, t.rule)...)
	return t
}

func (t *text) unit(u Unit) string {
	return t.Say("unit."+u.Noun, parts{"number": strconv.Itoa(u.Number)})
}

// outsideBox is the ending of a key for a single that is in no classic unit.
func (t *text) outsideBox() string {
	switch s := t.step; {
	case s.Technique != logic.LastCell && s.Technique != logic.HiddenSingleBox:
	case len(s.Rules) > 0:
		return ".rule"
	case phrases.At(s.Units, 0).Noun == "region":
		return ".region"
	}
	return ""
}

func (t *text) technique() string {
	if t.step.Technique == logic.HiddenSingleBox && t.outsideBox() != "" {
		return t.Say("technique.hidden-single", nil)
	}
	return logic.Language(t.Catalogue).Technique(t.step.Technique)
}

func (t *text) where() {
	switch s := t.step; {
	case s.Technique == logic.Trial:
		t.FocusOnTrial(phrases.At(s.Because, 0).Cell)
	case s.Technique == logic.Contradiction:
		t.FocusOnTrial(phrases.At(s.Eliminate, 0).Cell)
	case len(s.Rules) == 0:
		t.FocusOnUnits()
	case len(s.Rules[0].Cells) == 0 && (s.Technique == logic.LastInRule || s.Technique == logic.RuleCandidates):
		t.FocusOnCells() // the rule is everywhere
	default:
		t.Add("where.rules", parts{"rules": t.And(slices.Compact(t.Units))})
	}
}

// reason says why the conclusion follows.
func (t *text) reason() {
	if reason := reasons[t.step.Technique]; reason != nil {
		reason(t)
	}
	if len(t.step.Through) > 0 {
		t.Add("through", parts{"rules": t.And(phrases.Each(t.step.Through, t.rule))})
	}
}

// reasons has an entry for each technique that can stand in a proof, and for a trial.
var reasons = map[logic.Technique]func(*text){
	logic.LastCell:            single("last-cell"),
	logic.HiddenSingleBox:     single("hidden-single"),
	logic.HiddenSingleLine:    single("hidden-single"),
	logic.NakedSingle:         single("naked-single"),
	logic.DirectPointing:      (*text).intersection,
	logic.Pointing:            (*text).intersection,
	logic.Claiming:            (*text).intersection,
	logic.DirectHiddenPair:    subset("hidden-set"),
	logic.DirectHiddenTriplet: subset("hidden-set"),
	logic.HiddenPair:          subset("hidden-set"),
	logic.HiddenTriplet:       subset("hidden-set"),
	logic.HiddenQuad:          subset("hidden-set"),
	logic.NakedPair:           subset("naked-set"),
	logic.NakedTriplet:        subset("naked-set"),
	logic.NakedQuad:           subset("naked-set"),
	logic.XWing:               (*text).fish,
	logic.Swordfish:           (*text).fish,
	logic.Jellyfish:           (*text).fish,
	logic.XYWing:              wing("xy-wing"),
	logic.XYZWing:             wing("xyz-wing"),
	logic.LastInRule:          (*text).law,
	logic.RuleCandidates:      (*text).law,
	logic.CageCombination:     (*text).combinations,
	logic.RequiredDigit:       (*text).requiredDigit,
	logic.RuleOf45:            (*text).ruleOf45,
	logic.Leftovers:           (*text).leftovers,
	logic.Trial:               (*text).Trial,
}

// arithmetic has the techniques that add or compare digits, and so write them as numbers.
var arithmetic = map[logic.Technique]bool{
	logic.LastInRule: true, logic.RuleCandidates: true, logic.CageCombination: true, logic.RequiredDigit: true, logic.RuleOf45: true,
}

func single(key string) func(*text) { return func(t *text) { t.Single(key) } }
func subset(key string) func(*text) { return func(t *text) { t.Subset(key) } }
func wing(key string) func(*text)   { return func(t *text) { t.Wing(key) } }

func (t *text) fish() { t.Fish(phrases.At(t.step.Units, 0).Noun == "row") }

// intersection puts the base first. A step lists its units before its rules, so where it has
// one of each, the base is the one that loses nothing.
func (t *text) intersection() {
	s := t.step
	if len(s.Units) == 1 && len(s.Rules) == 1 && !slices.Contains(s.Rules[0].Cited, phrases.At(s.Eliminate, 0).Cell) {
		slices.Reverse(t.Units)
	}
	t.Intersection()
}
