package main

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant/format"
)

// A form is a value of -format.
type form int

const (
	noForm form = iota
	lineForm
	blockForm
	hduForm
	boxForm
	csvForm
	jsonForm
	fpuzzlesForm
	linkForm
)

// forms has what each is to the two packages that read and write puzzles.
var forms = [...]formEntry{
	lineForm:     {"line", parse.Line, format.Line},
	blockForm:    {"block", parse.Block, format.Block},
	hduForm:      {"hdu", parse.HDU, format.Block},
	boxForm:      {"box", parse.Box, format.Other},
	csvForm:      {"csv", parse.CSV, format.Other},
	jsonForm:     {"json", parse.JSON, format.JSON},
	fpuzzlesForm: {"fpuzzles", parse.Other, format.FPuzzles},
	linkForm:     {"link", parse.Other, format.Link},
}

type formEntry struct {
	name    string
	classic parse.Format
	variant format.Form
}

func (f form) String() string { return forms[f].name }

func (f form) holdsRules() bool { return f == jsonForm || f.opensInPlayers() }

func (f form) opensInPlayers() bool { return f == fpuzzlesForm || f == linkForm }

// ownForm returns the form that an input came in, if that can be written.
func (in *input) ownForm() form {
	if in.variantForm == format.FPuzzlesLink {
		return linkForm
	}
	return form(slices.IndexFunc(forms[:], func(f formEntry) bool {
		if in.variantForm != format.Other {
			return f.variant == in.variantForm
		}
		return f.classic == in.classicForm
	}))
}

// defaultForm returns the form of a run's records, given its first input. It is one
// that can hold that input's rules, wherever a record could be passed on.
func (l *layout[R]) defaultForm(first *input, onScreen bool) form {
	own, makesPuzzles := first.ownForm(), l.line == nil && l.subject == nil
	switch {
	case own == fpuzzlesForm && (!makesPuzzles || first.variant == nil):
		own = jsonForm // as for any other JSON
	case own == linkForm && !makesPuzzles, own == csvForm && first.hasRules():
		own = noForm
	}
	switch {
	case onScreen && first.variant != nil && !makesPuzzles,
		l.preferBox == boxOverLine && (own == noForm || own == lineForm):
		return boxForm
	case first.hasRules() && l.subject == nil && !own.holdsRules():
		return jsonForm
	case onScreen && !first.hasRules() && (own == noForm || l.preferBox >= boxOnScreen || l.added != nil):
		return boxForm
	}
	return cmp.Or(own, lineForm)
}
