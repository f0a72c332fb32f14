package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/parse"
	"golang.org/x/text/unicode/norm"
)

// maxLine bounds the bytes of a line, and of a JSON value among bare grids.
const maxLine = 16 << 20

// A sizedReader takes the place of a parse.Reader where bare grids are not 9x9.
type sizedReader struct {
	bareReader
	lines *bufio.Scanner
	line  int
	found bool // a puzzle, good or bad
	done  bool
}

func newSizedReader(in io.Reader, size int) *sizedReader {
	s := &sizedReader{bareReader: bareReader{size: size}, lines: bufio.NewScanner(in)}
	s.lines.Buffer(nil, maxLine)
	s.lines.Split(anyLineEnd())
	return s
}

// anyLineEnd splits at LF, CRLF or CR, without waiting to see what follows a CR.
func anyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if afterCR && len(data) > 0 && data[0] == '\n' {
			advance, data = 1, data[1:]
		}
		if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
			afterCR = data[end] == '\r'
			return advance + end + 1, data[:end], nil
		}
		if atEOF && len(data) > 0 {
			return advance + len(data), data, nil
		}
		return 0, nil, nil
	}
}

// results yields what is left of the input.
func (s *sizedReader) results(yield func(result) bool) {
	for len(s.out) > 0 || !s.done {
		if len(s.out) == 0 {
			s.step()
			continue
		}
		next := s.out[0]
		if s.out, s.found = s.out[1:], true; !yield(next) {
			return
		}
	}
}

func (s *sizedReader) scan() (text string, ok bool) {
	if !s.lines.Scan() {
		return "", false
	}
	s.line++
	return s.lines.Text(), true
}

var (
	opensObject = regexp.MustCompile(`^[\s\[,]*\{\s*("|$)`)
	comment     = regexp.MustCompile(`^\s*(#|%|//)`)
)

func (s *sizedReader) step() {
	text, ok := s.scan()
	switch {
	case !ok:
		s.finish()
	case opensObject.MatchString(text):
		s.endBlock()
		s.readObjects(text)
	case comment.MatchString(text) || !s.readEmbedded(text) && !s.readDescribed(text, s.line):
		s.readLine(norm.NFKC.String(text), s.line)
	}
}

// readEmbedded reports whether a part of the line is JSON that describes itself.
func (s *sizedReader) readEmbedded(text string) bool {
	if !strings.Contains(text, "{") {
		return false
	}
	results, described := s.askParse(text, s.line-1)
	if described {
		s.endBlock()
		s.out = append(s.out, results...)
	}
	return described
}

// besideGivens matches what may be a jigsaw's givens and its layout, as two words.
var besideGivens = regexp.MustCompile(`([.0-9]{81})[ ,;\t]+(\w{81})`)

// readDescribed reports whether text is in a form that describes itself.
func (s *sizedReader) readDescribed(text string, line int) bool {
	r, err := decode(besideGivens.ReplaceAllString(text, "$1$2"), line)
	if errors.Is(err, errOtherForm) {
		return false
	}
	s.endBlock()
	s.out = append(s.out, result{r, line, err})
	return true
}

// jsonString matches a string, so that the braces in it are not counted.
var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// readObjects hands lines to package parse, up to the one that closes their braces.
func (s *sizedReader) readObjects(text string) {
	var all strings.Builder
	before := s.line - 1
	for depth, more := 0, true; more; text, more = s.scan() {
		all.WriteString(text + "\n")
		bare := jsonString.ReplaceAllString(text, "")
		if depth += strings.Count(bare, "{") - strings.Count(bare, "}"); depth <= 0 || all.Len() > maxLine {
			break
		}
	}
	list := "[" + strings.Trim(all.String(), " \t\n,[]") + "\n]" // they may be a part of one
	// Package parse refuses a bare grid of this size, in a record such as {"puzzle":"..."}.
	if results, described := s.askParse(list, before); described || !s.readValue([]byte(list), before+1, 0) {
		s.out = append(s.out, results...)
	}
}

// askParse returns what package parse finds in text, which comes after some lines,
// and whether any of that describes itself.
func (s *sizedReader) askParse(text string, before int) (results []result, described bool) {
	classic := parse.NewReader(strings.NewReader(text))
	for _, err := range classic.All() {
		if next, ok := reread(classic, err, before); ok {
			results, described = append(results, next), true
		} else if fault := (*parse.Error)(nil); !errors.As(err, &fault) {
			results = append(results, failure(before+classic.Line(), wrongCount(classicCells, s.size*s.size, s.size)))
		} else if fault.Line > 0 {
			results = append(results, failure(before+fault.Line, fault.Err))
		}
	}
	return results, described
}

func (s *sizedReader) finish() {
	s.done = true
	switch err := s.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		s.fail(s.line+1, fmt.Errorf("the line is longer than the limit of %d bytes", maxLine))
	case err != nil:
		s.out = append(s.out, result{line: s.line, err: err})
	default:
		if s.endBlock(); !s.found && len(s.out) == 0 {
			s.fail(0, fmt.Errorf("no puzzle: found neither %d cells on a line nor %[2]d rows of %[2]d", s.size*s.size, s.size))
		}
	}
}
