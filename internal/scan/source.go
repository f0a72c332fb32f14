package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits, far above real files. Beyond them reading stops.
const (
	maxLength = 1 << 20  // bytes in a line, a CSV record, a string or an XML token
	maxObject = 16 << 20 // bytes in a JSON object that has a signature
	maxKeys   = 1000     // of such an object
	maxDepth  = 64       // lists, objects or elements within each other
)

func tooLong(line int, what string) *Error {
	return OnLine(line).Errorf("%s is longer than the limit of %d bytes", what, maxLength)
}

func tooDeep(at Position) *Error {
	return at.Errorf("nesting is deeper than the limit of %d levels", maxDepth)
}

// A source hands out text by lines or by characters. A line ends with LF, CRLF
// or CR. Unlike a bufio.Reader, it can show what has arrived of a line without
// waiting for the rest, and can keep text that has been passed.
type source struct {
	in      io.Reader
	arrived *bufio.Reader // below in
	err     error         // of in, once it has no more

	store   []byte // ends with unread
	unread  []byte
	dropped int64 // bytes before store
	kept    int64 // the offset from which store keeps the text, or notKept

	lines   int  // line ends passed
	columns int  // characters passed since the last of them
	afterCR bool // an LF that comes next belongs to the last line end
}

const notKept = -1

func newSource(in io.Reader, buffer int) *source {
	arrived := bufio.NewReaderSize(in, buffer)
	return &source{in: transform.NewReader(arrived, unicode.BOMOverride(transform.Nop)), arrived: arrived, kept: notKept}
}

func sourceOf(text []byte) *source {
	return &source{store: text, unread: text, err: io.EOF, kept: notKept}
}

func (s *source) position() Position { return Position{s.lines + 1, s.columns + 1} }

// offset counts the bytes that have been passed.
func (s *source) offset() int64 { return s.dropped + int64(len(s.store)-len(s.unread)) }

// between returns the text from one offset to another, if it has been kept.
func (s *source) between(start, end int64) (text []byte, ok bool) {
	if s.kept == notKept || start < s.kept {
		return nil, false
	}
	return s.store[start-s.dropped : end-s.dropped], true
}

// failed reports whether the input broke off, so that its last line may be cut.
func (s *source) failed() bool { return s.err != nil && !errors.Is(s.err, io.EOF) }

// lastArrived returns the text that is at hand, if that is less than a whole line and more may come.
func (s *source) lastArrived() (text []byte, ok bool) {
	if s.err != nil || s.arrived.Buffered() > 0 {
		return nil, false
	}
	text = bytes.TrimLeft(s.unread, "\r\n")
	return text, indexLineEnd(text) < 0
}

// fill waits for more text, and reports whether any came.
func (s *source) fill() bool {
	const chunk = 4096
	for s.err == nil {
		unread := len(s.unread)
		if cap(s.store)-len(s.store) < chunk {
			start := s.offset()
			if s.kept != notKept {
				start = s.kept
			}
			needed := s.store[start-s.dropped:]
			s.store, s.dropped = append(slices.Grow(s.store[:0], 2*len(needed)+chunk), needed...), start
		}
		var n int
		n, s.err = s.in.Read(s.store[len(s.store):cap(s.store)])
		s.store = s.store[:len(s.store)+n]
		s.unread = s.store[len(s.store)-unread-n:]
		if n > 0 {
			return true
		}
	}
	return false
}

// more waits for a byte, and reports whether there is one.
func (s *source) more() bool {
	for len(s.unread) > 0 || s.fill() {
		isLineEnd := s.afterCR && s.unread[0] == '\n'
		s.afterCR = false
		if !isLineEnd {
			return true
		}
		s.unread = s.unread[1:]
	}
	return false
}

// head returns what has arrived of the current line, up to limit bytes, and
// whether that is all of it.
func (s *source) head(limit int) (text []byte, whole bool) {
	text = s.unread[:min(limit, len(s.unread))]
	if end := indexLineEnd(text); end >= 0 {
		return text[:end], true
	}
	return text, s.err != nil && len(text) == len(s.unread)
}

// readLine returns the rest of the line, which is valid until the next call. Of
// a line that is too long it returns just over maxLength bytes.
func (s *source) readLine() []byte {
	for seen := 0; ; {
		if end := indexLineEnd(s.unread[seen:]); end >= 0 {
			line := s.unread[:seen+end]
			s.endLine(len(line))
			return line
		}
		seen = len(s.unread)
		if seen > maxLength || !s.fill() {
			line := s.unread
			s.unread = s.unread[seen:]
			return line
		}
	}
}

// linesAhead yields the lines that come next, without passing them, for as long as
// they are within the limit of one line.
func (s *source) linesAhead(yield func([]byte) bool) {
	for start, seen := 0, 0; s.more() && seen <= maxLength; {
		end := indexLineEnd(s.unread[seen:])
		if end < 0 {
			seen = len(s.unread)
			if s.fill() {
				continue
			}
			if start < seen {
				yield(s.unread[start:])
			}
			return
		}
		end += seen
		isRestOfCRLF := end == start && start > 0 && s.unread[end] == '\n' && s.unread[end-1] == '\r'
		if !isRestOfCRLF && !yield(s.unread[start:end]) {
			return
		}
		start, seen = end+1, end+1
	}
}

func (s *source) skipLines(n int) {
	for ; n > 0 && s.more(); n-- {
		s.readLine()
	}
}

// endLine passes n bytes and the line end after them.
func (s *source) endLine(n int) {
	s.afterCR = s.unread[n] == '\r'
	if s.afterCR && n+1 < len(s.unread) && s.unread[n+1] == '\n' {
		s.afterCR, n = false, n+1
	}
	s.unread = s.unread[n+1:]
	s.lines, s.columns = s.lines+1, 0
}

// skip passes n bytes within the line.
func (s *source) skip(n int) {
	s.columns += utf8.RuneCount(s.unread[:n])
	s.unread = s.unread[n:]
}

// pass passes n bytes, which may be several lines.
func (s *source) pass(n int) {
	for end := s.offset() + int64(n); s.offset() < end; {
		text := s.unread[:end-s.offset()]
		if lineEnd := indexLineEnd(text); lineEnd >= 0 {
			s.endLine(lineEnd)
			s.afterCR = false
		} else {
			s.skip(len(text))
		}
	}
}

const endOfText = -1

// peek returns the next character, '\n' for any line end, and its size.
func (s *source) peek() (char rune, size int) {
	if !s.more() {
		return endOfText, 0
	}
	switch first := s.unread[0]; {
	case first == '\r':
		return '\n', 1
	case first < utf8.RuneSelf:
		return rune(first), 1
	}
	for !utf8.FullRune(s.unread) {
		if !s.fill() {
			break
		}
	}
	return utf8.DecodeRune(s.unread)
}

// readChar passes the character that peek returns.
func (s *source) readChar() rune {
	char, size := s.peek()
	if char == '\n' {
		s.endLine(0)
	} else {
		s.unread, s.columns = s.unread[size:], s.columns+1
	}
	return char
}

// indexLineEnd searches a piece at a time, so that a file with only one kind of
// line end is not searched to its end for the other.
func indexLineEnd(text []byte) int {
	const pieceSize = 256
	for start := 0; start < len(text); start += pieceSize {
		piece := text[start:min(start+pieceSize, len(text))]
		lf := bytes.IndexByte(piece, '\n')
		if lf >= 0 {
			piece = piece[:lf]
		}
		if cr := bytes.IndexByte(piece, '\r'); cr >= 0 {
			return start + cr
		}
		if lf >= 0 {
			return start + lf
		}
	}
	return -1
}
