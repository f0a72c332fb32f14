package fpuzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// This file puts rules into words, since a player needs them: some have no picture at
// all. What Encode adds to a description, Decode takes out again, so each is told once.

// keysOf returns the keys of the rules' kinds, in the order of the table.
func keysOf(rules []variant.Rule) (present []*key) {
	for i := range keys {
		if slices.ContainsFunc(rules, func(r variant.Rule) bool { return r.Kind == keys[i].kind }) {
			present = append(present, &keys[i])
		}
	}
	return present
}

// A wording gives a key's sentence.
type wording func(*key) string

// generalWords are what earlier releases wrote, whose files must still lose them.
func generalWords(k *key) string { return k.words }

func wordsFor(p *variant.Puzzle) wording {
	return func(k *key) string {
		if k.sharpen == nil {
			return k.words
		}
		return k.sharpen(k.words, p)
	}
}

func (w wording) sentences(told []*key) string {
	lines := make([]string, len(told))
	for i, k := range told {
		lines[i] = w(k)
	}
	return joinLines(lines)
}

// describeAll is the description of a puzzle that has none of its own.
func (w wording) describeAll(present []*key, size int) string {
	return fmt.Sprintf("Every row, column and region holds the digits 1 to %d.\n%s", size, w.sentences(present))
}

func hasKind(p *variant.Puzzle, kind variant.Kind) bool {
	return slices.ContainsFunc(p.Rules, func(r variant.Rule) bool { return r.Kind == kind })
}

func sayIfAllWhite(words string, p *variant.Puzzle) string {
	switch {
	case hasKind(p, variant.KindNegativeDifference): // which says so itself
		return words
	case hasKind(p, variant.KindNonConsecutive):
		return words + " All white dots are given."
	}
	return words + " Not all white dots are necessarily given."
}

func sayIfAllBlack(words string, p *variant.Puzzle) string {
	if hasKind(p, variant.KindNegativeRatio) {
		return words + " All black dots are given."
	}
	return words + " Not all black dots are necessarily given."
}

func sayIfAllXV(words string, p *variant.Puzzle) string {
	if hasKind(p, variant.KindNegativeXV) { // which says so itself
		return words
	}
	return words + " Not all of them are necessarily given."
}

func nameWhispersGap(_ string, p *variant.Puzzle) string {
	usual, ending := (p.Givens.Size()+1)/2, ""
	isOther := func(r variant.Rule) bool {
		return r.Kind == variant.KindWhispers && r.Values[0] != 0 && r.Values[0] != usual
	}
	if slices.ContainsFunc(p.Rules, isOther) {
		ending = ", or by at least the number on it if it has one"
	}
	return fmt.Sprintf("Neighbours on a green line differ by at least %d%s.", usual, ending)
}

func nameLockoutGap(words string, p *variant.Puzzle) string {
	return strings.Replace(words, "half the greatest digit, rounded down", strconv.Itoa(p.Givens.Size()/2), 1)
}

// keysNamedBy returns the keys of the rules that a description names, in English.
func keysNamedBy(description string) (named []*key) {
	if description == "" {
		return nil
	}
	lower := strings.ToLower(description)
	for i, k := range keys {
		hasCue := slices.ContainsFunc(strings.Split(k.cues, "|"), func(cue string) bool { return strings.Contains(lower, cue) })
		if hasCue || strings.Contains(description, k.words) {
			named = append(named, &keys[i])
		}
	}
	return named
}

const paragraphBreak = "\n\n"

// ruleset returns the puzzle's description, with the rules that it does not cover.
func (w *encoder) ruleset() string {
	present, description := keysOf(w.puzzle.Rules), w.puzzle.Description
	described := keysNamedBy(description)
	if note := w.notes.get(describedNote); note.IsList() {
		names := itemsOf(note)
		described = slices.DeleteFunc(slices.Clone(present), func(k *key) bool { return !slices.Contains(names, quote(k.kind.String())) })
	}
	untold := slices.DeleteFunc(slices.Clone(present), func(k *key) bool { return slices.Contains(described, k) })
	needsWords := slices.ContainsFunc(present, func(k *key) bool { return k.unseen || k.draw != nil }) // a colour tells no rule
	switch {
	case description == "" && (len(untold) > 0 || w.forPlayer && needsWords):
		return wordsFor(w.puzzle).describeAll(present, w.size)
	case len(untold) > 0:
		return description + paragraphBreak + wordsFor(w.puzzle).sentences(untold)
	}
	return description
}

// takeOutWords undoes ruleset. It returns the note that gives the same words back, or "".
func takeOutWords(p *variant.Puzzle) (note string) {
	described := keysOf(p.Rules)
	for _, w := range [...]wording{wordsFor(p), generalWords} {
		if len(described) > 0 && p.Description == w.describeAll(described, p.Givens.Size()) {
			p.Description = ""
			return ""
		}
		at := max(0, strings.LastIndex(p.Description, paragraphBreak))
		last := strings.TrimPrefix(p.Description[at:], paragraphBreak)
		told := slices.DeleteFunc(slices.Clone(described), func(k *key) bool { return !strings.Contains(last, w(k)) })
		if at > 0 && len(told) > 0 && last == w.sentences(told) {
			p.Description = p.Description[:at]
			described = slices.DeleteFunc(described, func(k *key) bool { return slices.Contains(told, k) })
			break
		}
	}
	if slices.Equal(described, keysNamedBy(p.Description)) {
		return ""
	}
	return kindsNote(described)
}

func kindsNote(described []*key) string {
	names := make([]string, len(described))
	for i, k := range described {
		names[i] = quote(k.kind.String())
	}
	return "[" + strings.Join(names, ",") + "]"
}
