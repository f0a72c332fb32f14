package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Extras names what the puzzle's file has beside rules and words, as in `the file's "foglight",
// "line"`. It gives "" if there is nothing.
func (p *Puzzle) Extras() string { return p.nameExtras(false) }

// Drawings is Extras for those that a picture could show. In an f-puzzles file they are the
// lists, and the rest are settings and notes.
func (p *Puzzle) Drawings() string { return p.nameExtras(true) }

func (p *Puzzle) nameExtras(onlyLists bool) string {
	file := cmp.Or(p.variant, p.heading)
	if file == nil {
		return ""
	}
	var extra map[string]json.RawMessage
	_ = json.Unmarshal(file.Extra, &extra) // it is an object, or empty
	var names []string
	for _, key := range slices.Sorted(maps.Keys(extra)) {
		isWritersNote := strings.HasPrefix(key, "$") // from format.Reader to format.Writer
		if !isWritersNote && (!onlyLists || extra[key][0] == '[') {
			names = append(names, fmt.Sprintf("%.40q", key))
		}
	}
	if names == nil {
		names = file.Unread
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("the file's %.200s", strings.Join(names, ", "))
}
