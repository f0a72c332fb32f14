package wording

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// The explainers of the deadly patterns.
var (
	Loop  = Explainer{focusOnCells, loop}
	Grave = Explainer{focusOnGuards, grave}
)

// focusOnGuards leaves out the pattern itself, which is the whole grid.
func focusOnGuards(t *Text) {
	d := t.step.Grave()
	t.Add("where.cells", parts{"cells": t.allCells(cellsOf(slices.Concat(d.Extras, d.Helpers)))})
}

func loop(t *Text) {
	d := t.step.Loop()
	t.Add("deadly.loop", parts{"cells": t.allCells(cellsOf(d.Pairs)), "digits": t.allDigits(digitsOf(d.Pairs))})
	escape(t, &d)
}

func grave(t *Text) {
	d := t.step.Grave()
	extras := phrases.Each(d.Extras, func(c board.Candidate) string { return t.Say("candidate", t.candidate(c)) })
	t.Add("deadly.grave", parts{"candidates": t.And(extras)})
	escape(t, &d)
}

// escape says that some cell takes an extra, and what the step's type makes of that.
func escape(t *Text, d *deduction.Deadly) {
	guards, helpers := cellsOf(d.Extras), cellsOf(d.Helpers)
	ways := phrases.Each(guards, func(c sudoku.Cell) string {
		return t.Say("deadly.way", parts{"cell": t.cell(c), "digits": t.anyDigit(digitsIn(d.Extras, c))})
	})
	t.Add("deadly.escape", parts{"ways": t.Join("join.alternatives", ways)})
	switch {
	case t.step.Variant == 3 && d.Hidden:
		digits := t.allDigits(digitsOf(slices.Concat(d.Pairs, d.Helpers)))
		t.Add("deadly.hidden-set", parts{"guards": t.allCells(guards), "digits": digits, "unit": t.unitAt(0), "cells": t.allCells(helpers)})
	case t.step.Variant == 3:
		digits := t.allDigits(digitsOf(slices.Concat(d.Extras, d.Helpers)))
		t.Add("deadly.naked-set", parts{"cells": t.allCells(helpers), "digits": digits, "unit": t.allUnits(t.step.Units)})
	case t.step.Variant == 4:
		t.Add("deadly.locked", parts{"digit": strconv.Itoa(d.Locked), "unit": t.unitAt(0)})
	}
}
