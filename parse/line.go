package parse

import (
	"bytes"
	"regexp"
	"strconv"
)

const (
	shortestValue = len("8E+78")
	shortestRun   = 21 // cells in a run that is more than a row or an id
	fewestClues   = 17 // of any puzzle with one solution
	shortestMiss  = 60 // cells in a run that can only be meant as a puzzle
)

var (
	// tokenEnds may stand between a one-line puzzle and what is beside it.
	tokenEnds = charsOf(" \t,;:|=\"'`()[]{}<>&/\\#!")

	// scientific matches what a spreadsheet makes of a number with about 81 digits.
	scientific = regexp.MustCompile(`^(\d+[eE]\+|\d\.\d+[eE]\+?)[6-8]\d$`)
)

// A lineScanner finds the puzzles that stand on one line, or in one value.
type lineScanner struct {
	blanks blankSet // of the last puzzle
	finds  []find
	rows   rowSplitter
	value  textLine
}

// passPlain notes a puzzle of digits and dots that was read without the scanner.
func (s *lineScanner) passPlain() { s.blanks = 0 }

// scan returns the unbroken runs of cells in l, which are valid until the next
// call. A '#' after the first begins a comment.
func (s *lineScanner) scan(l *textLine) []find {
	s.finds = s.finds[:0]
	if f, ok := readNamedText(l); ok {
		s.finds = append(s.finds, f)
		return s.finds
	}
	for start := 0; start < len(l.text); {
		end := start + tokenEnds.index(l.text[start:])
		if end-start >= shortestValue {
			if f, ok := s.readRun(l, span{start, end}); ok {
				f.line, f.format = l.line, Line
				s.finds = append(s.finds, f)
			}
		}
		if end < len(l.text) && l.text[end] == '#' && len(s.finds) > 0 {
			if len(s.finds) == 1 && string(trimSpace(l.text[end:])) == puzzleMark {
				s.finds[0].role = rolePuzzle
			}
			break
		}
		start = end + 1
	}
	return s.finds
}

// readRun reports whether a token is meant as a puzzle, and reads it if so.
func (s *lineScanner) readRun(l *textLine, at span) (f find, ok bool) {
	token := l.at(at)
	if len(token) == len(f.grid) && decodePlain(&f.grid, (*[81]byte)(token)) {
		s.blanks = 0
		return f, true
	}
	where := position{l.line, l.columnOf(at.start)}
	if (token[len(token)-3]|0x20 == 'e' || token[len(token)-3] == '+') && scientific.Match(token) {
		err := errorAt(where.line, where.column, "a spreadsheet rounded the puzzle to %s, a number in E notation; save the column as text", quote(l.written(at)))
		return find{err: err, vague: true}, true
	}
	if len(token) < shortestRun {
		return f, false
	}
	if marks, ok := readMarkLine(token); ok {
		f.takeMarks(&marks, where)
		f.role = roleAside
		return f, true
	}
	if isJigsaw(token) {
		return refuseJigsaw(where, string(token)), true
	}
	return s.readCells(l, at)
}

// A run is the tally of a token's characters.
type run struct {
	cells, clues, strays int // cells counts the strays too
	letters              int // among the strays
	blanks               blankSet
	firstStray           span
	firstStrayCell       int
}

func (s *lineScanner) readCells(l *textLine, at span) (f find, ok bool) {
	var r run
	for i := at.start; i < at.end; i++ {
		c := charCell(l.text[i])
		if l.text[i] == '+' && i+1 < at.end && isClue(l.text[i+1]) { // HoDoKu's mark of a placed digit
			c, i = cell{kind: placed}, i+1
		}
		switch c.kind {
		case junk:
			if isLetter(l.text[i]) {
				r.letters++
			}
			if r.strays++; r.strays == 1 {
				r.firstStray, r.firstStrayCell = span{i, i + 1}, r.cells
			}
		case given, placed:
			r.clues++
		}
		if r.blanks |= c.blank; r.cells < len(f.grid) {
			f.grid[r.cells] = c.digit
		}
		r.cells++
	}
	if r.clues == 0 && r.blanks&ruleBlanks != 0 && (r.blanks != s.blanks || r.cells != len(f.grid) || r.strays > 0) {
		return f, false // a rule
	}
	if r.cells == len(f.grid) && r.strays == 0 && !isDecimal(l.at(at)) {
		s.blanks = r.blanks
		return f, true
	}
	return r.nearMiss(l, at)
}

// isDecimal reports whether token is a number that a program wrote with ".0".
func isDecimal(token []byte) bool {
	whole, ok := bytes.CutSuffix(token, []byte(".0"))
	return ok && isNumber(whole)
}

// nearMiss reports whether a run that is no puzzle is meant as one, and why it
// is none.
func (r *run) nearMiss(l *textLine, at span) (f find, ok bool) {
	long, mostlyCells := r.cells >= shortestMiss, r.strays*10 <= r.cells
	rightSize := r.cells == len(f.grid) || r.cells == 144 || r.cells == 256 || r.cells == 625
	switch {
	case long && mostlyCells:
		f.vague = r.blanks == 0 // a damaged solution does not spoil its puzzle
	case r.strays == 0 && r.clues > 0, r.firstStrayCell >= len(f.grid), r.letters == 0 && r.clues >= fewestClues, rightSize && r.strays*5 <= r.cells*4:
		f.vague = true
	default:
		return f, false
	}
	token, column := l.at(at), l.columnOf(at.start)
	switch f.source = string(l.written(at)); {
	case isDecimal(token):
		f.err = errorAt(l.line, column, "the puzzle was saved as a decimal number; save the column as text")
	case r.strays > 0 && (r.cells == len(f.grid) || !rightSize):
		where := position{l.line, l.columnOf(r.firstStray.start)}
		f.err = badCell(where, "cell "+strconv.Itoa(r.firstStrayCell+1), l.written(r.firstStray))
	case r.cells < len(f.grid) && long && r.blanks == blankZero && token[0] != '0':
		f.err = errorAt(l.line, column, "puzzle has %d cells, not 81; a spreadsheet may have dropped its leading zeros", r.cells)
	default:
		f.err = wrongSize(position{l.line, column}, r.cells)
	}
	return f, true
}

// scanSpread returns the puzzle in a row that is far too wide for a grid: one
// whose cells or rows are set apart. A second grid may follow, as its solution.
func (s *lineScanner) scanSpread(wide *row) []find {
	s.finds = s.finds[:0]
	f := find{line: wide.line, format: Line, blanks: wide.blanks}
	if wide.style.delimiter != 0 {
		f.format = CSV
	}
	if wide.endsInDelimiters(len(f.grid)) {
		wide.width, wide.cells = len(f.grid), wide.cells[:len(f.grid)]
	}
	if wide.uneven || wide.width != len(f.grid) && wide.width != 2*len(f.grid) {
		f.err = wrongSize(position{line: wide.line}, wide.width)
		if wide.width == len(f.grid) {
			f.err = errorAt(wide.line, 0, "the puzzle's rows are of unequal length")
		}
		return append(s.finds, f)
	}
	for i, c := range wide.cells {
		if f.grid[i%81] = c.digit; !c.isPlain() {
			f.err = badCell(position{wide.line, c.column}, "cell "+strconv.Itoa(i+1), []byte(c.text))
			return append(s.finds[:0], f)
		}
		if i%81 == 80 {
			s.finds = append(s.finds, f)
		}
	}
	if len(s.finds) == 2 && !answers(&s.finds[1].grid, &s.finds[0].grid) {
		f.err = wrongSize(position{line: wide.line}, wide.width)
		return append(s.finds[:0], f)
	}
	return s.finds
}

// scanValue returns the puzzles in a CSV field, a string or an XML value. Its
// ends are known, so spaces can be blanks, and dashes are no rule.
func (s *lineScanner) scanValue(value []byte, at position) []find {
	if len(value) < shortestValue {
		return nil
	}
	if f := (find{line: at.line}); len(value) == len(f.grid) && decodePlain(&f.grid, (*[81]byte)(value)) {
		s.finds = append(s.finds[:0], f)
		return s.finds
	}
	l := &s.value
	l.set(bytes.Trim(value, "\r\n"), at)
	if indexLineEnd(bytes.TrimSpace(value)) >= 0 {
		if f, ok := readNamedText(l); ok {
			return append(s.finds[:0], f)
		}
		return s.scanLines(value, at)
	}
	if f := (find{line: at.line}); len(l.text) == len(f.grid) && fillsWithSpaces(f.grid[:], l.text) {
		return append(s.finds[:0], f)
	}
	if finds := s.scan(l); len(finds) > 0 || len(l.text) < shortestMiss {
		return finds
	}
	if wide := s.rows.split(l); wide.isSpread() {
		return s.scanSpread(wide)
	}
	return nil
}

// fillsWithSpaces reads cells whose only blank is a space, or that are all blank.
func fillsWithSpaces(cells, text []byte) bool {
	clues := count(text, isClue)
	if clues+bytes.Count(text, []byte(" ")) != len(text) && (clues > 0 || count(text, isCell) != len(text)) {
		return false
	}
	for i, char := range text {
		cells[i] = charCell(char).digit
	}
	return len(trimSpace(text)) > 0 || len(text) == 9
}

// scanLines reads a value of several lines as a text of its own.
func (s *lineScanner) scanLines(value []byte, at position) []find {
	s.finds = s.finds[:0]
	if len(value) < shortestMiss {
		return nil
	}
	inner := newTextReader(sourceOf(value))
	inner.embedded = true
	for f := inner.next(); f != nil; f = inner.next() {
		if f.line, f.role, f.vague = at.line, unnamed, true; f.err != nil {
			f.err.Line, f.err.Column = at.line, at.column
		}
		s.finds = append(s.finds, *f)
	}
	return s.finds
}

// addValue adds the puzzles of a named value to a record.
func (s *lineScanner) addValue(to *record, value []byte, at position, as role, format Format, out *results) {
	finds := s.scanValue(value, at)
	for _, f := range finds {
		f.role, f.format, f.vague = as, format, f.vague && as != rolePuzzle
		to.add(f, out)
	}
	if len(finds) == 0 && as == rolePuzzle {
		to.missPuzzle(value, at)
	}
}
