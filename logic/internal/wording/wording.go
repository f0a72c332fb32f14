// Package wording puts steps into words. An Explainer picks a step's sentences and
// names their parts, and the catalogue of package phrases has the sentences whole.
//
// A step may come from anywhere, so nothing here relies on its being complete.
package wording

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Text is the explanation of one step in one language, as it is being written.
type Text struct {
	language  phrases.Catalogue
	step      *deduction.Step
	sentences []string
}

// An Explainer words the steps of a family of techniques.
type Explainer struct {
	focus  func(*Text) // says where to look, with no digit
	reason func(*Text) // says why the conclusion follows
}

// Name returns a technique's name as players know it.
func Name(language phrases.Catalogue, t *deduction.Technique) string {
	return language.Say("technique."+t.Name, nil)
}

// Nudge says which technique to look for.
func Nudge(language phrases.Catalogue, step *deduction.Step) string {
	return language.Say("nudge."+step.Technique.Name, nil)
}

// Where says that, and where to look.
func (e Explainer) Where(language phrases.Catalogue, step *deduction.Step) string {
	t := Text{language, step, []string{Nudge(language, step)}}
	e.focus(&t)
	return t.joined()
}

// Full names the technique, and gives the reasoning and the conclusion.
func (e Explainer) Full(language phrases.Catalogue, step *deduction.Step) string {
	t := Text{language: language, step: step}
	e.reason(&t)
	t.conclude()
	return language.Say("full", parts{"technique": Name(language, step.Technique), "explanation": t.joined()})
}

// Mistakes has a sentence for each kind of mistake that there is.
func Mistakes(language phrases.Catalogue, conflicts, wrong, badMarks sudoku.CellSet) string {
	t := Text{language: language}
	names := func(cells sudoku.CellSet) []string { return each(slices.Collect(cells.All()), t.cell) }
	return language.Mistakes(names(conflicts), names(wrong), names(badMarks))
}

func (t *Text) say(key string, p parts) { t.sentences = append(t.sentences, t.language.Say(key, p)) }

func (t *Text) joined() string { return t.language.Join("join.sentences", t.sentences) }

func (t *Text) focusOn(cells []sudoku.Cell) { t.say("where.cells", parts{"cells": t.allCells(cells)}) }

func focusOnCells(t *Text) { t.focusOn(cellsOf(t.step.Because)) }

func focusOnUnits(t *Text) {
	if len(t.step.Units) == 0 {
		focusOnCells(t)
		return
	}
	t.say("where.units", parts{"units": t.allUnits(t.step.Units)})
}

// conclude words Place and Eliminate.
func (t *Text) conclude() {
	for _, c := range t.step.Place {
		t.say("so.place", t.candidate(c))
	}
	var losses []phrases.Loss
	for _, c := range cellsOf(t.step.Eliminate) {
		losses = append(losses, phrases.Loss{Cell: t.cell(c), Digits: numerals(digitsIn(t.step.Eliminate, c))})
	}
	if losses != nil {
		t.sentences = append(t.sentences, t.language.Losses(losses))
	}
}
