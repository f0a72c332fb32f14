// Package wording puts steps into words. An Explainer picks a step's sentences and
// names their parts, and the catalogue of package phrases has the sentences whole.
//
// A step may come from anywhere, so nothing here relies on its being complete.
package wording

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Text is the explanation of one step in one language, as it is being written.
type Text struct {
	phrases.Explanation
	step *deduction.Step
}

func newText(language phrases.Catalogue, step *deduction.Step) *Text {
	candidates := func(list []board.Candidate) []phrases.Candidate {
		return phrases.Each(list, func(c board.Candidate) phrases.Candidate {
			return phrases.Candidate{Cell: phrases.Cell{Row: c.Cell.Row(), Col: c.Cell.Col()}, Digit: c.Digit}
		})
	}
	t := &Text{step: step}
	t.Catalogue, t.Place, t.Eliminate, t.Because = language, candidates(step.Place), candidates(step.Eliminate), candidates(step.Because)
	t.Units = phrases.Each(step.Units, t.unit)
	return t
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
	t := newText(language, step)
	t.Sentences = []string{Nudge(language, step)}
	e.focus(t)
	return t.String()
}

// Full names the technique, and gives the reasoning and the conclusion.
func (e Explainer) Full(language phrases.Catalogue, step *deduction.Step) string {
	t := newText(language, step)
	e.reason(t)
	t.Conclude()
	return t.Titled(Name(language, step.Technique))
}

// Mistakes has a sentence for each kind of mistake that there is.
func Mistakes(language phrases.Catalogue, conflicts, wrong, badMarks sudoku.CellSet) string {
	name := func(c sudoku.Cell) string { return language.Cell(c.Row()+1, c.Col()+1) }
	names := func(cells sudoku.CellSet) []string { return phrases.Each(slices.Collect(cells.All()), name) }
	return language.Mistakes(names(conflicts), names(wrong), names(badMarks))
}

func focusOnCells(t *Text) { t.FocusOnCells() }
func focusOnUnits(t *Text) { t.FocusOnUnits() }
