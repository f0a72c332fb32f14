package wording

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// The explainers of the steps that have a proof.
var (
	Cycle   = Explainer{focusOnCells, cycle}
	Chain   = Explainer{focusOnCells, chain}
	Forcing = Explainer{focusOnUnits, forcing}
)

func cycle(t *Text) {
	proof(t)
	t.Add("chain.cycle", t.candidate(phrases.At(t.step.Proof, 0).Candidate))
}

func chain(t *Text) {
	proof(t)
	if len(t.step.Place) > 0 {
		t.Add("chain.contradiction", nil)
		return
	}
	first, last := phrases.At(t.step.Proof, 0), phrases.At(t.step.Proof, len(t.step.Proof)-1)
	t.Add("chain.ends", parts{
		"first-cell": t.cell(first.Cell), "first-digit": strconv.Itoa(first.Digit),
		"last-cell": t.cell(last.Cell), "last-digit": strconv.Itoa(last.Digit),
	})
}

func forcing(t *Text) {
	cases := t.step.Suppositions()
	switch first := phrases.At(cases, 0); {
	case len(cases) < 2:
		proof(t)
		t.Add("forcing.contradiction", t.candidate(phrases.At(t.step.Proof, len(t.step.Proof)-1).Candidate))
		return
	case len(t.step.Units) > 0:
		t.Add("forcing.unit", parts{"digit": strconv.Itoa(first.Digit), "unit": t.unitAt(0), "cells": t.anyCell(cellsOf(cases))})
	case cases[1] != first:
		t.Add("forcing.cell", parts{"cell": t.cell(first.Cell), "digits": t.anyDigit(digitsOf(cases))})
	}
	proof(t)
	t.Add("forcing.agreement", nil)
}

// proof words each branch as a supposition and what follows from it. If a link
// rests on more than the one before it, all are numbered so that it can name its causes.
func proof(t *Text) {
	numbered, joint := false, "join.links"
	for i, link := range t.step.Proof {
		if len(link.From) > 0 && !slices.Equal(link.From, []int{i - 1}) {
			numbered, joint = true, "join.clauses"
		}
	}
	label := func(i int) string { return t.Say("proof.label", parts{"number": strconv.Itoa(i + 1)}) }
	var links []string
	endBranch := func() {
		if len(links) > 0 {
			t.Add("proof.then", parts{"links": t.Join(joint, links)})
		}
		links = nil
	}
	for i, link := range t.step.Proof {
		text := inference(t, &link)
		switch {
		case len(link.From) == 0 && numbered:
			endBranch()
			t.Add("proof.numbered-supposition", parts{"label": label(i), "supposition": text})
		case len(link.From) == 0:
			endBranch()
			t.Sentences = append(t.Sentences, text)
		case numbered:
			links = append(links, t.Say("proof.numbered-link",
				parts{"label": label(i), "link": text, "causes": t.And(phrases.Each(link.From, label))}))
		default:
			links = append(links, text)
		}
	}
	endBranch()
}

func inference(t *Text, link *deduction.Inference) string {
	key, p := "link.ruled-out", t.candidate(link.Candidate)
	switch {
	case len(link.From) == 0 && link.Holds:
		key = "suppose.true"
	case len(link.From) == 0:
		key = "suppose.false"
	case link.Nested != nil:
		key, p["technique"], p["cells"] = "link.nested", Name(t.Catalogue, link.Nested.Technique), t.allCells(cellsOf(link.Nested.Because))
	case link.Unit != board.NoUnit:
		key, p["unit"] = "link.last-place", t.unit(link.Unit)
	case link.Holds:
		key = "link.last-candidate"
	}
	return t.Say(key, p)
}
