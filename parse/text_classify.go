package parse

import (
	"bytes"
	"regexp"
)

// A lineKind is what a line is that has no unbroken one-line puzzle.
type lineKind int

const (
	proseLine  lineKind = iota // a title, a count or any other text
	gapLine                    // blank, or a rule
	rowLine                    // good or bad
	spreadLine                 // a whole puzzle with its cells or rows set apart
)

var (
	ruleChars = charsOf(" \t-=+*_|:.,;~'`\"#!^/\\>")

	// numericNote matches titles that have only the characters of cells: a
	// number, a date, a time, or a picture's size, or a number between dashes or stars.
	numericNote = regexp.MustCompile(`^(\d+x\d+(:\d+)?( \w+)?|[-*=_]+ *\d+ *[-*=_]+|\d{1,6}([.,]\d{0,3})?|0\.\d+|(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d\d(\d\d)?|20\d\d[01]\d[0-3]\d)?[ T]?(\d\d?:\d\d(:\d\d)?)?)[,;\t]*$`)

	// hashData matches lines that only look like comments: an id such as "#12"
	// before a puzzle, or a spreadsheet's error in the first field.
	hashData = regexp.MustCompile(`^#(\d{1,9}[.:)]?[ \t,;]+[^ ]{81}|(N/A|NV|[^ a-z]{3,12}[!?])([,;\t]|$))`)
)

func isComment(text []byte) bool {
	return len(text) > 0 && (text[0] == '#' && !hashData.Match(text) || text[0] == '%' || bytes.HasPrefix(text, []byte("//")))
}

// classify tells what the trimmed text is, given the row that it would make.
// Within a grid a scrap of cells is a bad row; between grids it is a note.
func classify(r *row, text []byte, withinGrid bool) lineKind {
	isRule := count(text, func(char byte) bool { return ruleChars[char] }) == len(text)
	switch {
	case isRule && (r.clues > 0 || r.width == 0 || bytes.ContainsAny(text, "+=") && r.blanks != blankDot):
		return gapLine
	case r.isSpread():
		return spreadLine
	case r.strays > 0:
		if isDamagedRow(r) {
			return rowLine
		}
		return proseLine
	case r.clues == 0 && r.blanks&ruleBlanks != 0:
		// Only nine dashes, or nine empty fields, may be a row.
		if r.mayFit() && (r.width == 9 && r.blanks&(r.blanks-1) == 0 || r.blanks&blankNothing != 0) {
			return rowLine
		}
		return gapLine
	case r.width == 9 && !r.uneven, withinGrid && r.width > 0:
		return rowLine
	case r.clues == 0 && r.blanks == blankDot && (r.width < 7 || r.width > 10):
		return gapLine
	case r.width < 4, numericNote.Match(text) && r.width < 9, numericNote.Match(text) && r.style.delimiter == 0:
		return proseLine
	}
	return rowLine
}

// isDamagedRow reports whether a row with stray characters is a row all the same.
func isDamagedRow(r *row) bool {
	good := 0
	for _, c := range r.cells {
		if c.kind != junk && !c.isNothing() {
			good++
		}
	}
	if r.uneven || r.width < 8 {
		return false
	}
	return r.strays <= 2 && good > r.strays || r.width == 9 && r.hasLetterForBlank() || r.style.spaced && r.width >= 16 && good >= r.strays
}

// signatures are the first bytes of files that are mistaken for puzzle text.
var signatures = [...]struct{ prefix, cause string }{
	{"\x1f\x8b", "binary data (gzip), not text; unpack it first"},
	{"PK\x03\x04", "binary data (a zip archive, or a spreadsheet), not text; unpack it, or save it as CSV"},
	{"\xd0\xcf\x11\xe0", "binary data (an Office file), not text; save it as CSV"},
	{"\x89PNG", "binary data (a PNG picture), not text"},
	{"\xff\xd8\xff", "binary data (a JPEG picture), not text"},
	{"%PDF-", "binary data (PDF), not text"},
	{"version https://git-lfs.", "no puzzle: this is a Git LFS pointer, not the data; run git lfs pull"},
}

// notText says why a line shows that its file has no text to read, or is nil.
func notText(l *textLine) *Error {
	if l.line == 1 {
		for _, signature := range signatures {
			if bytes.HasPrefix(l.raw, []byte(signature.prefix)) {
				return errorAt(1, 0, "%s", signature.cause)
			}
		}
	}
	switch {
	case !l.binary:
		return nil
	case 2*bytes.Count(l.raw, []byte{0})+1 >= len(l.raw): // ASCII has a zero in every other byte
		return errorAt(l.line, 0, "binary data, or UTF-16 without a byte-order mark; save it as UTF-8")
	}
	return errorAt(l.line, 0, "binary data, not text")
}
