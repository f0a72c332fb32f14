package keys

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// A Weight says how a value beside a grid bears on its rules. A reader does not
// guess whether something that it cannot read is a rule: it goes by these.
type Weight uint8

// The weights, from the lightest.
const (
	Harmless Weight = iota
	Unread          // it may be a rule: all is well only if the grid has one solution without it
	Rule            // it names a rule: the puzzle is refused
)

// A Note is something beside a grid that was not read.
type Note struct {
	Weight Weight
	What   string // for a message, such as the key in quotes

	AboutRegions bool // it only says that there are regions, so their map settles it
}

func (n Note) outweighs(other Note) bool {
	return n.Weight > other.Weight || n.Weight == other.Weight && n.Weight != Harmless && other.AboutRegions && !n.AboutRegions
}

// deepest bounds the work on a value, since each level is passed once more.
const deepest = 8

// Weigh judges a value by its key. The value is text as it was written: JSON, a
// literal of source code, or a bare field.
func Weigh(key, value []byte) Note { return weigh(key, key, value, place{}) }

// A place is where a value stands within the one that is weighed.
type place struct {
	depth int
	lists int // how many of those levels are lists
}

func weigh(outermost, key, value []byte, at place) Note {
	value = unquoted(value)
	if isUnset(value) {
		return Note{}
	}
	switch m := meaningOfKey(key); {
	case m.known || m.remark:
		return weighKnown(key, value, m, at)
	case m.flat && (!isGroup(value) || isFlatCellList(value)):
		return Note{}
	case m.namesRule():
		return weighRule(key, value, m)
	case m.sense == ruleList && isGroup(value) && bytes.ContainsAny(value, "{0123456789"):
		return keyNote(Rule, key)
	case m.sense == ruleList, m.sense == typeKey, m.role == Puzzle && !isGroup(value):
		return weighType(key, value, m.sense == ruleList)
	case m.sense == caption:
		return InTitle(value)
	case isGroup(value) && at.depth < deepest:
		return weighGroup(outermost, value, at)
	case isGroup(value), isTrue(value), at.holdsPlace(value), namesCell(value), listsPlaces(value):
		return keyNote(Unread, outermost)
	case len(key) == 0, isOnlyARule(value):
		return InTitle(value)
	}
	return Note{}
}

// holdsPlace reports whether an item of a list may stand for a cell: it is a number, a
// code such as "A1", or anything in a list of lists.
func (p place) holdsPlace(item []byte) bool {
	return p.lists > 1 || p.lists == 1 && (ascii.IsDigit(item[0]) || !hasLetters(item, 2))
}

// weighKnown is for a key that stands over no rule. An app may still keep its rules within a
// game's state, marks or statistics, so a rule's name there is unread.
func weighKnown(key, value []byte, m meaning, at place) Note {
	if m.role != Played && !m.remark || !isGroup(value) || at.depth == deepest {
		return Note{}
	}
	if note := weighGroup(key, value, at); note.Weight == Rule {
		note.Weight = Unread
		return note
	}
	return Note{}
}

// isOnlyARule reports whether a value is a rule's name and no more, as in "style":"Killer Sudoku".
func isOnlyARule(value []byte) bool {
	only := len(value) <= 2*longestWord && HasWord(value)
	if only {
		eachWord(value, func(word []byte, m meaning) { only = only && (m.namesRule() || isSudoku(word)) })
	}
	return only
}

func keyNote(weight Weight, key []byte) Note {
	return Note{Weight: weight, What: fmt.Sprintf("%.40q", key)}
}

// weighRule is for a key that names a rule. An everyday word, as in "area":"Europe"
// or "even":40, only does so over a list, a flag or a map.
func weighRule(key, value []byte, m meaning) Note {
	const smallestMap = 16
	isMap := len(value) >= smallestMap && !bytes.ContainsAny(value, " -_")
	note := keyNote(Rule, key)
	switch {
	case isGroup(value), isMap:
	case m.sense == everyday && !isTrue(value) && !namesCell(value) && !listsPlaces(value):
		return Note{}
	case m.vague:
		note.Weight = Unread
	}
	note.AboutRegions = m.layout && isTrue(value)
	return note
}

// weighType is for words that tell a record's type. Under a key that is about the
// rules, all but the words for the usual ones are unread.
func weighType(key, value []byte, aboutRules bool) Note {
	var note Note
	words, foreign := 0, 0
	eachWord(value, func(_ []byte, m meaning) {
		words++
		if m == (meaning{}) {
			foreign++
		}
	})
	eachWord(value, func(word []byte, m meaning) {
		weight := Harmless
		switch isX := string(word) == "x" || string(word) == "X"; {
		case m.vague:
			weight = Unread
		case m.namesRule() && (m.sense != everyday || words == 1):
			weight = Rule
		case isX && !bytes.ContainsAny(value, "0123456789.") && foreign == 1: // not in "9x9" or "X-Wing", and no blank of a grid
			weight = Rule
		case aboutRules && !isX && m.sense != plainWord && m.sense != ruleList && m.role != Board:
			weight = Unread
		}
		if next := (Note{weight, fmt.Sprintf("%.40q: %.40q", key, word), m.layout}); next.outweighs(note) {
			note = next
		}
	})
	return note
}

// weighGroup returns the heaviest note of the items of a list or an object.
func weighGroup(outermost, group []byte, at place) (heaviest Note) {
	at.depth++
	if group[0] != '{' {
		at.lists++
	}
	for item, rest := nextItem(group[1:]); len(item) > 0; item, rest = nextItem(rest) {
		var key []byte
		if len(rest) > 0 && (rest[0] == ':' || rest[0] == '=') {
			key = unquoted(item)
			item, rest = nextItem(rest[1:])
		}
		note := weigh(outermost, key, item, at)
		if note.Weight == Harmless && namesCell(key) {
			note = keyNote(Unread, outermost)
		}
		if note.outweighs(heaviest) {
			heaviest = note
		}
	}
	return heaviest
}

// InTitle judges a title, a comment or other free text. That names a rule if it has
// the name of a genre, or a rule's name alone or beside "Sudoku". It may still mean
// something else, such as a level called "killer", so the weight is at most Unread.
func InTitle(text []byte) (note Note) {
	name := func(word []byte, m meaning) {
		if next := (Note{Unread, fmt.Sprintf("the word %q", word), m.layout}); next.outweighs(note) {
			note = next
		}
	}
	var last meaning
	var lastWord []byte
	words, hasRuleWord := 0, false
	eachWord(text, func(word []byte, m meaning) {
		hasRuleWord = hasRuleWord || m.namesRule()
		switch {
		case m.sense == genre, m.sense == ruleName && isOneOf(lastWord, "sudoku", "main", "both"):
			name(word, m)
		case last.namesRule() && isSudoku(word):
			name(lastWord, last)
		}
		last, lastWord, words = m, word, words+1
	})
	if words == 1 && (last.sense == ruleName || last.layout) {
		name(lastWord, last)
	}
	if hasRuleWord && note.Weight == Harmless {
		if named := UndrawnIn(string(text)); len(named) > 0 {
			note = Note{Weight: Unread, What: named[0].What()}
		}
	}
	if note.Weight != Harmless && isAboutSymmetry(text) {
		return Note{}
	}
	return note
}

func isSudoku(word []byte) bool { return bytes.EqualFold(word, []byte("sudoku")) }

// isAboutSymmetry reports whether a text's "diagonal" is that of a pattern of clues.
func isAboutSymmetry(text []byte) bool { return bytes.Contains(bytes.ToLower(text), []byte("symmetr")) }

func isOneOf(value []byte, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return bytes.EqualFold(value, []byte(word)) })
}

func isTrue(value []byte) bool { return isOneOf(value, "true", "yes") }

// isUnset reports whether a value is empty, or a switch that is off.
func isUnset(value []byte) bool {
	if isGroup(value) {
		item, _ := nextItem(value[1:])
		return len(item) == 0
	}
	return isOneOf(value, "", "null", "none", "nil", "nan", "false", "no", "off", "0", "-")
}
