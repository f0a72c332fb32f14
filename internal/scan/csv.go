package scan

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A table reads the records below a header. A line there that has no puzzle is a
// lost record if the table goes on after it, and a title if another form does.
type table struct {
	values   *valueReader
	out      *sequence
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
func (t *table) open(l *Line) bool {
	h := readHeader(l, &t.splitter, t.values.side)
	if h == nil || h.loose && t.readsRecords() && t.confirmed && !t.paused {
		return false
	}
	t.begin(h)
	return !h.loose
}

// reopen reports whether l is another header that names a puzzle, as when files
// have been joined, and goes on under that one if so.
func (t *table) reopen(l *Line) bool {
	if first := l.Text[0]; ascii.IsDigit(first) || first == '.' { // spares most records a second look
		return false
	}
	h := readHeader(l, &t.splitter, t.values.side)
	if h == nil || h.loose || !h.has(keys.Puzzle) || h.mayBeTitle && t.confirmed && !t.paused {
		return false
	}
	t.pause()
	t.begin(h)
	return true
}

// claims reports whether a line that begins like a comment is a record: it has
// the header's fields, and its mark does not strike out the puzzle.
func (t *table) claims(l *Line) bool {
	if !t.isOpen() || len(t.roles) == 1 {
		return false
	}
	fields := t.splitter.split(l.raw, l.Start, t.delimiter)
	if t.roles[0] == keys.Puzzle && fields[0].mayHoldPuzzle(t.values.side) {
		return false
	}
	isProse := bytes.Contains(l.Text, []byte(", ")) || countFilled(fields) == 1
	return len(fields) == len(t.roles) && (!isProse || mayHoldPuzzle(fields[1:], t.values.side))
}

// holdsBracket reports whether the text before a bracket puts it within a field.
func (t *table) holdsBracket(before []byte) bool {
	return t.readsRecords() && (endsInQuotes(before, t.delimiter, false) || bytes.IndexByte(before, t.delimiter) >= 0 ||
		t.delimiter != ',' && !t.paused && !t.mayBeTitle) // a list needs no quotes there
}

// read passes on the puzzles of a record, and reports whether text is one.
func (t *table) read(text []byte, at Position) bool {
	fields := t.splitter.split(text, at, t.delimiter)
	reported := t.errors >= 0 && t.errors < len(fields) && len(fields[t.errors].text) > 0
	switch short := len(fields) < len(t.roles); {
	case t.firstCell >= 0:
		if len(fields) < shortestMiss(t.values.side) {
			return false
		}
		t.record.add(t.readCells(fields), t.out)
		t.weighFields(fields, &t.record)
	case reported:
		t.addFields(fields)
		t.record.reported = true
	case t.isNote(fields), short && (!t.confirmed || len(fields) == 1):
		return false
	case slices.Index(t.roles, keys.Puzzle) >= len(fields),
		len(fields) > len(t.roles) && bytes.IndexByte(text, '\n') >= 0: // a lost quote has joined two records
		t.record.add(Failure(t.wrongLength(fields), CSV), t.out)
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
		as := keys.Unnamed
		if i < len(t.roles) && (!t.counts[i] || len(f.text) > 2 || !ascii.IsNumber(f.text)) {
			as = t.roles[i]
		}
		hasGrid := t.values.addValue(&t.record, f.text, f.at, as, CSV, t.out)
		if i < len(t.names) && as != keys.Solution && (!hasGrid || as == keys.Aside) {
			t.record.beside().weigh(t.names[i], f.text, hasGrid, f.at.Line, t.out)
		}
	}
}

// weighFields notes the fields of a record whose grids are read in another way.
func (t *table) weighFields(fields []field, r *record) {
	for i, f := range fields[:min(len(fields), len(t.names))] {
		isCell := t.firstCell >= 0 && t.firstCell <= i && i < t.firstCell+t.values.side*t.values.side
		if !isCell {
			r.beside().weigh(t.names[i], f.text, IsLayout(f.text), f.at.Line, t.out)
		}
	}
}

// readCells reads a record with a column for each cell.
func (t *table) readCells(fields []field) Find {
	if len(fields) != len(t.roles) {
		return Failure(t.wrongLength(fields), CSV)
	}
	side := t.values.side
	symbols := make([]Symbol, side*side)
	var value Line
	for i, field := range fields[t.firstCell:][:len(symbols)] {
		value.set(field.text, field.at)
		symbol, ok := t.values.grids.Symbol(ascii.TrimSpace(value.Text))
		if !ok {
			return Failure(BadCell(field.at, CellName(i, side), field.text, side), CSV)
		}
		symbols[i] = symbol
	}
	f := t.values.grids.Grid(symbols, fields[0].at.Line)
	f.Format, f.Role = CSV, keys.Puzzle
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
func (t *table) isNote(fields []field) bool {
	hasWords := func(f field) bool { return bytes.IndexByte(f.text, ' ') >= 0 }
	return !mayHoldPuzzle(fields, t.values.side) &&
		(len(fields) < len(t.roles) || countFilled(fields) == 1 && slices.ContainsFunc(fields, hasWords))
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
	t.lost = t.lost[:len(t.lost)-t.footer]
	if t.loose && t.mayBeTitle {
		t.lost = nil
	}
	t.goOn()
	t.paused = true
}

// passLine notes a line whose puzzles were read into r as those of any other line, and reports
// whether it is a record of the table.
func (t *table) passLine(l *Line, r *record) bool {
	var fields []field
	if t.isOpen() && t.loose {
		fields = t.splitter.split(l.raw, l.Start, t.delimiter)
	}
	if len(fields) == 0 || len(fields) != len(t.roles) {
		t.lost, t.footer, t.paused = nil, 0, true
		return false
	}
	t.goOn()
	t.weighFields(fields, r)
	return true
}

// passText notes a line that has no puzzle.
func (t *table) passText(l *Line) {
	switch {
	case !t.isOpen() || l.Start.Line == t.line:
	case t.paused && t.confirmed && len(t.roles) > 1:
	case t.paused, t.mayBeTitle && (!t.confirmed || keys.RoleOf(l.Text) != keys.Unnamed):
		t.close()
	case len(t.lost) < mostHeld:
		t.lost = append(t.lost, OnLine(l.Start.Line).Errorf("the record %s has no puzzle", Quote(ascii.TrimSpace(l.raw))))
		t.footer++
		if len(bytes.Fields(bytes.ReplaceAll(l.Text, []byte("|"), nil))) < 3 {
			t.footer = 0
		}
	}
}
