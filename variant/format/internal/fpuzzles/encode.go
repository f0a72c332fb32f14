package fpuzzles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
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
	switch {
	case err != nil:
		return "", err
	case len(p.Unread) > 0 && (w.notes.get(partialNote).Text != "" || len(again.Unread) == 0 && !w.edited):
		return "", &LossError{fmt.Sprintf("what was not understood in the puzzle's file: %.200s", strings.Join(p.Unread, ", "))}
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
		switch k := keyNamed[m.name]; {
		case slices.Contains(notes, m.name):
			w.notes = append(w.notes, m)
		case m.name == "solution": // only the caller's is written
		case (k != nil && k.layout != nil || slices.Contains(drawingKeys, m.name)) && !m.IsList() && !m.IsNull():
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

// A listing matches the rules of one key with the setter's entries.
type listing struct {
	*encoder
	key     *key
	rules   []variant.Rule
	waiting map[string][]int // the indexes of the rules that have no entry yet, by their own entry's JSON
	placed  []bool
	items   []string
	vacant  map[string]vacancy // by site
}

// A vacancy is an entry that stands for no rule: a blank clue, or one whose rule is gone.
// A new rule at its site moves in, and so keeps its colours.
type vacancy struct {
	value
	index int
}

func (w *encoder) writeList(k *key, rules []variant.Rule) error {
	kept := w.file.get(k.name)
	if len(rules) == 0 && kept.Text == "" {
		return nil
	}
	l := listing{encoder: w, key: k, rules: rules, placed: make([]bool, len(rules))}
	l.waiting, l.vacant = map[string][]int{}, map[string]vacancy{}
	if !kept.IsBlank() {
		for i, r := range rules {
			text := marshal(l.entryOf(r))
			l.waiting[text] = append(l.waiting[text], i)
		}
	}
	for _, v := range kept.Items() {
		text, err := l.match(v)
		if err != nil {
			return err
		}
		l.items, w.edited = append(l.items, text), w.edited || text != v.Text
	}
	for i, r := range rules {
		if !l.placed[i] {
			l.add(r)
		}
	}
	w.file.set(k.name, listOf(l.items))
	return nil
}

func (l *listing) entryOf(r variant.Rule) entry { return keyOf(r.Kind).layout.write(r, l.size) }

// match returns what stays of one of the setter's entries.
func (l *listing) match(v value) (string, error) {
	if err := l.countEntry(); err != nil || !l.key.holdsRule(v) {
		return v.Text, err
	}
	e, _, err := l.readEntry(v)
	if err != nil {
		return "", err
	}
	rules, err := l.key.rulesIn(e, l.size)
	switch {
	case err != nil && !errors.Is(err, errUnread):
		return "", err
	case len(rules) > 1:
		return withParts(v, "lines", e.Lines, func(line []place) bool {
			e.Lines = [][]place{line}
			rules, _ := l.key.rulesIn(e, l.size)
			return len(rules) == 0 || l.claim(rules[0])
		}), nil
	case len(rules) == 1 && l.claim(rules[0]):
		return v.Text, nil
	}
	l.vacant[e.site()] = vacancy{v, len(l.items)}
	if len(rules) == 0 {
		return v.Text, nil
	}
	return "", nil
}

// claim reports whether the puzzle still has a rule of the setter's.
func (l *listing) claim(r variant.Rule) bool {
	e := l.entryOf(r)
	text := marshal(e)
	if waiting := l.waiting[text]; len(waiting) > 0 {
		l.waiting[text], l.placed[waiting[0]] = waiting[1:], true
		l.own = append(l.own, l.rules[waiting[0]])
		return true
	}
	for i := range keys { // its picture may be that of any kind under this key
		if keys[i].name == l.key.name {
			rules, _ := keys[i].rulesIn(e, l.size)
			l.gone = append(l.gone, rules...)
		}
	}
	return false
}

func (l *listing) add(r variant.Rule) {
	e := l.entryOf(r)
	l.added = append(l.added, r)
	text := marshal(e)
	if slices.Contains(drawingKeys, l.key.name) {
		text = marshal(drawing{entry: e, Outline: black, Font: black})
	}
	if len(l.vacant) > 0 {
		if v, ok := l.vacant[e.site()]; ok {
			ours := value{Text: text}
			o := objectOf(v.value)
			o.set("value", ours.Get("value").Text)
			o.set("values", ours.Get("values").Text)
			l.items[v.index], l.edited = o.String(), true
			delete(l.vacant, e.site())
			return
		}
	}
	l.items = append(l.items, text)
}

// site is the same for entries that differ only in their values.
func (e entry) site() string {
	e.Value, e.Values, e.Direction = "", nil, strings.ToUpper(e.Direction)
	switch {
	case e.Cell != nil:
		e.Cells = nil
	case e.Lines == nil && e.CloneCells == nil:
		e.Cells = slices.SortedFunc(slices.Values(e.Cells), func(a, b place) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	}
	return marshal(e)
}
