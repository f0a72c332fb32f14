package wording

import (
	"strconv"

	"github.com/sudoku/sudoku/logic/internal/board"
)

// The explainers of the basic patterns.
var (
	LastCell       = Explainer{focusOnUnits, singleInUnit("last-cell")}
	HiddenSingle   = Explainer{focusOnUnits, singleInUnit("hidden-single")}
	NakedSingle    = Explainer{focusOnCells, nakedSingle}
	Intersection   = Explainer{focusOnUnits, intersection}
	NakedSet       = Explainer{focusOnUnits, subset("naked-set")}
	HiddenSet      = Explainer{focusOnUnits, subset("hidden-set")}
	Fish           = Explainer{focusOnUnits, fish}
	XYWing         = Explainer{focusOnCells, wing("xy-wing")}
	XYZWing        = Explainer{focusOnCells, wing("xyz-wing")}
	AlignedPair    = Explainer{focusOnCells, alignment(2)}
	AlignedTriplet = Explainer{focusOnCells, alignment(3)}
	Trial          = Explainer{focusOnTrial, trial}
)

func singleInUnit(key string) func(*Text) {
	return func(t *Text) {
		p := t.candidate(at(t.step.Place, 0))
		p["unit"] = t.unitAt(0)
		t.say(key, p)
	}
}

func nakedSingle(t *Text) { t.say("naked-single", t.candidate(at(t.step.Place, 0))) }

func intersection(t *Text) {
	t.say("intersection", parts{"digit": t.digitAt(0), "base": t.unitAt(0), "cells": t.anyCell(cellsOf(t.step.Because)), "cover": t.unitAt(1)})
	uncovered(t)
}

// uncovered tells of the hidden single that a direct step ends in.
func uncovered(t *Text) {
	if len(t.step.Place) > 0 {
		t.say("uncovered", parts{"digit": strconv.Itoa(t.step.Place[0].Digit), "unit": t.unitAt(len(t.step.Units) - 1)})
	}
}

func subset(key string) func(*Text) {
	return func(t *Text) {
		t.say(key, parts{"cells": t.allCells(cellsOf(t.step.Because)), "digits": t.allDigits(digitsOf(t.step.Because)), "unit": t.allUnits(t.step.Units)})
		uncovered(t)
	}
}

func fish(t *Text) {
	base, cover := split(t.step.Units, len(t.step.Units)/2)
	key := "fish.rows"
	if at(cover, 0).Kind() == board.Columns {
		key = "fish.columns"
	}
	t.say(key, parts{"digit": t.digitAt(0), "base": t.allUnits(base), "cover": t.allUnits(cover)})
}

func wing(key string) func(*Text) {
	return func(t *Text) {
		cells := cellsOf(t.step.Because)
		pivot, left, right := at(cells, 0), at(cells, 1), at(cells, 2)
		t.say("wing", parts{"pivot": t.withDigits(pivot), "left": t.withDigits(left), "right": t.withDigits(right)})
		t.say(key, parts{"pivot": t.cell(pivot), "left": t.cell(left), "right": t.cell(right), "digit": strconv.Itoa(at(t.step.Eliminate, 0).Digit)})
	}
}

func alignment(size int) func(*Text) {
	return func(t *Text) {
		aligned, excluders := split(cellsOf(t.step.Because), size)
		t.say("aligned.cells", parts{"cells": t.language.And(each(aligned, t.withDigits)), "excluders": t.language.And(each(excluders, t.withDigits))})
		victims := each(t.step.Eliminate, func(c board.Candidate) string { return t.language.Say("candidate", t.candidate(c)) })
		t.say("aligned.ways", parts{"cells": t.allCells(aligned), "candidates": t.language.Or(victims), "excluders": t.anyCell(excluders)})
	}
}

func focusOnTrial(t *Text) { t.say("where.trial", parts{"cell": t.cellAt(0)}) }

func trial(t *Text) {
	p := parts{"cell": t.cellAt(0), "digits": t.anyDigit(digitsOf(t.step.Because))}
	t.say("trial", p)
}
