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

// Drawings is Extras for those that a picture could show.
func (p *Puzzle) Drawings() string { return p.nameExtras(true) }

func (p *Puzzle) nameExtras(onlyDrawings bool) string {
	file := cmp.Or(p.variant, p.heading)
	if file == nil {
		return ""
	}
	var extra map[string]json.RawMessage
	_ = json.Unmarshal(file.Extra, &extra) // it is an object, or empty
	var names []string
	for _, key := range slices.Sorted(maps.Keys(extra)) {
		isWritersNote := strings.HasPrefix(key, "$") // from format.Reader to format.Writer
		if !isWritersNote && (!onlyDrawings || isDrawing(key, extra[key])) {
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

// isDrawing reports whether a key of an f-puzzles file shows anything but the rules. Most others are
// settings, notes, and rules as the setter spelt them.
func isDrawing(key string, value json.RawMessage) bool {
	type drawing struct{ FromConstraint string } // the rule that it is a picture of
	var list []drawing
	return slices.Contains(strings.Fields("cage circle foglight fogofwar grid line rectangle text"), key) &&
		(json.Unmarshal(value, &list) != nil || slices.Contains(list, drawing{}))
}
