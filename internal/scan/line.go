package scan

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"golang.org/x/text/width"
)

// foreign stands for a character that means nothing in a grid.
const foreign = "\x80"

// foldChar returns the ASCII that a character outside ASCII means in a grid.
func foldChar(char rune) string {
	switch {
	case char == '…': // a word processor's three dots
		return "..."
	case unicode.IsSpace(char):
		return " "
	case unicode.Is(unicode.Cf, char): // invisible, such as a byte-order mark between joined files
		return ""
	case strings.ContainsRune("·•∙⋅・･□○◦", char):
		return "."
	case strings.ContainsRune("‐‑‒–—−", char):
		return "-"
	case char == '×':
		return "x"
	case strings.ContainsRune("“”„‘’", char):
		return `"`
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖", char):
		return "|"
	case '─' <= char && char <= '╿': // the rest of the box-drawing block
		return "="
	}
	if narrow := width.LookupRune(char).Narrow(); 0 < narrow && narrow < utf8.RuneSelf {
		return string(narrow)
	}
	return foreign
}

// A Span is a part of a Line's Text.
type Span struct{ Start, End int }

// Len returns the number of its bytes.
func (s Span) Len() int { return s.End - s.Start }

// A Line is a line, or a value from within one, folded so that the readers need
// only know ASCII. It keeps what an error message needs of the original.
type Line struct {
	Start Position // of its first character
	Text  []byte   // folded

	raw     []byte   // as it came
	origins []origin // for each byte of Text and its end; empty if Text is raw
	folded  []byte   // memory for Text
	binary  bool     // it has a control character that no text file has
}

// An origin is a place in a raw line, from 0.
type origin struct{ offset, column int32 }

func (l *Line) set(raw []byte, at Position) {
	l.Start, l.raw, l.Text, l.origins, l.binary = at, raw, raw, l.origins[:0], false
	for _, b := range raw {
		if b-' ' > '~'-' ' && b != '\t' {
			l.fold()
			return
		}
	}
}

func (l *Line) fold() {
	const endOfFileMark, escape = 0x1a, 0x1b
	l.folded = l.folded[:0]
	var column int32
	for offset, char := range string(l.raw) {
		switch {
		case char >= utf8.RuneSelf:
			l.folded = append(l.folded, foldChar(char)...)
		case char == '\f' || char == '\v' || char == endOfFileMark:
			l.folded = append(l.folded, ' ')
		default:
			l.binary = l.binary || char < ' ' && char != '\t' && char != escape
			l.folded = append(l.folded, byte(char))
		}
		for len(l.origins) < len(l.folded) {
			l.origins = append(l.origins, origin{int32(offset), column})
		}
		column++
	}
	l.Text, l.origins = l.folded, append(l.origins, origin{int32(len(l.raw)), column})
}

// IsASCII reports whether the line needed no folding.
func (l *Line) IsASCII() bool { return len(l.origins) == 0 }

// At returns a part of Text.
func (l *Line) At(s Span) []byte { return l.Text[s.Start:s.End] }

// PositionOf returns the place, in the input, of an index into Text.
func (l *Line) PositionOf(index int) Position {
	if !l.IsASCII() {
		index = int(l.origins[index].column)
	}
	return Position{l.Start.Line, l.Start.Column + index}
}

// Written returns a span as the user wrote it.
func (l *Line) Written(s Span) []byte {
	if !l.IsASCII() {
		s = Span{int(l.origins[s.Start].offset), int(l.origins[s.End].offset)}
	}
	return l.raw[s.Start:s.End]
}

// LongestQuote is how many bytes of the input a message shows.
const LongestQuote = 24

// Quote returns the start of text for a message.
func Quote(text []byte) string {
	if len(text) > LongestQuote {
		return strconv.Quote(strings.ToValidUTF8(string(text[:LongestQuote]), "")) + "..."
	}
	if ascii.IsNumber(text) {
		return string(text)
	}
	return strconv.Quote(string(text))
}
