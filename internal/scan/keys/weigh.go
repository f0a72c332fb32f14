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
	depth  int
	listed bool // within a list
}

func weigh(outermost, key, value []byte, at place) Note {
	value = unquoted(value)
	if isUnset(value) {
		return Note{}
	}
	switch m := meaningOfKey(key); {
	case m.known, m.flat && (!isGroup(value) || isFlatCellList(value)):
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
	case isGroup(value), isTrue(value), at.listed && isDigit(value[0]), namesCell(value):
		return keyNote(Unread, outermost)
	case len(key) == 0:
		return InTitle(value)
	}
	return Note{}
}

func keyNote(weight Weight, key []byte) Note {
	return Note{Weight: weight, What: fmt.Sprintf("%.40q", key)}
}

// weighRule is for a key that names a rule. An everyday word, as in "area":"Europe"
// or "even":40, only does so over a list, a flag or a map.
func weighRule(key, value []byte, m meaning) Note {
	const smallestMap = 16
	isMap := len(value) >= smallestMap && !bytes.ContainsAny(value, " -")
	if m.sense == everyday && !isGroup(value) && !isTrue(value) && !isMap && !namesCell(value) {
		return Note{}
	}
	note := keyNote(Rule, key)
	note.AboutRegions = m.layout && isTrue(value)
	return note
}

// weighType is for words that tell a record's type. Under a key that is about the
// rules, all but the words for the usual ones are unread.
func weighType(key, value []byte, aboutRules bool) Note {
	var note Note
	words := 0
	eachWord(value, func([]byte, meaning) { words++ })
	eachWord(value, func(word []byte, m meaning) {
		weight := Harmless
		switch isX := string(word) == "x" || string(word) == "X"; {
		case m.namesRule() && (m.sense != everyday || words == 1):
			weight = Rule
		case isX && !bytes.ContainsAny(value, "0123456789.") && words <= 2: // not in "9x9", and no blank of a grid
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
	at.listed = at.listed || group[0] != '{'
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
	words := 0
	eachWord(text, func(word []byte, m meaning) {
		switch {
		case m.sense == genre, m.sense == ruleName && isSudoku(lastWord):
			name(word, m)
		case last.namesRule() && isSudoku(word):
			name(lastWord, last)
		}
		last, lastWord, words = m, word, words+1
	})
	if words == 1 && (last.sense == ruleName || last.layout) {
		name(lastWord, last)
	}
	if note.Weight != Harmless && isAboutSymmetry(text) {
		return Note{}
	}
	return note
}

func isSudoku(word []byte) bool { return bytes.EqualFold(word, []byte("sudoku")) }

// isAboutSymmetry reports whether a text's "diagonal" is that of a pattern of clues.
func isAboutSymmetry(text []byte) bool { return bytes.Contains(bytes.ToLower(text), []byte("symmetr")) }

// namesCell reports whether a word of text begins with the name of a cell, such as "r4c5".
// It uses no regexp, which every importer of package variant would then link.
func namesCell(text []byte) bool {
	for i, char := range text {
		if char|0x20 != 'r' || i > 0 && (isDigit(text[i-1]) || ascii.IsLetter(text[i-1])) {
			continue
		}
		column := bytes.TrimLeft(text[i+1:], "0123456789")
		digits := len(text) - (i + 1) - len(column)
		if (digits == 1 || digits == 2) && len(column) >= 2 && column[0]|0x20 == 'c' && isDigit(column[1]) {
			return true
		}
	}
	return false
}

// isFlatCellList reports whether a group is a list of cells as we write them, and no more.
func isFlatCellList(group []byte) bool {
	return group[0] == '[' && namesCell(group) && len(bytes.Trim(group[1:len(group)-1], "rc0123456789\", \t\r\n")) == 0
}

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
