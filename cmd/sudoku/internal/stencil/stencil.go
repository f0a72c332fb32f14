// Package stencil lets package parse read a shape that is drawn with #, *, X or o on
// dots. To parse itself, # starts a comment, and * and X are empty cells.
package stencil

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	marks   = "#*XxOo"
	digits  = "0123456789"
	spacing = " \t\r\n,;|+-" // between cells, and in frames
	side    = 9
)

// oneLine matches a whole shape on one line, where other fields may stand beside it.
var oneLine = regexp.MustCompile(`[.` + marks + `]{75,}`)

// WithDigits returns the text of r with the digit 1 for each mark of a shape. Lines
// keep their numbers. Comments stay, and so do puzzles with * or X for an empty cell:
// what shows a shape is a row that has marks and dots, and no digit.
func WithDigits(r io.Reader) io.Reader {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Split(splitLines)
	return &reader{lines: lines}
}

// splitLines keeps each line's end, and cuts a line that is too long for a row.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	if end == 0 && (atEOF || len(data) > bufio.MaxScanTokenSize/2) {
		end = len(data)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

type reader struct {
	lines *bufio.Scanner
	ready bytes.Buffer

	// A row of marks alone could be a comment, so rows wait for the rest of their grid.
	held  strings.Builder
	rows  int
	drawn bool // one of them shows a shape
}

func (r *reader) Read(p []byte) (int, error) {
	for r.ready.Len() == 0 && r.lines.Scan() {
		r.add(r.lines.Text())
	}
	if r.ready.Len() == 0 {
		r.release()
	}
	if err := r.lines.Err(); err != nil && r.ready.Len() == 0 {
		return 0, err
	}
	return r.ready.Read(p)
}

func (r *reader) add(line string) {
	cells := replace(line, spacing, -1)
	onlyCells := strings.Trim(cells, "."+marks+digits) == ""
	// A drawn row of nearly nine cells is passed on as digits, for parse to name its fault.
	drawn := onlyCells && isDrawn(cells) && len(cells) >= side-2 && len(cells) <= side+2
	switch {
	case drawn || onlyCells && len(cells) == side:
		r.held.WriteString(line)
		r.drawn = r.drawn || drawn
		if r.rows++; r.rows == side {
			r.release()
		}
	case cells == "" && r.rows > 0 && r.held.Len() < bufio.MaxScanTokenSize:
		r.held.WriteString(line) // between bands
	default:
		r.release()
		r.ready.WriteString(oneLine.ReplaceAllStringFunc(line, func(cells string) string { return filled(cells, isDrawn(cells)) }))
	}
}

func (r *reader) release() {
	r.ready.WriteString(filled(r.held.String(), r.drawn))
	r.held.Reset()
	r.rows, r.drawn = 0, false
}

func isDrawn(cells string) bool {
	return strings.ContainsAny(cells, marks) && strings.Contains(cells, ".") && !strings.ContainsAny(cells, digits)
}

func filled(text string, drawn bool) string {
	if drawn {
		return replace(text, marks, '1')
	}
	return text
}

// replace drops the characters if by is negative.
func replace(text, characters string, by rune) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return by
		}
		return r
	}, text)
}
