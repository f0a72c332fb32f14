package logic

import (
	"errors"
	"io"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/wording"
)

// A Detail says how much of a step its text gives away.
type Detail int

// The depths of a hint.
const (
	Nudge Detail = iota // the technique alone
	Where               // also where to look, but no digit
	Full                // the technique's name, the whole reasoning, and its conclusion
)

// Text explains the step in English, as [Language.Text] does.
func (s Step) Text(detail Detail) string { return Language{}.Text(s, detail) }

// A Language words steps, techniques, levels and mistakes for a player. It is a
// small comparable value that never changes, and the zero value is English.
type Language phrases.Catalogue

// LanguageFor returns the built-in language of a tag such as "es" or "pt-BR", in
// any case. They are English (en), Spanish (es), Portuguese (pt), French (fr),
// German (de), Japanese (ja) and Simplified Chinese (zh). Only the part before the
// region or script counts, so "es_MX" is Spanish, and "zh-TW" is Simplified Chinese
// too. Where there is none, it returns English and false.
//
// The translations are model-made, and no native speaker has reviewed them.
func LanguageFor(tag string) (Language, bool) {
	catalogue, ok := phrases.For(tag)
	return Language(catalogue), ok
}

// LoadLanguage reads a language of your own: one flat JSON object, in UTF-8 and of
// at most 1 MiB, from keys to phrases with {named} places.
//
//	{"hidden-single": "{digit} passar bara i {cell} i {unit}.", "unit.row": "rad {number}"}
//
// The keys and their places are those of internal/phrases/languages/en.json in this
// module, and are stable. A phrase may use its places in any order, or leave some
// out. A key that is missing or has an empty phrase stays English, except that a
// "join." key, which stands between the items of a list, may be empty. Where
// "join.or" changes before one item, add that to the key: "join.or.8" is " u " in Spanish.
//
// A phrase has at most 1,000 characters, or 60 if it names a cell, a candidate or a unit, or
// joins a list. It has a place at most six times, or once if sentences fill it, as they do
// {explanation}. So no file can make a hint's text exhaust the memory.
//
// An unknown key or place, a phrase past a limit, or anything else that is no such object,
// is a [*sudoku.OptionError] that names it. Other errors are r's.
func LoadLanguage(r io.Reader) (Language, error) {
	if r == nil {
		return Language{}, &sudoku.OptionError{Option: "language", Reason: "has no reader"}
	}
	catalogue, err := phrases.Load(r)
	var malformed phrases.FormatError
	if errors.As(err, &malformed) {
		err = &sudoku.OptionError{Option: "language", Reason: malformed.Error()}
	}
	return Language(catalogue), err
}

// Text explains a step on one line, with cells named like r4c5. A Detail below
// Nudge counts as Nudge, and one above Full as Full. A step with no technique of
// this package gives "". The wording may improve between releases.
func (l Language) Text(step Step, detail Detail) string {
	if !step.Technique.known() || step.Technique.internal().Find == nil {
		return ""
	}
	switch explainer := techniques[step.Technique].explainer; {
	case detail <= Nudge:
		return wording.Nudge(phrases.Catalogue(l), step.outline())
	case detail == Where:
		return explainer.Where(phrases.Catalogue(l), step.internal())
	default:
		return explainer.Full(phrases.Catalogue(l), step.internal())
	}
}

// Technique returns the name that players use, such as "Naked pair", or "" if t is
// none of the constants.
func (l Language) Technique(t Technique) string {
	if !t.known() {
		return ""
	}
	return wording.Name(phrases.Catalogue(l), t.internal())
}

// Level returns a level's name, such as "Medium", or "" if it is none of the constants.
func (l Language) Level(level Level) string {
	if !level.known() {
		return ""
	}
	return phrases.Catalogue(l).Say("level."+level.String(), nil)
}

// Mistakes names the cells in a sentence for each kind of mistake, and gives away
// no digit. With no mistake it returns "".
func (l Language) Mistakes(m Mistakes) string {
	return wording.Mistakes(phrases.Catalogue(l), m.Conflicts, m.Wrong, m.BadMarks)
}
