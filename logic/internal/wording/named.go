package wording

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// The explainers of the patterns that players know by name, and a rating does not use.
var (
	Turbot          = Explainer{focusOnUnits, turbot}
	EmptyRectangle  = Explainer{focusOnCells, emptyRectangle}
	Coloring        = Explainer{focusOnCells, coloring}
	FinnedFish      = Explainer{focusOnUnits, finnedFish}
	WWing           = Explainer{focusOnCells, wWing}
	RemotePair      = Explainer{focusOnCells, remotePair}
	HiddenRectangle = Explainer{focusOnCells, hiddenRectangle}
	SueDeCoq        = Explainer{focusOnUnits, sueDeCoq}
	ALSXZ           = Explainer{focusOnCells, alsXZ}
	ALSXYWing       = Explainer{focusOnCells, alsXYWing}
)

func (t *Text) group(i int) []sudoku.Cell { return slices.Collect(phrases.At(t.step.Groups, i).All()) }

func (t *Text) groupDigits(i int) (digits sudoku.DigitSet) {
	for _, c := range t.step.Because {
		if phrases.At(t.step.Groups, i).Has(c.Cell) {
			digits = digits.With(c.Digit)
		}
	}
	return digits
}

func (t *Text) digitSet(digits sudoku.DigitSet) string {
	return t.allDigits(slices.Collect(digits.All()))
}

// conjugate says that candidates i and i+1 of the pattern are alone in a unit.
func conjugate(t *Text, i, unit int) {
	t.Add("conjugate", parts{"digit": t.digitAt(i), "unit": t.unitAt(unit), "first": t.cellAt(i), "second": t.cellAt(i + 1)})
}

func oneOfTwo(t *Text) {
	t.Add("one-of-two", parts{"digit": t.digitAt(0), "first": t.cellAt(0), "second": t.cellAt(len(t.step.Because) - 1)})
}

func turbot(t *Text) {
	conjugate(t, 0, 0)
	conjugate(t, 2, 1)
	t.Add("turbot", parts{"digit": t.digitAt(0), "first": t.cellAt(1), "second": t.cellAt(2)})
	oneOfTwo(t)
}

func emptyRectangle(t *Text) {
	conjugate(t, 0, 3)
	t.Add("empty-rectangle", parts{
		"digit": t.digitAt(0), "box": t.unitAt(0), "near-line": t.unitAt(1), "other-line": t.unitAt(2), "near": t.cellAt(0), "far": t.cellAt(1),
	})
}

func coloring(t *Text) {
	t.Add("coloring", parts{"digit": t.digitAt(0), "first": t.allCells(t.group(0)), "second": t.allCells(t.group(1))})
	if t.step.Variant != 2 {
		t.Add("coloring.trap", parts{"digit": t.digitAt(0)})
		return
	}
	color := phrases.At(t.step.Groups, 0)
	first := board.SeeingAny(color).Intersect(color).First()
	t.Add("coloring.wrap", parts{"first": t.cell(first), "second": t.cell(first.Peers().Intersect(color).First())})
}

func finnedFish(t *Text) {
	base, cover := split(t.step.Units, len(t.step.Units)/2)
	fins := t.group(0)
	t.Add("finned-fish"+phrases.Number(fins), parts{"digit": t.digitAt(0), "base": t.allUnits(base), "cover": t.allUnits(cover),
		"fins": t.anyCell(fins)})
}

func wWing(t *Text) {
	conjugate(t, 2, 0)
	left, right := phrases.At(t.step.Because, 0).Cell, phrases.At(t.step.Because, 4).Cell
	t.Add("w-wing", parts{"left": t.withDigits(left), "right": t.withDigits(right), "digit": t.digitAt(2)})
	oneOfTwo(t)
}

func remotePair(t *Text) {
	t.Add("remote-pair", parts{"cells": t.allCells(cellsOf(t.step.Because)), "digits": t.allDigits(digitsOf(t.step.Because))})
}

func hiddenRectangle(t *Text) {
	t.Add("deadly.loop", parts{"cells": t.allCells(cellsOf(t.step.Because)), "digits": t.allDigits(digitsOf(t.step.Because))})
	t.Add("hidden-rectangle", parts{
		"first": t.withDigits(phrases.At(t.step.Because, 0).Cell), "opposite": t.cellAt(3), "row": t.unitAt(0), "column": t.unitAt(1),
		"locked": t.digitAt(2), "digit": strconv.Itoa(phrases.At(t.step.Eliminate, 0).Digit),
	})
}

// set names a group with its candidates.
func (t *Text) set(i int) string {
	return t.Say("set", parts{"cells": t.allCells(t.group(i)), "digits": t.digitSet(t.groupDigits(i))})
}

func sueDeCoq(t *Text) {
	core, inLine, inBox := t.groupDigits(0), t.groupDigits(1), t.groupDigits(2)
	t.Add("sue-de-coq", parts{
		"core": t.set(0), "line": t.unitAt(0), "box": t.unitAt(1), "line-wing": t.set(1), "box-wing": t.set(2),
		"line-digits": t.digitSet(core.Minus(inBox).Union(inLine)), "box-digits": t.digitSet(core.Minus(inLine).Union(inBox)),
	})
}

func alsXZ(t *Text) {
	t.Add("als.two", parts{"first": t.set(0), "second": t.set(1)})
	if t.step.Variant == 2 {
		t.Add("als.double", parts{"first-link": t.digitAt(0), "second-link": t.digitAt(1)})
	} else {
		t.Add("als.single", parts{"link": t.digitAt(0)})
	}
}

func alsXYWing(t *Text) {
	t.Add("als.three", parts{"first": t.set(0), "second": t.set(1), "third": t.set(2)})
	t.Add("als.wing", parts{"first-link": t.digitAt(0), "second-link": t.digitAt(1)})
}
