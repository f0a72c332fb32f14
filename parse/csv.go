package parse

import (
	"bytes"
	"slices"
)

// A table reads the records below a header. A line there that has no puzzle is a
// lost record if the table goes on after it, and a title if another form does.
type table struct {
	scanner  *lineScanner
	out      *results
	splitter fieldSplitter
	record   record

	*header        // nil outside a table
	confirmed bool // a record has had a grid, so the header was no title
	paused    bool // a blank line has come since the last record

	lost   []*Error // the lines without a puzzle since the last record
	footer int      // of those, the sentences at the end
}

func (t *table) isOpen() bool { return t.header != nil }

// readsRecords reports whether a line must be offered to read.
func (t *table) readsRecords() bool { return t.isOpen() && !t.loose }

func (t *table) close() { t.begin(nil) }

func (t *table) begin(h *header) {
	t.header, t.confirmed, t.paused, t.lost, t.footer = h, false, false, nil, 0
}

// open reports whether l is a header, and begins its table if so. A loose one
// may still be a title.
func (t *table) open(l *textLine) bool {
	h := readHeader(l, &t.splitter)
	if h == nil || h.loose && t.readsRecords() && t.confirmed && !t.paused {
		return false
	}
	t.begin(h)
	return !h.loose
}

// reopen reports whether l is another header that names a puzzle, as when files
// have been joined, and goes on under that one if so.
func (t *table) reopen(l *textLine) bool {
	if isCell(l.text[0]) { // spares most records a second look
		return false
	}
	h := readHeader(l, &t.splitter)
	if h == nil || h.loose || !h.names(rolePuzzle) || h.mayBeTitle && t.confirmed && !t.paused {
		return false
	}
	t.pause()
	t.begin(h)
	return true
}

// claims reports whether a line that begins like a comment is a record: it has
// the header's fields, and its mark does not strike out the puzzle.
func (t *table) claims(l *textLine) bool {
	if !t.isOpen() || len(t.roles) == 1 {
		return false
	}
	fields := t.splitter.split(l.raw, l.position, t.delimiter)
	if t.roles[0] == rolePuzzle && fields[0].mayHoldPuzzle() {
		return false
	}
	isProse := bytes.Contains(l.text, []byte(", ")) || countFilled(fields) == 1
	return len(fields) == len(t.roles) && (!isProse || slices.ContainsFunc(fields[1:], field.mayHoldPuzzle))
}

// holdsBracket reports whether the text before a bracket puts it within a field.
func (t *table) holdsBracket(before []byte) bool {
	return t.readsRecords() && (endsInQuotes(before, t.delimiter, false) || bytes.IndexByte(before, t.delimiter) >= 0 ||
		t.delimiter != ',' && !t.paused && !t.mayBeTitle) // a list needs no quotes there
}

// read passes on the puzzles of a record, and reports whether text is one.
func (t *table) read(text []byte, at position) bool {
	fields := t.splitter.split(text, at, t.delimiter)
	reported := t.errors >= 0 && t.errors < len(fields) && len(fields[t.errors].text) > 0
	switch short := len(fields) < len(t.roles); {
	case t.firstCell >= 0:
		if len(fields) < shortestMiss {
			return false
		}
		t.record.add(t.readCells(fields), t.out)
	case reported:
		t.addFields(fields)
		t.record.excuse()
	case isNote(fields, len(t.roles)), short && (!t.confirmed || len(fields) == 1):
		return false
	case slices.Index(t.roles, rolePuzzle) >= len(fields),
		len(fields) > len(t.roles) && bytes.IndexByte(text, '\n') >= 0: // a lost quote has joined two records
		t.record.add(failure(t.wrongLength(fields), CSV), t.out)
	default:
		t.addFields(fields)
		isRecord := t.confirmed && len(t.roles) > 1 && len(fields) <= len(t.roles)+1
		if t.record.isEmpty() && (!isRecord || !t.record.lacksPuzzle()) {
			t.record.reset()
			return false
		}
	}
	t.goOn()
	t.record.close(CSV, t.out)
	return true
}

func (t *table) addFields(fields []field) {
	for i, f := range fields {
		as := unnamed
		if i < len(t.roles) && (!t.counts[i] || len(f.text) > 2 || !isNumber(f.text)) {
			as = t.roles[i]
		}
		t.scanner.addValue(&t.record, f.text, f.at, as, CSV, t.out)
	}
}

func (t *table) readCells(fields []field) find {
	if len(fields) != len(t.roles) {
		return failure(t.wrongLength(fields), CSV)
	}
	f := find{line: fields[0].at.line, format: CSV, role: rolePuzzle}
	var value textLine
	for i, field := range fields[t.firstCell:][:len(f.grid)] {
		value.set(field.text, field.at)
		c := readCell(trimSpace(value.text))
		if !c.isPlain() {
			return failure(badCell(field.at, cellName(i/9, i%9), field.text), CSV)
		}
		f.grid[i], f.blanks = c.digit, f.blanks|c.blank
	}
	return f
}

func countFilled(fields []field) int {
	filled := 0
	for _, f := range fields {
		filled += min(len(f.text), 1)
	}
	return filled
}

// isNote reports whether a line in a table may be prose: it has no room for a
// puzzle, and too few fields, or words in only one.
func isNote(fields []field, columns int) bool {
	hasWords := func(f field) bool { return bytes.IndexByte(f.text, ' ') >= 0 }
	return !slices.ContainsFunc(fields, field.mayHoldPuzzle) &&
		(len(fields) < columns || countFilled(fields) == 1 && slices.ContainsFunc(fields, hasWords))
}

// goOn notes a record, which shows that the lines before it were records too.
func (t *table) goOn() {
	for _, err := range t.lost {
		t.out.fail(err, CSV)
	}
	t.confirmed, t.paused, t.lost, t.footer = true, false, nil, 0
}

// pause notes a blank line, a rule or the end. Sentences may stand before that.
func (t *table) pause() {
	if !t.confirmed {
		t.lost, t.footer = nil, 0
		return
	}
	if t.lost = t.lost[:len(t.lost)-t.footer]; t.loose && t.mayBeTitle {
		t.lost = nil
	}
	t.goOn()
	t.paused = true
}

// passLine notes a line whose puzzles were read as those of any other line.
func (t *table) passLine(l *textLine) {
	if t.isOpen() && t.loose && len(t.splitter.split(l.raw, l.position, t.delimiter)) == len(t.roles) {
		t.goOn()
	} else {
		t.lost, t.footer, t.paused = nil, 0, true
	}
}

// passText notes a line that has no puzzle.
func (t *table) passText(l *textLine) {
	switch {
	case !t.isOpen() || l.line == t.line:
	case t.paused && t.confirmed && len(t.roles) > 1:
	case t.paused, t.mayBeTitle && (!t.confirmed || roleOf(l.text) != unnamed):
		t.close()
	case len(t.lost) < maxRecord:
		t.lost = append(t.lost, errorAt(l.line, 0, "the record %s has no puzzle", quote(trimSpace(l.raw))))
		if t.footer++; len(bytes.Fields(bytes.ReplaceAll(l.text, []byte("|"), nil))) < 3 {
			t.footer = 0
		}
	}
}
