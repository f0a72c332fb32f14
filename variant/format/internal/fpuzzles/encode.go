package fpuzzles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	words "github.com/sudoku/sudoku/internal/scan/keys"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

// A LossError names what f-puzzles cannot hold.
type LossError struct{ What string }

func (e *LossError) Error() string { return e.What }

// Encode writes a well-formed puzzle on one line, with a solution that has passed
// [CheckSolution] or is the zero Grid. For a link it adds what a player would not see
// otherwise. An error is a [*LossError], or else a fault of the puzzle's Extra.
func Encode(p *variant.Puzzle, solution variant.Grid, forLink bool) (string, error) {
	w := newEncoder(p, forLink)
	if solution != (variant.Grid{}) {
		for _, digit := range solution.All() {
			w.solution = append(w.solution, digit)
		}
	}
	text, err := w.encode()
	if err != nil || len(p.Extra) == 0 && len(p.Unread) == 0 {
		return text, err
	}
	// Extra may be anyone's work, so the result is read back before it is trusted.
	again, _, err := Decode(text)
	unread := slices.Clone(p.Unread)
	for _, rule := range words.UndrawnIn(p.Description) { // which the description keeps
		unread = slices.DeleteFunc(unread, func(what string) bool { return what == rule.What() })
	}
	switch {
	case err != nil:
		return "", err
	case len(unread) > 0 && (w.notes.get(partialNote).Text != "" || len(again.Unread) == 0 && !w.edited):
		return "", &LossError{fmt.Sprintf("what was not understood in the puzzle's file: %.200s", strings.Join(unread, ", "))}
	}
	return text, nil
}

// CheckSolution returns an [*sudoku.OptionError] unless a grid solves a puzzle. If the
// puzzle's file stated a solution that fails this test, any grid of its size passes.
func CheckSolution(p *variant.Puzzle, solution variant.Grid) error {
	refuse := func(format string, args ...any) error {
		return &sudoku.OptionError{Option: "solution", Reason: fmt.Sprintf(format, args...)}
	}
	if size := p.Givens.Size(); solution.Size() != size {
		return refuse("is %[1]dx%[1]d, and the puzzle %[2]dx%[2]d", solution.Size(), size)
	}
	if extra, _ := ExtraOf(p); extra.Get(uncheckedNote).Text == "true" {
		return nil
	}
	givens, digits := p.Givens.String(), solution.String()
	for i := range len(digits) {
		switch c := cells.At(i, solution.Size()); {
		case digits[i] == '.':
			return refuse("has no digit at %v", c)
		case givens[i] != '.' && givens[i] != digits[i]:
			return refuse("differs from the given at %v", c)
		}
	}
	solved := *p
	solved.Givens = solution
	if err := solved.Validate(); err != nil {
		return refuse("is none: %v", err)
	}
	return nil
}

// ExtraOf returns the puzzle's Extra, which must be empty, null or an object.
func ExtraOf(p *variant.Puzzle) (jsonwalk.Value, error) {
	if text := bytes.TrimSpace(p.Extra); len(text) == 0 || string(text) == "null" {
		return value{}, nil
	}
	return jsonwalk.Object(string(p.Extra))
}

// Tidy returns the puzzle's Extra without the entries and pictures of rules that are gone.
// A clue that the setter has taken out must not reach a player that way.
func Tidy(p *variant.Puzzle) json.RawMessage {
	holdable := *p
	holdable.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r variant.Rule) bool { return keyOf(r.Kind) == nil })
	w := newEncoder(&holdable, false)
	if w.open() != nil {
		return p.Extra
	}
	extra := slices.Concat(w.file, w.notes)
	if !slices.ContainsFunc(extra, func(m member) bool { return isListKey(m.name) }) {
		return p.Extra
	}
	if w.writeRules() != nil || len(w.gone) == 0 || w.redraw() != nil {
		return p.Extra
	}
	extra = slices.DeleteFunc(extra, func(m member) bool { return isListKey(m.name) })
	return append(extra, slices.DeleteFunc(w.file, func(m member) bool { return !isListKey(m.name) })...).asExtra()
}

// An encoder edits the setter's file, as Extra has it, until it says what the puzzle does.
type encoder struct {
	budget
	puzzle   *variant.Puzzle
	size     int
	solution []int // or nil

	forLink   bool
	forPlayer bool // the setter's own rules get the pictures and words that they lack

	file     object
	notes    object
	settings map[string]setting

	// The rules that have an entry in Extra, those that had one, and the others.
	own, gone, added []variant.Rule
	edited           bool // an entry of Extra was changed
}

func newEncoder(p *variant.Puzzle, forLink bool) *encoder {
	return &encoder{puzzle: p, size: p.Givens.Size(), forLink: forLink}
}

func (w *encoder) encode() (string, error) {
	if err := w.open(); err != nil {
		return "", err
	}
	if err := cmp.Or(w.writeGrid(), w.writeRules(), w.redraw()); err != nil {
		return "", err
	}
	told := *w.puzzle
	told.Description = w.ruleset()
	for _, t := range textSettings {
		w.setText(t.key, t.name, *t.in(&told))
	}
	w.reveal()
	w.file.set("size", strconv.Itoa(w.size))

	// A payload is known by how it begins, and a person looks for these first.
	head := []string{"size", "title", "author", "ruleset", "grid"}
	rank := func(m member) uint { return uint(slices.Index(head, m.name)) }
	slices.SortStableFunc(w.file, func(a, b member) int { return cmp.Compare(rank(a), rank(b)) })
	return w.file.String(), nil
}

// open takes the setter's file, and our notes on it, from Extra.
func (w *encoder) open() error {
	extra, err := ExtraOf(w.puzzle)
	if err != nil {
		return err
	}
	file, err := fileOf(value{Text: strings.ToValidUTF8(compact(extra), "\uFFFD")})
	if err != nil {
		return err
	}
	for _, m := range file {
		switch {
		case slices.Contains(notes, m.name):
			w.notes = append(w.notes, m)
		case m.name == "solution": // only the caller's is written
		case isListKey(m.name) && !m.IsList() && !m.IsNull():
			return fmt.Errorf("%q must be a list, not %.20s", m.name, m.Text)
		default:
			w.file = append(w.file, member{m.name, concealSettings(m.name, m.value, w.size)})
		}
	}
	w.file = slices.DeleteFunc(w.file, func(m member) bool { return m.Text == "" })
	w.settings = settingsOf(w.file)
	w.forPlayer = w.forLink && w.notes.get(linkedNote).Text == ""
	return nil
}

// writeRules writes the keys in the order of the rules, and then clears those of Extra
// whose rules are gone.
func (w *encoder) writeRules() error {
	var names []string
	byName := map[string][]variant.Rule{}
	for i, r := range w.puzzle.Rules {
		k := keyOf(r.Kind)
		if k == nil {
			return &LossError{fmt.Sprintf("rule %d, which is a %v", i+1, r.Kind)}
		}
		name, _, _ := strings.Cut(k.name, " ")
		if byName[name] == nil {
			names = append(names, name)
		}
		byName[name] = append(byName[name], r)
	}
	for _, k := range keys {
		if name, _, _ := strings.Cut(k.name, " "); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, name := range names {
		switch k, rules := keyNamed[name], byName[name]; {
		case name == "": // pencil marks are in the grid
		case name == negativeKey:
			w.writeNegatives(rules)
		case k.layout == nil:
			w.setSwitch(name, len(rules) > 0)
		default:
			if err := w.writeList(k, rules); err != nil {
				return fmt.Errorf("an entry of %q: %w", name, err)
			}
		}
	}
	return nil
}

func (w *encoder) writeNegatives(rules []variant.Rule) {
	wanted := map[string]int{}
	for _, r := range rules {
		wanted[keyOf(r.Kind).name]++
	}
	var list []string
	for _, v := range w.file.get(negativeKey).Items() {
		if name := negativeKey + " " + v.String(); keyNamed[name] == nil || wanted[name] > 0 {
			list = append(list, v.Text)
			wanted[name]--
		}
	}
	for _, r := range rules {
		if name := keyOf(r.Kind).name; wanted[name] > 0 {
			list = append(list, quote(strings.TrimPrefix(name, negativeKey+" ")))
			wanted[name]--
		}
	}
	w.file.set(negativeKey, listOf(list))
}
