package wording

import (
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// The explainers of the basic patterns.
var (
	LastCell       = Explainer{focusOnUnits, single("last-cell")}
	HiddenSingle   = Explainer{focusOnUnits, single("hidden-single")}
	NakedSingle    = Explainer{focusOnCells, single("naked-single")}
	Intersection   = Explainer{focusOnUnits, (*Text).Intersection}
	NakedSet       = Explainer{focusOnUnits, subset("naked-set")}
	HiddenSet      = Explainer{focusOnUnits, subset("hidden-set")}
	Fish           = Explainer{focusOnUnits, fish}
	XYWing         = Explainer{focusOnCells, wing("xy-wing")}
	XYZWing        = Explainer{focusOnCells, wing("xyz-wing")}
	AlignedPair    = Explainer{focusOnCells, alignment(2)}
	AlignedTriplet = Explainer{focusOnCells, alignment(3)}
	Trial          = Explainer{focusOnTrial, (*Text).Trial}
)

func single(key string) func(*Text) { return func(t *Text) { t.Single(key) } }
func subset(key string) func(*Text) { return func(t *Text) { t.Subset(key) } }
func wing(key string) func(*Text)   { return func(t *Text) { t.Wing(key) } }

func fish(t *Text) { t.Fish(phrases.At(t.step.Units, 0).Kind() == board.Rows) }

func alignment(size int) func(*Text) {
	return func(t *Text) {
		aligned, excluders := split(cellsOf(t.step.Because), size)
		t.Add("aligned.cells", parts{"cells": t.And(phrases.Each(aligned, t.withDigits)),
			"excluders": t.And(phrases.Each(excluders, t.withDigits))})
		victims := phrases.Each(t.step.Eliminate, func(c board.Candidate) string { return t.Say("candidate", t.candidate(c)) })
		t.Add("aligned.ways", parts{"cells": t.allCells(aligned), "candidates": t.Or(victims), "excluders": t.anyCell(excluders)})
	}
}

func focusOnTrial(t *Text) { t.FocusOnTrial(phrases.At(t.Because, 0).Cell) }
