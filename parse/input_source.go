package parse

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"
)

// The limits, far above real files. Beyond them reading stops.
const (
	maxLength = 1 << 20  // bytes in a line, a CSV record, a string or an XML token
	maxObject = 16 << 20 // bytes in a JSON object of a named format
	maxDepth  = 64       // lists, objects or elements within each other
)

func tooLong(line int, what string) *Error {
	return errorAt(line, 0, "%s is longer than the limit of %d bytes", what, maxLength)
}

func tooDeep(at position) *Error {
	return errorAt(at.line, at.column, "nesting is deeper than the limit of %d levels", maxDepth)
}

// A position counts lines and characters from 1.
type position struct{ line, column int }

// A source hands out text by lines or by characters. A line ends with LF, CRLF
// or CR. Unlike a bufio.Reader, it can show what has arrived of a line without
// waiting for the rest.
type source struct {
	in      io.Reader
	err     error  // of in, once it has no more
	store   []byte // the memory behind unread
	unread  []byte
	lines   int  // line ends passed
	columns int  // characters passed since the last of them
	afterCR bool // an LF that comes next belongs to the last line end
}

func sourceOf(text []byte) *source { return &source{unread: text, err: io.EOF} }

func (s *source) position() position { return position{s.lines + 1, s.columns + 1} }

// failed reports whether the input broke off, so that its last line may be cut.
func (s *source) failed() bool { return s.err != nil && !errors.Is(s.err, io.EOF) }

// fill waits for more text, and reports whether any came.
func (s *source) fill() bool {
	const chunk = 4096
	for s.err == nil {
		if cap(s.unread)-len(s.unread) < chunk {
			s.store = slices.Grow(s.store[:0], 2*len(s.unread)+chunk)
			s.unread = append(s.store, s.unread...)
		}
		var n int
		n, s.err = s.in.Read(s.unread[len(s.unread):cap(s.unread)])
		if s.unread = s.unread[:len(s.unread)+n]; n > 0 {
			return true
		}
	}
	return false
}

// more waits for a byte, and reports whether there is one.
func (s *source) more() bool {
	for len(s.unread) > 0 || s.fill() {
		isLineEnd := s.afterCR && s.unread[0] == '\n'
		if s.afterCR = false; !isLineEnd {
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
		if seen = len(s.unread); seen > maxLength || !s.fill() {
			line := s.unread
			s.unread = s.unread[seen:]
			return line
		}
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
