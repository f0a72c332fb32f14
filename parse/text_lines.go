package parse

import (
	"bytes"
	"regexp"
	"strconv"
)

// numberColumn matches the start of a header whose first column is named "#".
var numberColumn = regexp.MustCompile(`^#[,;\t]`)

// readLine hands the next line to the first family that takes it.
func (t *textReader) readLine() {
	if !t.nextLine() {
		return
	}
	text := trimSpace(t.line.text)
	if isComment(text) && !t.table.claims(&t.line) {
		if t.block.pause(); string(text) == puzzleMark {
			t.title = rolePuzzle
		} else if numberColumn.Match(text) && !t.embedded {
			t.table.open(&t.line)
		}
		return
	}
	t.sawText = t.sawText || len(text) > 0
	if t.sdk.skips(text) || t.readRecord() || t.readPassage() {
		return
	}
	if finds := t.scanner.scan(&t.line); len(finds) > 0 {
		t.addLine(finds)
		return
	}
	r := t.scanner.rows.split(&t.line)
	switch kind := classify(r, text, t.block.isOpen()); {
	case kind == gapLine:
		t.readGap(text)
	case kind == rowLine:
		t.table.close()
		t.abreast.end()
		t.block.add(r, t.title)
		t.title = unnamed
	case !t.embedded && t.table.open(&t.line):
		t.endRows()
	case kind == spreadLine:
		t.addSpread(t.scanner.scanSpread(r))
	default:
		t.readTitle(text)
	}
}

func (t *textReader) readGap(text []byte) {
	if t.block.pause(); string(text) == simpleSudokuFrame && t.title == unnamed {
		t.title = rolePlayed
	}
	if len(text) == 1 { // a dash in place of a puzzle
		t.table.passText(&t.line)
	} else {
		t.table.pause()
	}
}

// addLine passes on the grids of one line.
func (t *textReader) addLine(finds []find) {
	t.endRows()
	t.table.passLine(&t.line)
	for _, f := range finds {
		if f.marked {
			f.format = Other
		}
		if len(finds) == 1 && f.role != rolePuzzle {
			f.role = t.roleOfLine()
		}
		t.record.add(f, &t.out)
	}
	t.record.close(Line, &t.out)
	t.title = unnamed
}

// addSpread is addLine for a line that may as well be a row of nine grids.
func (t *textReader) addSpread(finds []find) {
	f := finds[0]
	if len(finds) > 1 || f.err != nil {
		t.addLine(finds)
		return
	}
	t.block.end()
	t.table.passLine(&t.line)
	f.role, t.title = t.roleOfLine(), unnamed
	t.abreast.add(f)
}

// roleOfLine goes by the title above the line, or a label such as "Solution:".
func (t *textReader) roleOfLine() role {
	end := bytes.IndexAny(t.line.text, ":=")
	if t.title != unnamed || end < 0 || end >= shortestRun {
		return t.title
	}
	return roleOfTitle(t.line.text[:end])
}

func roleOfTitle(text []byte) role {
	if as := roleOf(text); as == roleSolution || as == rolePlayed {
		return as
	}
	return unnamed
}

func (t *textReader) readTitle(text []byte) {
	t.endRows()
	t.table.passText(&t.line)
	t.title = roleOfTitle(text)
	if n, err := strconv.ParseInt(string(bytes.TrimRight(text, ",;")), 10, 32); err == nil {
		t.out.number(int(n), t.line.line)
	}
}

// readPassage reports whether the line opens one of the passageFormats, and reads
// that if so. What is beyond the limit of a line is left to be read as lines.
func (t *textReader) readPassage() bool {
	format := passageOpenedBy(t.line.text)
	if format == nil || t.embedded {
		return false
	}
	t.endRows()
	t.table.close()
	text, at := bytes.Clone(t.line.raw), t.line.position
	for !format.isClosedBy(t.line.text) && len(text) < maxLength && t.src.more() && t.nextLine() {
		text = append(append(text, '\n'), t.line.raw...)
	}
	if t.done || t.src.failed() && !format.isClosedBy(t.line.text) {
		return true
	}
	for _, f := range t.scanner.scanLines([]byte(format.plain(string(text))), position{line: at.line}) {
		f.format, f.role = Other, t.title
		t.out.add(&f)
	}
	t.title = unnamed
	return true
}

// readRecord reports whether the line begins a record of the open table.
func (t *textReader) readRecord() bool {
	if !t.table.readsRecords() || len(trimSpace(t.line.text)) == 0 {
		return false
	}
	if len(bytes.Trim(t.line.text, ",;\t \"")) == 0 {
		return t.table.confirmed
	}
	if t.table.confirmed {
		t.abreast.end()
	}
	text, at := t.line.raw, t.line.position
	if !endsInQuotes(text, t.table.delimiter, false) {
		return t.table.reopen(&t.line) || t.table.read(text, at)
	}
	t.table.goOn()
	if text = t.readQuotedLines(); !t.done && !t.table.read(text, at) {
		t.out.fail(errorAt(at.line, 0, "the record %s has no puzzle", quote(text)), CSV)
	}
	return true
}

// readQuotedLines returns a record that has line ends within its quotes.
func (t *textReader) readQuotedLines() []byte {
	text, first := bytes.Clone(t.line.raw), t.line.line
	for {
		if !t.src.more() && !t.src.failed() {
			t.stop(errorAt(first, 0, "a quote in this record is never closed"))
		}
		if t.done || !t.nextLine() {
			return nil
		}
		if text = append(append(text, '\n'), t.line.raw...); len(text) > maxLength {
			t.stop(tooLong(first, "the record"))
			return nil
		}
		if !endsInQuotes(t.line.raw, t.table.delimiter, true) {
			return text
		}
	}
}
