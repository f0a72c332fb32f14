// Package keys knows what the names in a puzzle file mean: JSON keys, CSV headers,
// XML names, labels and titles. It has the one table of such words, for every reader.
//
// [RoleOf] tells whether a name stands over a puzzle, a solution or a player's
// board. [Weigh] tells whether a named value beside a grid bears on its rules.
package keys

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// A sense is what a word in a name says about the rules.
type sense uint8

const (
	noSense   sense = iota
	everyday        // a rule's name with other meanings: "odd", "area"
	ruleName        // nothing but a rule's name: "cage", "diagonal"
	genre           // a kind of Sudoku, which a title may name by itself: "killer"
	ruleList        // stands over the rules in general: "constraints"
	typeKey         // stands over the kind of a record: "type"
	caption         // stands over words about a record: "title"
	plainWord       // part of a way to say that the rules are the usual ones
)

// A meaning is a word's entry in the vocabulary.
type meaning struct {
	sense  sense
	role   Role
	layout bool // the rule that it names is settled by a map of regions
	known  bool // what it stands over is no rule, whatever that looks like
	flat   bool // it is a key of the command's records, and known only over text or a list of cells' names
	filler bool // it leaves the role of the other words as it is
	remark bool // it is known but for a rule's name within its value, and so is a longer key that ends in it
	vague  bool // it may not mean its rule: it is a common word or a technique's name too, or only a part of a key
}

// vocabulary has each word in lower case. One in the singular stands for its plural
// too, and a compound for its two parts in a row, as in "anti-knight".
var vocabulary = index([]synonyms{
	{meaning{role: Solution, known: true}, "solution solved answer"},
	{meaning{role: Played, known: true}, "state current progress entries user player saved saves attempt working"},
	{meaning{role: Aside, known: true}, "steps moves history undo redo notes pencilmarks candidates cands possibilities " +
		"eliminated mask fixed editable locked"},
	{meaning{role: Aside, known: true, remark: true}, "marks"},
	{meaning{role: Aside}, "colours colors url link"},
	{meaning{role: Puzzle}, "puzzle quiz quizzes question problem mission givens clues initial original unsolved"},
	{meaning{role: Board}, "sudoku grid board values"},
	{meaning{role: Board, flat: true}, "cells"},
	{meaning{filler: true}, "string str data"},

	// The keys of the command's records, and flags that describe any puzzle.
	{meaning{known: true}, "added removed addedrules removedrules capped beyond finishing possible true step mistakes ruleindices " +
		"culprits verdict id lowerbound symmetry symmetric symmetrical unique minimal valid success ok size dimension"},
	{meaning{remark: true}, "difficulty rating grade technique strategy strategies time date stat statistic author source " +
		"daily published completed finished verified validated solvable featured favorite favourite premium public active cached"},
	{meaning{flat: true}, "text open level tier pattern"},
	{meaning{sense: everyday, flat: true}, "difference"},

	{meaning{sense: genre, layout: true}, "jigsaw irregular squiggly nonomino"},
	{meaning{sense: genre}, "killer samurai windoku hyper hypersudoku thermo kropki sandwich futoshiki " +
		"antiknight antiking nonconsecutive disjoint disjointgroup renban whisper nabner argyle girandola centerdot centredot " +
		"sudokux xsudoku greaterthan oddeven evenodd xv killersudoku diagonalsudoku toroidal"},
	{meaning{sense: ruleName}, "cage killercage littlekillersum sandwichsum xsum thermometer slowthermometer arrow doublearrow " +
		"diagonal diag antidiagonal palindrome quadruple consecutive inequality inequalities knight betweenline regionsumline " +
		"entropic entropicline modularline zipper zipperline lockout rowindexer columnindexer boxindexer extraregion asterisk"},
	{meaning{sense: everyday}, "odd even parity edge ratio maximum minimum clone negative sum king greater"},
	{meaning{sense: everyday, vague: true}, "skyscraper offset percent comparison"},
	{meaning{sense: everyday, layout: true}, "region area layout"},

	{meaning{sense: ruleList}, "rule ruleset constraint variant variation"},
	{meaning{sense: typeKey}, "type kind mode genre category"},
	{meaning{sense: caption}, "title name description instruction comment tag label"},
	{meaning{sense: plainWord}, "classic classical standard normal regular plain vanilla traditional default none usual the apply " +
		"easy medium hard expert fill each every row column box and so that must contain digit number from to once exactly " +
		"is has use with enable enabled"},
})

type synonyms struct {
	meaning
	words string
}

func index(rows []synonyms) map[string]meaning {
	byWord := map[string]meaning{}
	for _, row := range rows {
		for word := range strings.FieldsSeq(row.words) {
			byWord[word] = row.meaning
		}
	}
	return byWord
}

// longestWord is more than the letters of any word of the vocabulary.
const longestWord = 24

// lookUp finds the word that the parts make together, in any case or number.
func lookUp(parts ...[]byte) meaning {
	var store [longestWord]byte
	word := store[:0]
	for _, part := range parts {
		if len(word)+len(part) > longestWord {
			return meaning{}
		}
		for _, letter := range part {
			word = append(word, letter|0x20)
		}
	}
	m, ok := vocabulary[string(word)]
	for _, ending := range [...]string{"s", "es"} {
		if stem := len(word) - len(ending); !ok && stem > 0 && string(word[stem:]) == ending {
			m, ok = vocabulary[string(word[:stem])]
		}
	}
	return m
}

// eachWord calls visit with the words of a text and their meanings. The meaning
// of a word that is not in the vocabulary is the zero one.
func eachWord(text []byte, visit func(word []byte, m meaning)) {
	word, rest := nextWord(text)
	for len(word) > 0 {
		following, afterBoth := nextWord(rest)
		both := text[len(text)-len(rest)-len(word) : len(text)-len(afterBoth)]
		if m := lookUp(word, following); m.namesRule() && len(following) > 0 && !hasDigit(both) { // not in "Sudoku 9x9"
			visit(both, m)
			word, rest = nextWord(afterBoth)
			continue
		}
		m := lookUp(word)
		visit(word, m)
		word, rest = following, afterBoth
	}
}

// nextWord cuts off the first run of letters, or the first hump of camelCase.
func nextWord(text []byte) (word, rest []byte) {
	for len(text) > 0 && !ascii.IsLetter(text[0]) {
		text = text[1:]
	}
	end := min(1, len(text))
	for end < len(text) && ascii.IsLetter(text[end]) && (text[end] >= 'a' || text[end-1] <= 'Z') {
		end++
	}
	return text[:end], text[end:]
}

func hasDigit(text []byte) bool { return slices.ContainsFunc(text, ascii.IsDigit) }

func (m meaning) namesRule() bool {
	return m.sense == everyday || m.sense == ruleName || m.sense == genre
}
