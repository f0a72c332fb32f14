package parse

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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

// A span is a part of a textLine's text.
type span struct{ start, end int }

func (s span) len() int { return s.end - s.start }

// A textLine is a line, or a value from within one, folded so that the readers
// need only know ASCII. It keeps what an error message needs of the original.
type textLine struct {
	position          // of its first character
	text     []byte   // folded
	raw      []byte   // as it came
	origins  []origin // for each byte of text and its end; empty if text is raw
	folded   []byte   // memory for text
	binary   bool     // it has a control character that no text file has
}

// An origin is a place in a raw line, from 0.
type origin struct{ offset, column int32 }

func (l *textLine) set(raw []byte, at position) {
	l.position, l.raw, l.text, l.origins, l.binary = at, raw, raw, l.origins[:0], false
	for _, b := range raw {
		if b-' ' > '~'-' ' && b != '\t' {
			l.fold()
			return
		}
	}
}

func (l *textLine) fold() {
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
	l.text, l.origins = l.folded, append(l.origins, origin{int32(len(l.raw)), column})
}

func (l *textLine) isASCII() bool { return len(l.origins) == 0 }

func (l *textLine) at(s span) []byte { return l.text[s.start:s.end] }

// columnOf returns the column, in the input, of an index into text.
func (l *textLine) columnOf(index int) int {
	if l.isASCII() {
		return l.column + index
	}
	return l.column + int(l.origins[index].column)
}

// written returns a span as the user wrote it.
func (l *textLine) written(s span) []byte {
	if !l.isASCII() {
		s = span{int(l.origins[s.start].offset), int(l.origins[s.end].offset)}
	}
	return l.raw[s.start:s.end]
}

// longestQuote is how many bytes of the input a message shows.
const longestQuote = 24

func quote(text []byte) string {
	if len(text) > longestQuote {
		return strconv.Quote(strings.ToValidUTF8(string(text[:longestQuote]), "")) + "..."
	}
	if isNumber(text) {
		return string(text)
	}
	return strconv.Quote(string(text))
}
