package words

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/phrases"
)

func (t *text) combinations() {
	s, rule := t.step, phrases.At(t.Units, 0)
	switch len(s.Combinations) {
	case 0:
		t.law()
	case 1:
		t.Add("combination.one", parts{"rule": rule, "digits": t.And(phrases.Each(s.Combinations[0], t.Digit))})
	default:
		t.Add("combination.many", parts{"rule": rule, "combinations": t.And(phrases.Each(s.Combinations, t.sum))})
	}
	inSome := func(c candidate) bool {
		return len(s.Combinations) == 0 || slices.Contains(slices.Concat(s.Combinations...), c.Digit)
	}
	if slices.ContainsFunc(s.Eliminate, inSome) {
		t.Add("combination.rest", nil)
	}
}

func (t *text) sum(digits []int) string { return strings.Join(phrases.Each(digits, t.Digit), "+") }

func (t *text) requiredDigit() {
	t.Add("required-digit", parts{"rule": phrases.At(t.Units, 0), "digit": t.PatternDigit()})
	t.Add("required-digit.places", parts{"cells": t.AnyCell(phrases.CellsOf(t.Because))})
}
