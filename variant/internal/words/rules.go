package words

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/phrases"
)

// A Rule is a rule of the puzzle, as a step cites it.
type Rule struct {
	Index int    // in the puzzle
	Kind  string // its stored text, which ends the keys of its name and its law
	Cells []cell
	Value int    // the first, if it has any
	Cited []cell // those that the step is about

	// Span, unless nil, has the cells along a line or before an outside clue. Several of those
	// can start in one cell, so their names also tell where they end.
	Span []cell
}

// rule names a rule by its first cell or, if it is drawn as a cage, by the one with its sum.
func (t *text) rule(r Rule) string {
	key, first := "rule."+r.Kind, phrases.At(slices.Concat(r.Cells, r.Cited), 0)
	if !t.Has(key) {
		key = "rule.table" // "the custom rule"
	}
	if (r.Kind == "cage" || r.Kind == "digitalroot") && len(r.Cells) > 0 {
		first = slices.MinFunc(r.Cells, func(a, b cell) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) })
	}
	if r.Kind == "cage" && r.Value == 0 {
		key += ".no-sum"
	}
	letter := "X"
	if r.Value == 5 {
		letter = "V"
	}
	name := t.Say(key, parts{"cell": t.Name(first), "other": t.Name(phrases.At(r.Cells, 1)), "value": strconv.Itoa(r.Value), "letter": letter})
	if len(r.Span) > 1 {
		return t.Say("rule.with-end", parts{"rule": name, "cell": t.Name(r.Span[len(r.Span)-1])})
	}
	return name
}

// law recalls what a rule demands, or two that meet in a cell, and what is known of their cells.
func (t *text) law() {
	first, second := phrases.At(t.step.Rules, 0), phrases.At(t.step.Rules, 1)
	t.recall(first)
	if len(t.step.Rules) > 1 {
		if second.Index != first.Index {
			t.recall(second)
		}
		t.Add("fork", parts{"left": t.Name(phrases.At(first.Cited, 0)), "right": t.Name(phrases.At(second.Cited, 1))})
	}
	t.facts(fewDigits)
}

// recall names a rule, and states its law unless the text has just done so.
func (t *text) recall(r Rule) {
	t.Add("consider", parts{"rule": t.rule(r)})
	key := "law." + r.Kind
	if r.Kind == "whispers" && r.Value == 0 { // in a step that was made by hand or stored, with no size to go by
		key += ".half"
	}
	law := t.Say(key, parts{"value": strconv.Itoa(r.Value), "cell": t.Name(phrases.At(r.Cells, 0)), "other": t.Name(phrases.At(r.Cells, 1))})
	if t.Has(key) && !slices.Contains(t.Sentences, law) {
		t.Sentences = append(t.Sentences, law)
	}
}

// The most digits that are worth listing for a cell that a step leans on. In a cage with many
// combinations, a single one that is missing can be the reason.
const fewDigits, fewInACage = 6, 8

// facts tells what the pattern's cells could hold before the step, but for those with more
// than so many digits, and one that the step alone changes.
func (t *text) facts(most int) {
	changed, before := phrases.CellsOf(slices.Concat(t.Place, t.Eliminate)), slices.Concat(t.Because, t.Eliminate)
	cells := slices.DeleteFunc(phrases.CellsOf(t.Because), func(c cell) bool {
		return len(phrases.DigitsIn(before, c)) > most || slices.Equal(changed, []cell{c})
	})
	if len(cells) > 0 {
		t.Add("facts", parts{"facts": t.choices(cells, before)})
	}
}

// choices has a clause for each cell, with its digits among some candidates.
func (t *text) choices(cells []cell, candidates []candidate) string {
	return t.Join("join.facts", phrases.Each(cells, func(c cell) string { return t.Say("deadly.way", t.Choices(c, candidates)) }))
}
