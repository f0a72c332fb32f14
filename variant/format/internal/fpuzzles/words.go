package fpuzzles

import (
	"fmt"
	"slices"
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

func sentences(told []*key) string {
	lines := make([]string, len(told))
	for i, k := range told {
		lines[i] = k.words
	}
	return joinLines(lines)
}

// describeAll is the description of a puzzle that has none of its own.
func describeAll(present []*key, size int) string {
	return fmt.Sprintf("Every row, column and region holds the digits 1 to %d.\n%s", size, sentences(present))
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
	hasUnseen := slices.ContainsFunc(present, func(k *key) bool { return k.unseen })
	switch {
	case description == "" && (len(untold) > 0 || w.forPlayer && hasUnseen):
		return describeAll(present, w.size)
	case len(untold) > 0:
		return description + paragraphBreak + sentences(untold)
	}
	return description
}

// takeOutWords undoes ruleset. It returns the note that gives the same words back, or "".
func takeOutWords(p *variant.Puzzle) (note string) {
	described := keysOf(p.Rules)
	if p.Description != "" && len(described) > 0 && p.Description == describeAll(described, p.Givens.Size()) {
		p.Description = ""
		return ""
	}
	if at := strings.LastIndex(p.Description, paragraphBreak); at > 0 {
		last := p.Description[at+len(paragraphBreak):]
		told := slices.DeleteFunc(slices.Clone(described), func(k *key) bool { return !strings.Contains(last, k.words) })
		if len(told) > 0 && last == sentences(told) {
			p.Description = p.Description[:at]
			described = slices.DeleteFunc(described, func(k *key) bool { return slices.Contains(told, k) })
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
