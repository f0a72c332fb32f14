package parse

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"slices"
	"unicode/utf8"
)

// A table reads the records below a CSV header that names a puzzle or a
// solution, or that has a column for each cell.
type table struct {
	delimiter byte
	roles     []role // by column; nil outside a table
	errors    int    // the column "error", or -1
	firstCell int    // of 81 columns, or -1
	confirmed bool   // a record has had a grid, so the header was no title

	fields []field
	quoted *bufio.Reader // kept, so that encoding/csv makes no new one for each record
}

type field struct {
	text []byte
	at   position
}

func (f field) mayHoldPuzzle() bool { return len(f.text) >= shortestMiss }

func (t *table) isOpen() bool { return t.roles != nil }
func (t *table) close()       { t.roles = nil }

// open reports whether l is a header, and begins its table if so.
func (t *table) open(l *textLine) bool {
	delimiter, n := commonestDelimiter(l.text)
	if n == 0 {
		// A lone word is a title, unless it is just what a Writer puts there.
		if delimiter = ','; string(bytes.Trim(l.text, `" `)) != "puzzle" {
			return false
		}
	}
	names := t.split(l.text, l.position, delimiter)
	if slices.ContainsFunc(names, field.mayHoldPuzzle) {
		return false
	}
	roles, errors := make([]role, len(names)), -1
	for i, name := range names {
		roles[i] = roleOf(name.text)
		if bytes.EqualFold(name.text, []byte("error")) {
			errors = i
		}
	}
	firstCell := firstCellColumn(names)
	if firstCell < 0 && !slices.Contains(roles, rolePuzzle) && !slices.Contains(roles, roleSolution) {
		return false
	}
	t.delimiter, t.roles, t.errors, t.firstCell, t.confirmed = delimiter, roles, errors, firstCell, false
	return true
}

// reopen reports whether l is another header that names a puzzle, as when files
// have been joined, and goes on under that one if so.
func (t *table) reopen(l *textLine) bool {
	if len(l.text) == 0 || isCell(l.text[0]) || t.firstCell >= 0 {
		return false
	}
	next := table{fields: t.fields, quoted: t.quoted}
	if !next.open(l) || !slices.Contains(next.roles, rolePuzzle) {
		t.fields, t.quoted = next.fields, next.quoted
		return false
	}
	*t = next
	return true
}

// firstCellColumn finds 81 different names in a row that each have a digit, such
// as "r1c1" to "r9c9", or 0 to 80.
func firstCellColumn(names []field) int {
	seen := map[string]bool{}
	for i, name := range names {
		if count(name.text, isDigit) == 0 || seen[string(name.text)] {
			clear(seen)
		} else if seen[string(name.text)] = true; len(seen) == 81 {
			return i - 80
		}
	}
	return -1
}

// continues reports whether text has a field whose opening quote is not closed.
func (t *table) continues(text []byte, inQuotes bool) bool {
	atStart := !inQuotes
	for _, char := range text {
		switch {
		case char == '"' && (inQuotes || atStart):
			inQuotes = !inQuotes
			atStart = !inQuotes // a doubled quote opens the field again
		case char != ' ':
			atStart = !inQuotes && char == t.delimiter
		}
	}
	return inQuotes
}

// split returns the fields of a record, which are valid until the next call.
func (t *table) split(text []byte, at position, delimiter byte) []field {
	t.fields = t.fields[:0]
	if bytes.IndexByte(text, '"') < 0 {
		for value := range bytes.SplitSeq(text, []byte{delimiter}) {
			trimmed := bytes.TrimLeft(value, " ")
			t.fields = append(t.fields, field{bytes.TrimRight(trimmed, " "), position{at.line, at.column + len(value) - len(trimmed)}})
			if len(trimmed) > 0 && len(value) == 81 {
				t.fields[len(t.fields)-1] = field{value, at} // its spaces may be blanks
			}
			at.column += utf8.RuneCount(value) + 1
		}
		return t.fields
	}
	if t.quoted == nil {
		t.quoted = bufio.NewReader(nil)
	}
	t.quoted.Reset(bytes.NewReader(text))
	reader := csv.NewReader(t.quoted)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(delimiter), true, delimiter != '\t'
	values, err := reader.Read()
	if err != nil {
		return nil
	}
	for i, value := range values {
		line, column := reader.FieldPos(i)
		t.fields = append(t.fields, field{[]byte(value), position{at.line + line - 1, column + 1}})
	}
	return t.fields
}

// read adds the grids of a record to rec, and reports whether text is one.
func (t *table) read(text []byte, at position, scanner *lineScanner, rec *record, out *results) bool {
	fields := t.split(text, at, t.delimiter)
	if t.firstCell >= 0 {
		return t.readCells(fields, at, rec, out)
	}
	switch short := len(fields) < len(t.roles); {
	case t.errors >= 0 && t.errors < len(fields) && len(fields[t.errors].text) > 0:
		rec.reported = true
	case isNote(fields, len(t.roles)), short && (!t.confirmed || len(fields) == 1):
		return false
	case slices.Index(t.roles, rolePuzzle) >= len(fields),
		len(fields) > len(t.roles) && bytes.IndexByte(text, '\n') >= 0: // a lost quote has joined two records
		out.fail(t.wrongLength(fields), CSV)
		return true
	}
	for i, f := range fields {
		as := unnamed
		if i < len(t.roles) {
			as = t.roles[i]
		}
		scanner.addValue(rec, f.text, f.at, as, CSV, out)
	}
	lacksPuzzle := rec.absent != nil && t.confirmed && len(t.roles) > 1 && len(fields) <= len(t.roles)+1
	if len(rec.finds) == 0 && !rec.gave && !rec.reported && !lacksPuzzle {
		rec.reset()
		return false
	}
	t.confirmed = true
	return true
}

func (t *table) wrongLength(fields []field) *Error {
	return errorAt(fields[0].at.line, 0, "record has %s, but the header has %d", plural(len(fields), "field"), len(t.roles))
}

// isNote reports whether a line in a table is prose: it has no room for a puzzle,
// and too few fields, or a sentence in only one.
func isNote(fields []field, columns int) bool {
	filled, sentences := 0, 0
	for _, f := range fields {
		if f.mayHoldPuzzle() {
			return false
		}
		filled += min(len(f.text), 1)
		sentences += min(bytes.Count(f.text, []byte(" ")), 1)
	}
	return len(fields) < columns || filled == 1 && sentences == 1
}

func (t *table) readCells(fields []field, at position, rec *record, out *results) bool {
	if len(fields) < shortestMiss {
		return false
	}
	f := find{line: at.line, format: CSV, role: rolePuzzle}
	if len(fields) != len(t.roles) {
		f.err = t.wrongLength(fields)
	}
	var value textLine
	for i := 0; i < len(f.grid) && f.err == nil; i++ {
		field := fields[t.firstCell+i]
		value.set(field.text, field.at)
		c := readCell(trimSpace(value.text))
		if f.grid[i] = c.digit; !c.isPlain() {
			f.err = badCell(field.at, cellName(i/9, i%9), field.text)
		}
	}
	rec.add(f, out)
	return true
}

// holdsQuoted reports whether the text before a bracket puts it within a field.
func (t *table) holdsQuoted(before []byte) bool {
	return t.isOpen() && (t.continues(before, false) || bytes.IndexByte(before, t.delimiter) >= 0)
}
