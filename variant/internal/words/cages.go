package words

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/phrases"
)

// A Misfit is a variant.Misfit: why some combinations do not fit a cage.
type Misfit struct {
	Combinations [][]int
	Digit        int
	Because      []candidate
	Blockers     []cell
}

// combinations says which fit a cage, and why the others do not.
func (t *text) combinations() {
	s, rule := t.step, phrases.At(t.Units, 0)
	switch len(s.Combinations) {
	case 0:
		t.recall(phrases.At(s.Rules, 0))
		t.facts(fewInACage)
		t.Add("combination.rest", nil)
		return
	case 1:
		t.Add("combination.one", parts{"rule": rule, "digits": t.And(phrases.Each(s.Combinations[0], t.Digit))})
	default:
		t.Add("combination.many", parts{"rule": rule, "combinations": t.sums(s.Combinations)})
	}
	t.misfits()
	t.rest()
}

// sums writes combinations like 5+9.
func (t *text) sums(combinations [][]int) string {
	return t.And(phrases.Each(combinations, func(digits []int) string { return strings.Join(phrases.Each(digits, t.Digit), "+") }))
}

func (t *text) misfits() {
	for _, m := range t.step.Misfits {
		reason := t.choices(phrases.CellsOf(m.Because), m.Because)
		if m.Digit != 0 {
			key := "misfit.no-place"
			if m.Blockers != nil {
				key = "misfit.blocked"
			}
			reason = t.Say(key, parts{"digit": t.Digit(m.Digit), "cells": t.AllCells(m.Blockers)})
		}
		switch {
		case m.Combinations != nil:
			t.Add("misfit"+phrases.Number(m.Combinations), parts{"combinations": t.sums(m.Combinations), "facts": reason})
		case m.Digit != 0:
			t.Add("misfit.others", parts{"digit": t.Digit(m.Digit), "facts": reason})
		default:
			t.Add("facts", parts{"facts": reason})
		}
	}
}

// rest explains why a cell loses a digit that is in a combination: it lists the cells that
// cannot take every digit of those.
func (t *text) rest() {
	fitting, before := slices.Concat(t.step.Combinations...), slices.Concat(t.Because, t.Eliminate)
	for _, m := range t.step.Misfits { // the digits of the filled cells are not on offer
		for _, c := range m.Because {
			if slices.Contains(t.step.Blockers, c.Cell) {
				fitting = slices.DeleteFunc(fitting, func(digit int) bool { return digit == c.Digit })
			}
		}
	}
	fits := func(c candidate) bool { return slices.Contains(fitting, c.Digit) }
	if !slices.ContainsFunc(t.Eliminate, fits) {
		return
	}
	before = slices.DeleteFunc(before, func(c candidate) bool { return !fits(c) })
	onOffer := len(slices.Compact(slices.Sorted(slices.Values(fitting))))
	limited := slices.DeleteFunc(phrases.CellsOf(before), func(c cell) bool { return len(phrases.DigitsIn(before, c)) == onOffer })
	if len(limited) > 0 {
		t.Add("combination.leaves", parts{"facts": t.choices(limited, before)})
	}
	t.Add("combination.rest", nil)
}

func (t *text) requiredDigit() {
	if t.step.Misfits != nil {
		t.Add("consider", parts{"rule": phrases.At(t.Units, 0)})
		t.misfits()
	}
	t.Add("required-digit", parts{"rule": phrases.At(t.Units, 0), "digit": t.PatternDigit()})
	t.Add("required-digit.places", parts{"cells": t.AnyCell(phrases.CellsOf(t.Because))})
}
