package fpuzzles

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// Encode writes a well-formed puzzle on one line. An error names what f-puzzles
// cannot hold.
func Encode(p *variant.Puzzle) ([]byte, error) {
	grid, err := writeGrid(p)
	if err != nil {
		return nil, err
	}
	var o object
	o.set("size", marshal(p.Givens.Size()))
	for _, text := range [][2]string{{"title", p.Title}, {"author", p.Author}, {"ruleset", cmp.Or(p.Description, describe(p))}} {
		if text[1] != "" {
			o.set(text[0], marshal(text[1]))
		}
	}
	o.set("grid", marshal(grid))

	var drawings []drawing
	for i, r := range p.Rules {
		known := slices.IndexFunc(keys, func(k key) bool { return k.kind == r.Kind })
		switch {
		case r.Kind == variant.KindPencilMarks:
		case known < 0:
			return nil, fmt.Errorf("rule %d, which is a %v", i+1, r.Kind)
		default:
			drawings = append(drawings, o.addRule(keys[known], r, p.Givens.Size())...)
		}
	}
	for _, d := range drawings {
		o.add(d.key, marshal(d))
	}
	return o.close(), nil
}

// addRule returns the drawings that the rule needs.
func (o *object) addRule(k key, r variant.Rule, size int) []drawing {
	if name, ok := strings.CutPrefix(k.name, negativeKey+" "); ok {
		o.add(negativeKey, marshal(name))
		return nil
	}
	if k.layout == nil {
		o.set(k.name, marshal(true))
		return nil
	}
	e := k.layout.write(r, size)
	if slices.Contains(drawingKeys, k.name) {
		o.add(k.name, marshal(drawing{entry: e, Outline: black, Font: black}))
	} else {
		o.add(k.name, marshal(e))
	}
	if k.draw == nil {
		return nil
	}
	return k.draw(r, e, size)
}

// describe puts the rules in words, or is "" for none. A player needs them: some
// rules have no drawing at all.
func describe(p *variant.Puzzle) string {
	has := func(kind variant.Kind) bool {
		return slices.ContainsFunc(p.Rules, func(r variant.Rule) bool { return r.Kind == kind })
	}
	if len(p.Rules) == 0 {
		return ""
	}
	lines := []string{fmt.Sprintf("Every row, column and region holds the digits 1 to %d.", p.Givens.Size())}
	if has(variant.KindPencilMarks) {
		lines = append(lines, "A cell with pencil marks holds one of them.")
	}
	for _, k := range keys {
		if has(k.kind) {
			lines = append(lines, k.words)
		}
	}
	return strings.Join(lines, "\n")
}

// marshal is for this package's types, which always have a JSON form.
func marshal[T any](v T) []byte {
	text, _ := json.Marshal(v)
	return text
}

// An object keeps its keys in the order of their first use.
type object struct{ members []member }

type member struct {
	name   string
	text   []byte
	isList bool // text lacks the brackets
}

func (o *object) find(name string) *member {
	i := slices.IndexFunc(o.members, func(m member) bool { return m.name == name })
	if i < 0 {
		i, o.members = len(o.members), append(o.members, member{name: name})
	}
	return &o.members[i]
}

func (o *object) set(name string, text []byte) { o.find(name).text = text }

// add appends an item to a key's list.
func (o *object) add(name string, item []byte) {
	m := o.find(name)
	if m.isList {
		m.text = append(m.text, ',')
	}
	m.text, m.isList = append(m.text, item...), true
}

func (o *object) close() []byte {
	var text []byte
	for _, m := range o.members {
		if m.isList {
			text = fmt.Appendf(text, ",%q:[%s]", m.name, m.text)
		} else {
			text = fmt.Appendf(text, ",%q:%s", m.name, m.text)
		}
	}
	text[0] = '{'
	return append(text, '}')
}
