package parse

import (
	"bytes"
	"regexp"
	"strconv"
)

// A document is a reader that takes over from the lines for a while.
type document interface {
	// step reads a little, and says what is to happen next.
	step() progress
}

type progress int

const (
	goOn     progress = iota
	finished          // lines follow again
	lost              // nothing after this can be trusted
)

// A textReader recognises the family of each line, and hands it to its reader.
type textReader struct {
	src      *source
	out      results
	embedded bool // the text is a value within a document
	done     bool
	readErr  error

	line     textLine
	scanner  lineScanner
	record   record
	table    table
	block    block
	literal  literalReader
	document document // nil between documents

	title    role // what the last title says of the next grid
	sections bool // "[Puzzle]" has been seen
	ignore   int  // lines of another section that are still to come
	sawText  bool // other than comments
}

func newTextReader(src *source) *textReader {
	t := &textReader{src: src}
	t.block.out = &t.out
	t.literal = literalReader{lexer: lexer{src: src}, scanner: &t.scanner, out: &t.out}
	return t
}

// next returns the next puzzle, which is valid until the next call, or nil.
func (t *textReader) next() *find {
	for {
		if f := t.out.next(); f != nil || t.done {
			return f
		}
		switch {
		case t.document != nil:
			t.stepDocument()
		case !t.src.more():
			t.finish()
		case t.readPlainLines(), t.openDocument():
		case !t.readPlainLines(): // by now a line that was cut by the buffer has arrived
			t.readLine()
		}
	}
}

// readPlainLines is the fast path. It reads the lines of just 81 digits and dots
// that have arrived, and reports whether there were any.
func (t *textReader) readPlainLines() bool {
	if len(t.block.rows) > 0 || t.table.isOpen() || t.ignore > 0 {
		return false
	}
	src, first := t.src, t.src.lines
	for len(src.unread) > 81 && (src.unread[81] == '\n' || src.unread[81] == '\r') {
		if !t.out.addPlain((*[81]byte)(src.unread), src.lines+1, t.title) {
			break
		}
		src.endLine(81)
		t.title, t.scanner.blanks, t.block.grids, t.block.skipping = unnamed, 0, 0, false
	}
	return src.lines > first
}

// openDocument looks at the start of the line as it arrives, because a document
// need not have a line end.
func (t *textReader) openDocument() bool {
	const enough = 256
	if t.embedded || t.ignore > 0 {
		return false
	}
	for t.document == nil {
		head, whole := t.src.head(enough)
		if start, ok := opensXML(head); ok {
			t.src.skip(start)
			t.document = newXMLReader(t.src, &t.scanner, &t.out)
		} else if start, ok := opensLiteral(head, whole); ok && !t.table.holdsQuoted(head[:start]) {
			t.literal.begin(len(trimSpace(head[:start])) == 0)
			t.src.skip(start)
			t.document = &t.literal
		} else if whole || len(head) == enough {
			return false
		} else {
			t.src.fill()
		}
	}
	t.block.end()
	t.table.close()
	t.title, t.sawText = unnamed, true
	return true
}

func (t *textReader) stepDocument() {
	switch t.document.step() {
	case finished:
		t.document = nil
	case lost:
		t.stop(nil)
	}
}

// stop ends the reading early.
func (t *textReader) stop(err *Error) {
	if t.done = true; err != nil {
		t.block.end()
		t.out.fail(err, Other)
	} else if t.src.failed() {
		t.readErr = t.src.err
	}
}

func (t *textReader) finish() {
	if t.stop(nil); t.readErr != nil {
		return
	}
	t.block.end()
	if t.embedded {
		return
	}
	t.out.checkCount()
	switch {
	case t.out.total > 0:
	case t.sawText:
		t.out.fail(errorAt(0, 0, "no puzzle: found neither 81 cells on a line nor nine rows of nine"), Other)
	case t.line.line > 0:
		t.out.fail(errorAt(0, 0, "no puzzle: the input has only comments and blank lines"), Other)
	default:
		t.out.fail(errorAt(0, 0, "no puzzle: the input is empty"), Other)
	}
}

// nextLine reads a line into t.line, and reports whether reading can go on.
func (t *textReader) nextLine() bool {
	at := t.src.position()
	raw := t.src.readLine()
	if t.src.failed() && t.src.lines < at.line {
		t.stop(nil)
		return false
	}
	t.line.set(raw, at)
	if err := notText(&t.line); err != nil && !t.embedded {
		t.stop(err)
	} else if len(raw) > maxLength {
		t.stop(tooLong(at.line, "the line"))
	}
	return !t.done
}

func (t *textReader) readLine() {
	if !t.nextLine() {
		return
	}
	text := trimSpace(t.line.text)
	if isComment(text) {
		if t.block.pause(); string(text) == puzzleMark {
			t.title = rolePuzzle
		}
		return
	}
	t.sawText = t.sawText || len(text) > 0
	if t.readSection(text) || t.readRecord() {
		return
	}
	if finds := t.scanner.scan(&t.line); len(finds) > 0 {
		t.addLine(finds)
		return
	}
	r := t.scanner.rows.split(&t.line)
	switch kind := classify(r, text, t.block.isOpen()); {
	case kind == gapLine:
		t.block.pause()
	case kind == rowLine:
		t.table.close()
		t.block.add(r, t.title)
		t.title = unnamed
	case !t.embedded && t.table.open(&t.line):
		t.block.end()
	case kind == spreadLine:
		t.addLine(t.scanner.scanSpread(r))
	default:
		t.readTitle(text)
	}
}

// addLine passes on the grids of one line.
func (t *textReader) addLine(finds []find) {
	t.block.end()
	for _, f := range finds {
		if f.marked {
			f.format = Other
		}
		if len(finds) == 1 && f.role != rolePuzzle {
			if f.role = t.title; f.role == unnamed && t.isLabelledSolution() {
				f.role = roleSolution
			}
		}
		t.record.add(f, &t.out)
	}
	t.record.close(Line, &t.out)
	t.title = unnamed
}

// isLabelledSolution reports whether the line begins like "Solution:".
func (t *textReader) isLabelledSolution() bool {
	label, _, found := bytes.Cut(t.line.text, []byte(":"))
	return found && len(label) < shortestRun && roleOf(label) == roleSolution
}

func (t *textReader) readTitle(text []byte) {
	t.block.end()
	if !t.table.confirmed || len(t.table.roles) == 1 {
		t.table.close()
	}
	if t.title = unnamed; roleOf(text) == roleSolution {
		t.title = roleSolution
	}
	if n, err := strconv.ParseInt(string(bytes.TrimRight(text, ",;")), 10, 32); err == nil {
		t.out.number(int(n), t.line.line)
	}
}

var section = regexp.MustCompile(`^\[[A-Za-z ]+\]$`)

// readSection reports whether the line begins a section of an .sdk file, or
// belongs to one that has something other than givens.
func (t *textReader) readSection(text []byte) bool {
	if len(text) == 0 || text[0] != '[' || len(text) < len("[State]") || !section.Match(text) {
		if t.ignore == 0 || len(text) == 0 {
			return false
		}
		t.ignore--
		return true
	}
	t.readTitle(text)
	as := roleOf(text)
	t.sections, t.ignore = t.sections || as == rolePuzzle, 0
	if as == roleAside && (t.sections || string(text) == "[State]") {
		t.ignore = 9
	}
	return true
}

// readRecord reports whether the line begins a record of the open table.
func (t *textReader) readRecord() bool {
	if !t.table.isOpen() {
		return false
	}
	if len(bytes.Trim(t.line.text, ",;\t \"")) == 0 {
		return t.table.confirmed
	}
	text, at := t.line.raw, t.line.position
	if t.table.continues(text, false) {
		if text, t.table.confirmed = t.readQuotedLines(), true; t.done {
			return true
		}
	} else if t.table.reopen(&t.line) {
		return true
	}
	if !t.table.read(text, at, &t.scanner, &t.record, &t.out) {
		return t.line.line != at.line
	}
	t.record.close(CSV, &t.out)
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
		if !t.table.continues(t.line.raw, true) {
			return text
		}
	}
}
