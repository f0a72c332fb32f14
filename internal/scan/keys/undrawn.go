package keys

import (
	"fmt"
	"slices"
	"strings"
)

// An Undrawn is a rule that has no picture, so that setters often state it in words alone.
type Undrawn struct {
	name  string   // for a message
	kinds []string // of package variant; a puzzle with any of them has the rule
	cues  []string
}

var undrawn = []Undrawn{
	{"anti-knight", []string{"antiknight"}, []string{"antiknight", "anti-knight", "anti knight", "knight move"}},
	{"anti-king", []string{"antiking"}, []string{"antiking", "anti-king", "anti king", " king move"}},
	{"disjoint groups", []string{"disjointgroups"}, []string{"disjoint group", "disjoint sudoku"}},
	{"non-consecutive", []string{"nonconsecutive", "negativedifference", "nabner"}, []string{"nonconsecutive", "non-consecutive"}},
	{"all dots given", []string{"negativedifference", "negativeratio", "nonconsecutive"}, []string{"dots are given"}},
	{"all X and V given", []string{"negativexv"}, []string{"vs are given", "v are given", "v's are given"}},
}

// denials make a sentence say that a rule does not hold, as in "not all dots are given".
var denials = []string{"not all", "not nec", "not every", "some ", "no anti"}

// plainMoves gives the spellings of "a knight's move" one form. A line of text has its curly apostrophe as a quote.
var plainMoves = strings.NewReplacer("'s move", " move", `"s move`, " move", "s move", " move", "-move", " move")

// UndrawnIn returns the rules with no picture that a puzzle's description names, in English.
func UndrawnIn(description string) (named []Undrawn) {
	text := plainMoves.Replace(strings.ToLower(strings.ReplaceAll(description, "’", "'")))
	for _, rule := range undrawn {
		for sentence := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == '.' || char == '\n' }) {
			has := func(phrase string) bool { return strings.Contains(" "+sentence, phrase) }
			if slices.ContainsFunc(rule.cues, has) && !slices.ContainsFunc(denials, has) {
				named = append(named, rule)
				break
			}
		}
	}
	return named
}

// Is reports whether a variant.Kind is the rule, or implies it.
func (u Undrawn) Is(kind fmt.Stringer) bool { return slices.Contains(u.kinds, kind.String()) }

// What is the rule as one of a puzzle's Unread.
func (u Undrawn) What() string { return "the rule in the description: " + u.name }
