package fpuzzles

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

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
