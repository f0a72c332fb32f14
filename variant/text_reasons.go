package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/logic"
)

// reasons has, for each technique that can stand in a proof, what says why its
// conclusion follows.
var reasons = map[logic.Technique]func(*text){
	logic.LastCell:            singleIn("last-cell"),
	logic.HiddenSingleBox:     singleIn("hidden-single"),
	logic.HiddenSingleLine:    singleIn("hidden-single"),
	logic.NakedSingle:         singleIn("naked-single"),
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
	logic.Trial:               func(t *text) { t.say("trial", t.withDigits(item(t.step.Because, 0).Cell)) },
}

func singleIn(key string) func(*text) {
	return func(t *text) { t.say(key, t.single(t.step)) }
}

func (t *text) single(s *Step) parts {
	p := t.candidate(item(s.Place, 0))
	p["unit"] = item((&text{Catalogue: t.Catalogue, step: s}).places(), 0)
	return p
}

// patternDigit is the first of the pattern.
func (t *text) patternDigit() string { return symbolOf(item(t.step.Because, 0).Digit) }

func (t *text) intersection() {
	s, places := t.step, t.places()
	base, cover := item(places, 0), item(places, 1)
	if len(s.Units) == 1 && len(s.Rules) == 1 && !slices.Contains(s.Rules[0].Cells, item(s.Eliminate, 0).Cell) {
		base, cover = cover, base
	}
	key := "intersection"
	if len(places) < 2 {
		key += ".seen"
	}
	t.say(key, parts{"digit": t.patternDigit(), "base": base, "cells": t.anyCell(cellsOf(s.Because)), "cover": cover})
	t.uncovered()
}

// uncovered tells of the hidden single that a direct step ends in.
func (t *text) uncovered() {
	if places := t.places(); len(t.step.Place) > 0 {
		t.say("uncovered", parts{"digit": symbolOf(t.step.Place[0].Digit), "unit": item(places, len(places)-1)})
	}
}

func subset(key string) func(*text) {
	return func(t *text) {
		cells, places := cellsOf(t.step.Because), t.places()
		p := parts{"cells": t.allCells(cells), "digits": t.And(symbolsOf(digitsIn(t.step.Because, cells...))), "unit": t.And(places)}
		if len(places) == 0 {
			t.say("naked-pair.seen", p)
			return
		}
		t.say(key, p)
		t.uncovered()
	}
}

func (t *text) fish() {
	key, lines := "fish.rows", convert(t.step.Units, t.unit)
	if item(t.step.Units, 0).sort() == rowUnit {
		key = "fish.columns"
	}
	t.say(key, parts{"digit": t.patternDigit(), "base": t.And(lines[:len(lines)/2]), "cover": t.And(lines[len(lines)/2:])})
}

func wing(key string) func(*text) {
	return func(t *text) {
		cells, full, short := cellsOf(t.step.Because), parts{}, parts{"digit": symbolOf(item(t.step.Eliminate, 0).Digit)}
		for i, place := range [...]string{"pivot", "left", "right"} {
			full[place], short[place] = t.Say("cell.with-digits", t.withDigits(item(cells, i))), t.cell(item(cells, i))
		}
		t.say("wing", full)
		t.say(key, short)
	}
}

// law recalls what a rule demands, or two that meet in a cell, and what is known of their cells.
func (t *text) law() {
	first, second := item(t.step.Rules, 0), item(t.step.Rules, 1)
	t.recall(first)
	if len(t.step.Rules) > 1 {
		if second.Index != first.Index {
			t.recall(second)
		}
		t.say("fork", parts{"left": t.cell(item(first.Cells, 0)), "right": t.cell(item(second.Cells, 1))})
	}
	t.facts()
}

func (t *text) recall(cited Citation) {
	t.say("consider", parts{"rule": t.rule(cited)})
	key, value := "law."+cited.Rule.Kind.String(), item(cited.Rule.Values, 0)
	if cited.Rule.Kind == KindWhispers && value == 0 {
		key += ".half"
	}
	if law := t.Say(key, parts{"value": strconv.Itoa(value)}); t.Has(key) && !slices.Contains(t.sentences, law) {
		t.sentences = append(t.sentences, law)
	}
}

// fewDigits is the most that are worth listing for a cell that a step leans on.
const fewDigits = 6

// facts tells what the pattern's cells could hold before the step, but for one that it
// alone changes.
func (t *text) facts() {
	s := t.step
	changed, before := cellsOf(slices.Concat(s.Place, s.Eliminate)), slices.Concat(s.Because, s.Eliminate)
	var facts []string
	for _, c := range cellsOf(s.Because) {
		if digits := digitsIn(before, c); digits.Len() <= fewDigits && !slices.Equal(changed, []Cell{c}) {
			facts = append(facts, t.Say("deadly.way", parts{"cell": t.cell(c), "digits": t.Or(symbolsOf(digits))}))
		}
	}
	if facts != nil {
		t.say("facts", parts{"facts": t.Join("join.facts", facts)})
	}
}

func (t *text) combinations() {
	s, rule := t.step, t.rule(item(t.step.Rules, 0))
	switch len(s.Combinations) {
	case 0:
		t.law()
	case 1:
		t.say("combination.one", parts{"rule": rule, "digits": t.And(symbolsOf(s.Combinations[0]))})
	default:
		sums := convert(s.Combinations, func(set DigitSet) string { return strings.Join(symbolsOf(set), "+") })
		t.say("combination.many", parts{"rule": rule, "combinations": t.And(sums)})
	}
	inSome := func(c Candidate) bool {
		return len(s.Combinations) == 0 || slices.ContainsFunc(s.Combinations, func(set DigitSet) bool { return set.Has(c.Digit) })
	}
	if slices.ContainsFunc(s.Eliminate, inSome) {
		t.say("combination.rest", nil)
	}
}

func (t *text) requiredDigit() {
	t.say("required-digit", parts{"rule": t.rule(item(t.step.Rules, 0)), "digit": t.patternDigit()})
	t.say("required-digit.places", parts{"cells": t.anyCell(cellsOf(t.step.Because))})
}

// sides has the places of a step on an area.
func (t *text) sides() parts {
	return parts{"units": t.And(t.places()), "inside": t.allCells(item(t.step.Groups, 0)), "outside": t.allCells(item(t.step.Groups, 1))}
}

func (t *text) leftovers() { t.say("leftovers", t.sides()) }

func (t *text) ruleOf45() {
	s, p := t.step, t.sides()
	plus, minus, sum, key := item(s.Groups, 0), item(s.Groups, 1), s.Sum, "area.both"
	if len(minus) == 0 {
		key = "area.innies"
	} else if len(plus) == 0 {
		key = "area.outies"
	}
	if len(plus) == 0 || sum < 0 {
		plus, minus, sum = minus, plus, -sum
	}
	p["total"], p["sum"] = strconv.Itoa(s.Total), strconv.Itoa(s.Total-s.Sum)
	t.say("area", p)
	t.say(key, p)
	if len(plus)+len(minus) == 1 && len(s.Place) > 0 {
		return // the conclusion would only repeat the equation
	}
	terms := slices.Concat([]string{strings.Join(convert(plus, t.cell), " + ")}, convert(minus, t.cell))
	t.say("area.equation", parts{"equation": strings.Join(terms, " − ") + " = " + strconv.Itoa(sum)})
	t.facts()
}

// proof follows a supposition to its dead end. Singles in a row share a sentence.
func (t *text) proof() {
	t.say("suppose.true", t.candidate(item(t.step.Proof, 0).Candidate))
	var singles []string
	flush := func() {
		if singles != nil {
			t.say("proof.then", parts{"links": t.Join("join.links", singles)})
		}
		singles = nil
	}
	for _, inference := range t.step.Proof {
		s := inference.Nested
		if s == nil {
			continue
		}
		if key := singleLinks[s.Technique]; key != "" && len(s.Place) > 0 {
			singles = append(singles, t.Say(key, t.single(s)))
			continue
		}
		flush()
		link := text{Catalogue: t.Catalogue, step: s}
		link.link()
		t.sentences = append(t.sentences, link.sentences...)
	}
	flush()
}

var singleLinks = map[logic.Technique]string{
	logic.LastCell: "link.last-place", logic.HiddenSingleBox: "link.last-place", logic.HiddenSingleLine: "link.last-place",
	logic.NakedSingle: "link.last-candidate",
}

// link words a step of a proof, which may be its dead end.
func (t *text) link() {
	switch s := t.step; {
	case len(s.Place)+len(s.Eliminate) > 0:
		t.reason()
		t.conclude()
	case s.Technique == logic.NakedSingle:
		t.say("dead-end.cell", parts{"cell": t.cell(item(s.Because, 0).Cell)})
	case singleLinks[s.Technique] != "":
		t.say("dead-end.unit", parts{"digit": t.patternDigit(), "unit": item(t.places(), 0)})
	default:
		t.reason()
		t.say("dead-end.rule", nil)
	}
}
