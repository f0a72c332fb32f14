package classic

import (
	"bytes"
	"regexp"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

const (
	widestRow    = 16     // fields in a row of nine cells, with labels and gaps
	widestSpread = 2 * 81 // cells that are kept of any line
)

// A row is a line seen as cells. It may have too many or too few.
type row struct {
	line   int
	cells  []rowCell // at most widestSpread
	width  int
	style  rowStyle
	format scan.Format // of a grid of such rows
	blanks blankSet    // that it uses
	clues  int         // cells that are not empty
	strays int         // cells with a character that no cell has
	note   string      // the text after its cells
	uneven bool        // its cells come in groups of unequal size

	// Set by the block that it joins.
	gap   int       // blank lines, rules and comments just above it
	title keys.Role // of the title above it
}

type rowCell struct {
	cell
	column int
	text   string // as it was written, unless it is plain
}

// isSpread reports whether the line is meant as a whole puzzle.
func (r *row) isSpread() bool {
	return r.width >= shortestMiss && (r.strays <= 2 && (r.clues > r.strays || r.blanks&ruleBlanks == 0) || r.hasLetterForBlank())
}

// hasLetterForBlank reports whether the row has digits, and one letter in all
// other places, such as "o".
func (r *row) hasLetterForBlank() bool {
	letter := ""
	for _, c := range r.cells {
		if c.kind == given {
			continue
		}
		if len(c.text) != 1 || !ascii.IsLetter(c.text[0]) || letter != "" && c.text != letter {
			return false
		}
		letter = c.text
	}
	return letter != "" && r.strays < r.width
}

// mayFit reports whether the row has nine cells, or may have once the grid's
// labels and margins are known.
func (r *row) mayFit() bool {
	return !r.uneven && 9 <= r.width && (r.width <= 11 || r.width <= widestRow && r.blanks&blankNothing != 0)
}

// endsInDelimiters reports whether n written cells are all that the row has.
func (r *row) endsInDelimiters(n int) bool {
	for i, c := range r.cells {
		if c.isNothing() != (i >= n) {
			return false
		}
	}
	return n <= r.width && r.width == len(r.cells)
}

// mayBeRule reports whether the row is as likely a rule or a separator as empty.
func (r *row) mayBeRule() bool { return r.clues == 0 && r.blanks&^ruleBlanks == 0 }

// mayBeHeader reports whether the row counts up from 0 or 1, as column labels do.
func (r *row) mayBeHeader() bool {
	var digits []byte
	for _, c := range r.cells {
		switch {
		case c.kind == given || c.blank == blankZero:
			digits = append(digits, '0'+c.digit)
			if digits[0] > '1' {
				return false
			}
		case !c.isNothing():
			return false
		}
	}
	return isCountingUp(digits)
}

// A rowSplitter turns lines into rows.
type rowSplitter struct {
	fields []scan.Span
	row    row
}

// codeChars show that a row comes from source code.
var codeChars = ascii.SetOf(`,[{("'`)

// label matches the name of a row, such as "C" or "r3".
var label = regexp.MustCompile(`^([A-Ka-k]|[Rr](ow)?\d)$`)

// split returns the row that l would be. It is valid until the next call.
func (s *rowSplitter) split(l *scan.Line) *row {
	r := s.splitSpan(l, rowSpan(l.Text))
	// A whole puzzle may have a name of any kind before it.
	if r.width > 81 || r.width >= 9 && r.strays > 0 && len(l.Text) > 81 {
		if name := bytes.IndexAny(l.Text[:81], ":="); name >= 0 {
			r = s.splitSpan(l, scan.Span{Start: name + 1, End: len(l.Text)})
			if !r.isSpread() {
				r = s.splitSpan(l, rowSpan(l.Text))
			}
		}
	}
	return r
}

func (s *rowSplitter) splitSpan(l *scan.Line, within scan.Span) *row {
	fields, style, one := splitFields(s.fields[:0], l.Text, within)
	s.fields = fields
	r := &s.row
	*r = row{line: l.Start.Line, cells: r.cells[:0], style: style}

	fields, r.note = withoutNotes(l, fields)
	if cells, ok := readMarkRow(l, fields); ok {
		for i, c := range cells {
			r.add(l, fields[i], c)
		}
		return r
	}
	runs, uneven := grouping(l, fields)
	// Between delimiters, only a whole puzzle comes in runs: its rows or their thirds.
	if wholePuzzle := !uneven && (len(fields) == 9 || len(fields) == 27); one && !wholePuzzle {
		runs, uneven = false, false
	}
	r.uneven, r.style.spaced = uneven, !runs
	for _, field := range fields {
		if !runs {
			r.add(l, field, readCell(l.At(field)))
			continue
		}
		for i := field.Start; i < field.End; i++ {
			r.add(l, scan.Span{Start: i, End: i + 1}, charCell(l.Text[i]))
		}
	}
	if l.IsASCII() && style.delimiter == 0 && !codeChars.AnyIn(l.Text) {
		r.format = r.writtenAs(len(fields))
	}
	return r
}

// writtenAs returns the format whose rows look like this plain one.
func (r *row) writtenAs(fields int) scan.Format {
	switch {
	case r.style.bars == 0 && fields == 1:
		return scan.Block
	case r.style.bars == 0 && r.style.spaced && r.blanks&^blankQuestion == 0:
		return scan.HDU
	case r.style.bars == 4 && r.style.spaced:
		return scan.Box
	}
	return scan.Other
}

func (r *row) add(l *scan.Line, at scan.Span, c cell) {
	r.width++
	r.blanks |= c.blank
	if c.kind != empty {
		r.clues++
	}
	if c.kind == junk && ascii.Count(l.At(at), isCell) < at.Len() {
		r.strays++
	}
	if len(r.cells) < widestSpread {
		kept := rowCell{cell: c, column: l.PositionOf(at.Start).Column}
		if !c.isPlain() {
			written := l.Written(at)
			kept.text = string(written[:min(len(written), scan.LongestQuote+1)])
		}
		r.cells = append(r.cells, kept)
	}
}

// withoutNotes drops a label before nine cells, and a label or words after them.
func withoutNotes(l *scan.Line, fields []scan.Span) (cells []scan.Span, note string) {
	isLabel := func(f scan.Span) bool { return f.Len() > 0 && ascii.IsLetter(l.Text[f.Start]) && label.Match(l.At(f)) }
	isWhole := func(fields []scan.Span) bool {
		cells := 0
		for _, f := range fields {
			cells += max(f.Len(), 1)
		}
		return len(fields) >= 9 || cells == 9 && len(fields) <= 3
	}
	if len(fields) > 0 && isLabel(fields[0]) && (len(fields) > 9 || isWhole(fields[1:])) {
		fields = fields[1:]
	}
	for i, f := range fields {
		if f.Len() > 1 && isWord(l.At(f)) || i == len(fields)-1 && isLabel(f) {
			if isWhole(fields[:i]) {
				return fields[:i], string(l.Text[f.Start:fields[len(fields)-1].End])
			}
			break
		}
	}
	return fields, ""
}

// isWord reports whether two characters or more are a note, such as "easy" or "ED=7.2".
func isWord(token []byte) bool {
	return (isPhrase(token) || ascii.Count(token, isCell) < len(token) && ascii.Count(token, ascii.IsDigit) == 0) &&
		readCell(token).kind == junk
}

// grouping reports whether the fields are runs of cells, such as "53. .7. ...",
// and not a cell each, such as "5 3 10" or the pencil marks "5 3 124".
func grouping(l *scan.Line, fields []scan.Span) (runs, uneven bool) {
	if len(fields) == 0 {
		return false, false
	}
	size := fields[len(fields)/2].Len()
	total, odd, cells := 0, 0, 0
	for _, f := range fields {
		total += f.Len()
		if f.Len() != size {
			odd++
		}
		if len(fields) >= 9 && readCell(l.At(f)).kind != junk {
			cells++
		}
	}
	switch {
	case odd == 0 && total == 81 && (size == 9 || size == 3):
		return true, false // a whole puzzle's rows, or their thirds
	case len(fields) >= 5:
		runs = size >= 3 && cells*2 < len(fields)
		return runs, runs && odd > 0
	case odd == 1 && total == 10 && fields[0].Len() == 1:
		return true, false // a row's number, then its cells
	}
	return size > 1 || odd > 0, odd > 0
}

func (r *row) mayHaveSpacesAsBlanks() bool {
	return r.width < 9 && r.blanks == 0 && r.style.delimiter == 0 && r.format != scan.Block && r.style.bars == 0
}

// fault says why the row is not one of nine cells.
func (r *row) fault() *scan.Error {
	switch {
	case r.mayHaveSpacesAsBlanks():
		const advice = "spaces as blanks are ambiguous without a frame, so write a dot for each"
		return scan.OnLine(r.line).Errorf("row has %s, not 9; "+advice, scan.Plural(r.width, "cell"))
	case r.width == 9:
		return scan.OnLine(r.line).Errorf("row has its cells in groups of unequal size")
	}
	return scan.WrongWidth(scan.OnLine(r.line), r.width, 9)
}
