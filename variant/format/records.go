package format

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The names of CSV columns and JSON keys tell a bare grid from its solution and from
// a player's board.
var (
	puzzleName = regexp.MustCompile(`(?i)^\s*(puzzle|quiz|quizzes|question|problem|mission|givens|initial|original)(_?(board|grid))?\s*$`)
	otherName  = regexp.MustCompile(`(?i)solution|^solved|answer|current|state|progress|user|player`)
)

func noGrid(text string, size int) error {
	return fmt.Errorf("the puzzle is %.24q, not %d cells", text, size*size)
}

// A table is the records below a header that names the puzzle's column.
type table struct {
	delimiter rune // 0 outside a table
	column    int
	errors    int // the column "error", or -1
}

// holdsNothing reports whether a record is empty, repeats the header, or tells of a
// failure elsewhere, as the command's do.
func (t table) holdsNothing(fields []string) bool {
	field := fields[t.column]
	failed := field == "" && 0 <= t.errors && t.errors < len(fields) && fields[t.errors] != ""
	return failed || puzzleName.MatchString(field) || strings.Join(fields, "") == ""
}

func (t table) split(text string) []string {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.LazyQuotes = t.delimiter, true
	fields, _ := r.Read() // a line that is no record has none
	return fields
}

// readRecord reports whether a line is a header, or a record below one. A blank
// line or a Markdown fence ends the table, and so does one without the puzzle's column.
func (b *bareReader) readRecord(text string, line int) bool {
	if b.table.delimiter != 0 {
		if fields := b.table.split(text); b.table.column < len(fields) && !strings.HasPrefix(text, "```") {
			field := fields[b.table.column]
			if b.marked = true; !b.table.holdsNothing(fields) && !b.readWholeGrids(field, line) {
				b.fail(line, noGrid(field, b.size))
			}
			b.marked = false
			return true
		}
	}
	b.table = table{}
	if strings.ContainsAny(text, "0123456789") { // as a title or a record has
		return false
	}
	for _, delimiter := range ",;\t" {
		t := table{delimiter: delimiter}
		names := t.split(text)
		// A lone word may be a title, unless it is just what package parse writes.
		if t.column = slices.IndexFunc(names, puzzleName.MatchString); t.column >= 0 && (len(names) > 1 && !strings.Contains(text, ", ") || text == "puzzle") {
			b.endBlock()
			t.errors = slices.Index(names, "error")
			b.table = t
			return true
		}
	}
	return false
}

// deepestRecord bounds the work on JSON, since each level is decoded anew.
const deepestRecord = 8

// readValue reports whether JSON has bare grids, as strings or lists, and reads them.
func (b *bareReader) readValue(value json.RawMessage, line, depth int) (found bool) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	switch {
	case depth > deepestRecord:
	case json.Unmarshal(value, &object) == nil:
		keys := slices.Sorted(maps.Keys(object))
		if i := slices.IndexFunc(keys, puzzleName.MatchString); i >= 0 && object["error"] == nil {
			if !b.readValue(object[keys[i]], line, depth+1) {
				b.fail(line, noGrid(string(object[keys[i]]), b.size))
			}
			return true
		}
		for _, key := range slices.DeleteFunc(keys, otherName.MatchString) {
			found = b.readValue(object[key], line, depth+1) || found
		}
	case json.Unmarshal(value, &list) == nil && slices.ContainsFunc(list, b.isMoreThanARow):
		for _, item := range list {
			found = b.readValue(item, line, depth+1) || found
		}
	default:
		return b.readWholeGrids(strings.ReplaceAll(string(value), `\n`, " "), line)
	}
	return found
}

func (b *bareReader) isMoreThanARow(item json.RawMessage) bool {
	return item[0] == '{' || len(splitRow(string(item), b.size*b.size)) > 2*b.size
}
