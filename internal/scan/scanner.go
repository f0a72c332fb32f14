package scan

import (
	"bytes"
	"io"
	"iter"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A Scanner finds the puzzles in a stream. It recognises the container of each line,
// and hands the line over to it.
type Scanner struct {
	src     *source
	out     sequence
	values  valueReader
	done    bool
	readErr error

	line     Line
	rows     RowReader
	record   record // of the line
	table    table
	sections sections
	labels   labelRows
	links    linkList
	literal  literalReader
	document document // nil between documents

	title   keys.Role // what the last title says of the next grid
	sawText bool      // other than comments

	plainCells []byte // the memory of the plain lines that were read last
}

// A document is a container that takes over from the lines for a while.
type document interface {
	// step reads a little, and says what is to happen next.
	step() progress

	// isInRecord reports whether a record is open, whose further keys may still bear
	// on the puzzles that have been found in it.
	isInRecord() bool

	// settle is called before any of those are yielded.
	settle()
}

type progress int

const (
	goOn     progress = iota
	finished          // lines follow again
	lost              // nothing after this can be trusted
)

// New returns a Scanner of in, which is UTF-8, or UTF-16 with a byte-order mark. It
// reads up to buffer bytes at a time.
func New(in io.Reader, buffer int, grids GridReader) *Scanner {
	return newScanner(newSource(in, buffer), grids, 0)
}

func newScanner(src *source, grids GridReader, depth int) *Scanner {
	s := &Scanner{src: src, out: sequence{grids: grids}, values: valueReader{grids: grids, side: grids.Side(), depth: depth}}
	s.rows = grids.Rows(s.out.addLoose)
	s.table = table{values: &s.values, out: &s.out}
	s.literal = literalReader{lexer: lexer{src: src}, values: &s.values, out: &s.out}
	return s
}

// isEmbedded reports whether the text is a value within a document.
func (s *Scanner) isEmbedded() bool { return s.values.depth > 0 }

// Next returns the next puzzle, good or bad, which is valid until the next call. At the
// end it returns nil.
func (s *Scanner) Next() *Find {
	for {
		if f := s.out.next(); f != nil || s.done {
			return f
		}
		s.step()
		inRecord := s.document != nil && s.document.isInRecord()
		switch {
		case s.done:
			s.out.releaseAll()
		case s.out.release(inRecord) && s.mayBlock():
			s.out.releaseBeforeWaiting(inRecord)
		}
		if s.document != nil && s.out.ready > 0 && !s.done {
			s.document.settle()
		}
	}
}

// mayBlock reports whether going on may mean waiting, with no sign that a map or a rule is coming.
func (s *Scanner) mayBlock() bool {
	text, ok := s.src.lastArrived()
	switch {
	case !ok, s.document == &s.literal && s.literal.isInSigned():
		return false
	case s.document != nil:
		return !bytes.ContainsAny(text, "]}>")
	}
	// A file's last line may have no line end, and so look like one that is still to come.
	mayBeLabel := len(text) > 0 && (ascii.IsLetter(text[0]) || text[0] == '[' || mayBeRule(text[:min(len(text), headLength)]))
	return !s.rows.IsBusy() && len(s.labels.lines) == 0 && !IsLayout(text) && !mayBeLabel
}

// TakeErr returns the error of the underlying reader that ended the scan, once.
func (s *Scanner) TakeErr() error {
	err := s.readErr
	s.readErr = nil
	return err
}

// Decoded tells the givens of the last Find, which had a Signature, so that a solution
// after it is known for one.
func (s *Scanner) Decoded(cells []byte) { s.out.decoded(cells) }

// LinesAhead yields the lines after the last Find, without passing them, if that Find
// ended a line of plain text. They may go on with it, as those of a wrapped link do.
func (s *Scanner) LinesAhead() iter.Seq[[]byte] {
	if s.document != nil || s.table.readsRecords() || !s.out.isDrained() {
		return func(func([]byte) bool) {}
	}
	return s.src.linesAhead
}

// SkipLines passes n of the LinesAhead.
func (s *Scanner) SkipLines(n int) { s.src.skipLines(n) }

func (s *Scanner) step() {
	switch {
	case s.document != nil:
		s.stepDocument()
	case !s.src.more():
		s.finish()
	case s.readPlainLines(), s.openDocument():
	case !s.readPlainLines(): // by now a line that was cut by the buffer has arrived
		s.readLine()
	}
}

// readPlainLines is the fast path. It reads the lines that have arrived and are just a
// grid's cells, with no allocation, and reports whether there were any.
func (s *Scanner) readPlainLines() bool {
	const batch = 64
	src, n := s.src, s.values.side*s.values.side
	endsAfterCells := func() bool { return len(src.unread) > n && (src.unread[n] == '\n' || src.unread[n] == '\r') }
	if !endsAfterCells() || s.rows.IsBusy() || s.table.isOpen() || s.sections.toSkip > 0 {
		return false
	}
	if s.plainCells == nil {
		s.plainCells = make([]byte, batch*n)
	}
	s.out.ownCells()
	first, filled := src.lines+1, 0
	for filled < len(s.plainCells) && endsAfterCells() && s.values.grids.Plain(s.plainCells[filled:filled+n], src.unread[:n]) {
		src.endLine(n)
		filled += n
	}
	if filled > 0 {
		s.endRows()
		s.endLabels()
		s.out.addPlain(s.plainCells[:filled], n, first, s.title)
		s.title, s.links = keys.Unnamed, linkList{}
	}
	return filled > 0
}

// endRows notes anything that cannot stand within a grid of several lines.
func (s *Scanner) endRows() { s.rows.End() }

// headLength is how many bytes of a line show whether it opens a document.
const headLength = 256

// openDocument looks at the start of the line as it arrives, because a document
// need not have a line end.
func (s *Scanner) openDocument() bool {
	if s.sections.toSkip > 0 {
		return false
	}
	head, whole := s.src.head(headLength)
	for {
		if start, ok := opensXML(head); ok {
			s.beginDocument(start, newXMLReader(s.src, &s.values, &s.out))
			return true
		}
		if start, ok := opensLiteral(head, whole, s.values.side); ok && !s.table.holdsBracket(head[:start]) {
			s.beginDocument(start, &s.literal)
			s.literal.begin(ascii.TrimSpace(head[:start]))
			return true
		}
		if whole || len(head) == headLength {
			return false
		}
		s.src.fill()
		head, whole = s.src.head(headLength)
	}
}

func (s *Scanner) beginDocument(start int, d document) {
	s.endRows()
	s.endLabels()
	s.table.close()
	s.src.skip(start)
	s.document, s.title, s.sawText = d, keys.Unnamed, true
}

func (s *Scanner) stepDocument() {
	switch s.document.step() {
	case finished:
		s.document = nil
	case lost:
		s.stop(nil)
	}
}

// stop ends the reading early.
func (s *Scanner) stop(err *Error) {
	s.done = true
	if err != nil {
		s.endRows()
		s.out.fail(err, Other)
	} else if s.src.failed() {
		s.readErr = s.src.err
	}
}

func (s *Scanner) finish() {
	s.stop(nil)
	if s.readErr != nil {
		return
	}
	s.endRows()
	s.endLabels()
	s.table.pause()
	s.out.finish()
	if s.isEmbedded() {
		return
	}
	s.out.checkCount()
	side := s.values.side
	switch whole := OnLine(0); {
	case s.out.total > 0:
	case s.sawText:
		s.out.fail(whole.Errorf("no puzzle: found neither %d cells on a line nor %[2]d rows of %[2]d", side*side, side), Other)
	case s.line.Start.Line > 0:
		s.out.fail(whole.Errorf("no puzzle: the input has only comments and blank lines"), Other)
	default:
		s.out.fail(whole.Errorf("no puzzle: the input is empty"), Other)
	}
}

// nextLine reads a line into s.line, and reports whether reading can go on.
func (s *Scanner) nextLine() bool {
	at := s.src.position()
	raw := s.src.readLine()
	if s.src.failed() && s.src.lines < at.Line {
		s.stop(nil)
		return false
	}
	s.line.set(raw, at)
	if err := notText(&s.line); err != nil && !s.isEmbedded() {
		s.stop(err)
	} else if len(raw) > maxLength {
		s.stop(tooLong(at.Line, "the line"))
	}
	return !s.done
}
