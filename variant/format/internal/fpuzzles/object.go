package fpuzzles

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

type value = jsonwalk.Value

// An object is a JSON object that can be edited, and keeps the order of its keys.
type object []member

type member struct {
	name string
	value
}

func objectOf(v value) (o object) {
	for name, v := range v.Members() {
		o = append(o, member{name, v})
	}
	return o
}

func (o object) get(name string) value {
	for _, m := range slices.Backward(o) {
		if m.name == name {
			return m.value
		}
	}
	return value{}
}

// set gives a key some JSON. With "" it deletes the key.
func (o *object) set(name, text string) {
	at := slices.IndexFunc(*o, func(m member) bool { return m.name == name })
	if at < 0 {
		at = len(*o)
	}
	*o = slices.DeleteFunc(*o, func(m member) bool { return m.name == name })
	if text != "" {
		*o = slices.Insert(*o, at, member{name, value{Text: text}})
	}
}

func (o object) String() string {
	var text strings.Builder
	text.WriteByte('{')
	for i, m := range o {
		if i > 0 {
			text.WriteByte(',')
		}
		text.WriteString(quote(m.name))
		text.WriteByte(':')
		text.WriteString(m.Text)
	}
	text.WriteByte('}')
	return text.String()
}

// with returns the object v with one key set.
func with(v value, name, text string) string {
	o := objectOf(v)
	o.set(name, text)
	return o.String()
}

func itemsOf(list value) (items []string) {
	for _, item := range list.Items() {
		items = append(items, item.Text)
	}
	return items
}

// listOf makes a list of the items that are not "", or is "" if there is none.
func listOf(items []string) string {
	items = slices.DeleteFunc(slices.Clone(items), func(item string) bool { return item == "" })
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ",") + "]"
}

// marshal is for this package's types, which always have a JSON form.
func marshal[T any](v T) string {
	text, _ := json.Marshal(v)
	return string(text)
}

// quote spares keys the cost of marshal, since few need an escape.
func quote(name string) string {
	if strings.ContainsFunc(name, func(char rune) bool { return char < ' ' || char > '~' || char == '"' || char == '\\' }) {
		return marshal(name)
	}
	return `"` + name + `"`
}
