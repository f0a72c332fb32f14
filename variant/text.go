package variant

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic"
)

// Text explains the step on one line, with cells named like r4c5 and digits above 9 as
// the letters that [Draw] shows. The zero Language is English. A Detail below Nudge counts
// as Nudge, and one above Full as Full. A step whose technique [Hint] does not use gives "".
// The wording may improve between releases.
func (s Step) Text(language logic.Language, detail logic.Detail) string {
	t := text{Catalogue: phrases.Catalogue(language), step: &s}
	switch {
	case reasons[s.Technique] == nil && s.Technique != logic.Contradiction:
		return ""
	case detail <= logic.Nudge:
		t.nudge()
	case detail == logic.Where:
		t.nudge()
		t.where()
	default:
		t.explain()
		return t.Say("full", parts{"technique": t.technique(), "explanation": t.joined()})
	}
	return t.joined()
}

type parts = phrases.Parts

// A text is the explanation of one step, as it is being written. The step may come from
// anywhere, so nothing here relies on its being complete.
type text struct {
	phrases.Catalogue
	step      *Step
	sentences []string
}

func (t *text) say(key string, p parts) { t.sentences = append(t.sentences, t.Say(key, p)) }

func (t *text) joined() string { return t.Join("join.sentences", t.sentences) }

// outsideBox is the ending of a key for a single that is in no classic unit.
func (t *text) outsideBox() string {
	switch s := t.step; {
	case s.Technique != logic.LastCell && s.Technique != logic.HiddenSingleBox:
	case len(s.Rules) > 0:
		return ".rule"
	case item(s.Units, 0).sort() == regionUnit:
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

func (t *text) nudge() { t.say("nudge."+t.step.Technique.String()+t.outsideBox(), nil) }

func (t *text) where() {
	switch s := t.step; {
	case s.Technique == logic.Trial:
		t.say("where.trial", parts{"cell": t.cell(item(s.Because, 0).Cell)})
	case s.Technique == logic.Contradiction:
		t.say("where.trial", parts{"cell": t.cell(item(s.Eliminate, 0).Cell)})
	case len(s.Rules) > 0 && len(s.Rules[0].Rule.Cells) == 0 && (s.Technique == logic.LastInRule || s.Technique == logic.RuleCandidates):
		t.say("where.cells", parts{"cells": t.allCells(cellsOf(s.Because))}) // the rule is everywhere
	case len(s.Rules) > 0:
		t.say("where.rules", parts{"rules": t.And(slices.Compact(t.places()))})
	case len(s.Units) > 0:
		t.say("where.units", parts{"units": t.And(t.places())})
	default:
		t.say("where.cells", parts{"cells": t.allCells(cellsOf(s.Because))})
	}
}

func (t *text) explain() {
	if t.step.Technique == logic.Contradiction {
		t.proof()
	} else {
		t.reason()
	}
	t.conclude()
}

func (t *text) reason() {
	if reason := reasons[t.step.Technique]; reason != nil {
		reason(t)
	}
	if len(t.step.Through) > 0 {
		t.say("through", parts{"rules": t.And(convert(t.step.Through, t.rule))})
	}
}

func (t *text) conclude() {
	for _, c := range t.step.Place {
		t.say("so.place", t.candidate(c))
	}
	losses := convert(cellsOf(t.step.Eliminate), func(c Cell) phrases.Loss {
		return phrases.Loss{Cell: t.cell(c), Digits: symbolsOf(digitsIn(t.step.Eliminate, c))}
	})
	if losses != nil {
		t.sentences = append(t.sentences, t.Losses(losses))
	}
}

// places names the step's units, and then its rules.
func (t *text) places() []string {
	return append(convert(t.step.Units, t.unit), convert(t.step.Rules, t.rule)...)
}

func (t *text) unit(u Unit) string {
	if !u.known() {
		u = 1
	}
	return t.Say("unit."+unitNouns[u.sort()], parts{"number": strconv.Itoa(u.index() + 1)})
}

// rule names a rule by its first cell or, if it is drawn as a cage, by the one with its sum.
func (t *text) rule(c Citation) string {
	kind, value := c.Rule.Kind, item(c.Rule.Values, 0)
	if !kind.known() {
		kind = KindTable
	}
	key, first := "rule."+kind.String(), item(slices.Concat(c.Rule.Cells, c.Cells), 0)
	if (kind == KindCage || kind == KindDigitalRoot) && len(c.Rule.Cells) > 0 {
		first = slices.MinFunc(c.Rule.Cells, readingOrder)
	}
	if kind == KindCage && value == 0 {
		key += ".no-sum"
	}
	letter := "X"
	if value == 5 {
		letter = "V"
	}
	return t.Say(key, parts{"cell": t.cell(first), "other": t.cell(item(c.Rule.Cells, 1)), "value": strconv.Itoa(value), "letter": letter})
}

func (t *text) cell(c Cell) string { return t.Cell(c.Row+1, c.Col+1) }

func (t *text) allCells(cells []Cell) string { return t.And(convert(cells, t.cell)) }
func (t *text) anyCell(cells []Cell) string  { return t.Or(convert(cells, t.cell)) }

func (t *text) candidate(c Candidate) parts {
	return parts{"cell": t.cell(c.Cell), "digit": symbolOf(c.Digit)}
}

// withDigits has a cell of the pattern and its candidates.
func (t *text) withDigits(c Cell) parts {
	return parts{"cell": t.cell(c), "digits": t.Or(symbolsOf(digitsIn(t.step.Because, c)))}
}

// item returns list[i], or the zero value.
func item[T any](list []T, i int) (zero T) {
	if 0 <= i && i < len(list) {
		return list[i]
	}
	return zero
}

// cellsOf returns the candidates' cells, in order of first appearance.
func cellsOf(candidates []Candidate) (cells []Cell) {
	for _, c := range candidates {
		if !slices.Contains(cells, c.Cell) {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}

// digitsIn returns the candidates' digits in some cells.
func digitsIn(candidates []Candidate, cells ...Cell) (digits DigitSet) {
	for _, c := range candidates {
		if slices.Contains(cells, c.Cell) {
			digits = digits.With(c.Digit)
		}
	}
	return digits
}

func symbolOf(digit int) string {
	if digitBit(digit) == 0 {
		return "?"
	}
	return symbols[digit : digit+1]
}

func symbolsOf(digits DigitSet) []string { return convert(slices.Collect(digits.All()), symbolOf) }
