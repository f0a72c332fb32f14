package parse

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
	abreast  abreast
	sdk      sdkSections
	literal  literalReader
	document document // nil between documents

	title   role // what the last title says of the next grid
	sawText bool // other than comments
}

func newTextReader(src *source) *textReader {
	t := &textReader{src: src}
	t.block.out, t.abreast.out = &t.out, &t.out
	t.table = table{scanner: &t.scanner, out: &t.out}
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
	if len(t.block.rows) > 0 || t.abreast.rows > 0 || t.table.isOpen() || t.sdk.toSkip > 0 {
		return false
	}
	src, first := t.src, t.src.lines
	for len(src.unread) > 81 && (src.unread[81] == '\n' || src.unread[81] == '\r') {
		if !t.out.addPlain((*[81]byte)(src.unread), src.lines+1, t.title) {
			break
		}
		src.endLine(81)
		t.title = unnamed
	}
	if src.lines == first {
		return false
	}
	t.scanner.passPlain()
	t.endRows()
	return true
}

// endRows notes anything that cannot stand within a grid of several lines.
func (t *textReader) endRows() {
	t.block.end()
	t.abreast.end()
}

// headLength is how many bytes of a line show whether it opens a document.
const headLength = 256

// openDocument looks at the start of the line as it arrives, because a document
// need not have a line end.
func (t *textReader) openDocument() bool {
	if t.embedded || t.sdk.toSkip > 0 {
		return false
	}
	for t.document == nil {
		head, whole := t.src.head(headLength)
		if start, ok := opensXML(head); ok {
			t.src.skip(start)
			t.document = newXMLReader(t.src, &t.scanner, &t.out)
		} else if start, ok := opensLiteral(head, whole); ok && !t.table.holdsBracket(head[:start]) {
			t.literal.begin(len(trimSpace(head[:start])) == 0)
			t.src.skip(start)
			t.document = &t.literal
		} else if whole || len(head) == headLength {
			return false
		} else {
			t.src.fill()
		}
	}
	t.endRows()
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
		t.endRows()
		t.out.fail(err, Other)
	} else if t.src.failed() {
		t.readErr = t.src.err
	}
}

func (t *textReader) finish() {
	if t.stop(nil); t.readErr != nil {
		return
	}
	t.endRows()
	t.table.pause()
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
