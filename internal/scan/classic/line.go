package classic

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

const (
	shortestValue = len("8E+78")
	shortestRun   = 21 // cells in a run that is more than a row or an id
	fewestClues   = 17 // of any puzzle with one solution
	shortestMiss  = 60 // cells in a run that can only be meant as a puzzle
)

var (
	// tokenEnds may stand between a one-line puzzle and what is beside it.
	tokenEnds = ascii.SetOf(" \t,;:|=\"'`()[]{}<>&/\\#!")

	// scientific matches what a spreadsheet makes of a number with about 81 digits.
	scientific = regexp.MustCompile(`^(\d+[eE]\+|\d\.\d+[eE]\+?)[6-8]\d$`)
)

// Runs appends the unbroken runs of cells in l. A '#' after the first begins a comment.
func (r *Reader) Runs(finds []scan.Find, l *scan.Line) []scan.Find {
	first := len(finds)
	for start := 0; start < len(l.Text); {
		end := start + tokenEnds.Index(l.Text[start:])
		if end-start >= shortestValue {
			finds = r.readRun(finds, l, scan.Span{Start: start, End: end})
		}
		if end < len(l.Text) && l.Text[end] == '#' && len(finds) > first {
			break
		}
		start = end + 1
	}
	if len(finds) == first && hasTokenEndAsBlank(l.Text) {
		if f, ok := r.readCells(l, scan.Span{End: len(l.Text)}); ok {
			finds = append(finds, f)
		}
	}
	for i := first; i < len(finds); i++ {
		finds[i].Line, finds[i].Format = l.Start.Line, scan.OneLine
	}
	return finds
}

// hasTokenEndAsBlank reports whether text is a puzzle but for its blank, such as "=" or "#".
func hasTokenEndAsBlank(text []byte) bool {
	if len(text) != 81 {
		return false
	}
	clues := ascii.Count(text, isClue)
	return clues >= fewestClues && clues+max(bytes.Count(text, []byte("=")), bytes.Count(text, []byte("#"))) == len(text)
}

// readRun appends a token's puzzle, if it is meant as one.
func (r *Reader) readRun(finds []scan.Find, l *scan.Line, at scan.Span) []scan.Find {
	token := l.At(at)
	if len(token) == 81 {
		if cells := make([]byte, 81); r.Plain(cells, token) {
			return append(finds, scan.Find{Cells: cells})
		}
	}
	where := l.PositionOf(at.Start)
	if (token[len(token)-3]|0x20 == 'e' || token[len(token)-3] == '+') && scientific.Match(token) {
		const cause = "a spreadsheet rounded the puzzle to %s, a number in E notation; save the column as text"
		return append(finds, scan.Find{Err: where.Errorf(cause, scan.Quote(l.Written(at))), Vague: true})
	}
	if len(token) < shortestRun {
		return finds
	}
	if marks, ok := readMarkLine(token); ok {
		f := scan.Find{Cells: make([]byte, 81), Role: keys.Aside}
		takeMarks(&f, &marks, where)
		return append(finds, f)
	}
	if len(token) == 2*81 && (scan.IsLayout(token[81:]) || isMapInLetters(token[81:])) { // a jigsaw's givens, and then its map
		finds = r.readRun(finds, l, scan.Span{Start: at.Start, End: at.Start + 81})
		return append(finds, scan.Map(token[81:], l.Start.Line))
	}
	if len(token) == 81 && isMapInLetters(token) {
		return append(finds, scan.Map(token, l.Start.Line))
	}
	if f, ok := r.readCells(l, at); ok {
		finds = append(finds, f)
	}
	return finds
}

// isMapInLetters tells a map from a grid with a letter for its blank, which is there too often.
func isMapInLetters(token []byte) bool {
	letters := ascii.Count(token, ascii.IsLetter)
	isAlphanumeric := letters+ascii.Count(token, ascii.IsDigit) == len(token)
	isCommon := func(char byte) bool { return bytes.Count(token, []byte{char}) > 2*9 }
	return letters >= 9 && isAlphanumeric && scan.IsMap(token) && !slices.ContainsFunc(token, isCommon)
}

// A run is the tally of a token's characters.
type run struct {
	cells, clues, strays int // cells counts the strays too
	letters              int // among the strays
	blanks               blankSet
	firstStray           int
	firstStrayCell       int
}

func (r *Reader) readCells(l *scan.Line, at scan.Span) (f scan.Find, ok bool) {
	var tally run
	var cells [81]byte
	for i := at.Start; i < at.End; i++ {
		c := charCell(l.Text[i])
		if l.Text[i] == '+' && i+1 < at.End && isClue(l.Text[i+1]) { // HoDoKu's mark of a placed digit
			c, i = cell{kind: placed}, i+1
		}
		if tally.cells < len(cells) {
			cells[tally.cells] = c.digit
		}
		tally.add(c, l.Text[i], i)
	}
	isWhole := tally.cells == len(cells) && tally.strays == 0
	if isRule := tally.clues == 0 && tally.blanks&ruleBlanks != 0; isRule && (tally.blanks != r.blanks || !isWhole) {
		return f, false
	}
	if isWhole && !isDecimal(l.At(at)) {
		r.blanks = tally.blanks
		return scan.Find{Cells: bytes.Clone(cells[:])}, true
	}
	return tally.nearMiss(l, at)
}

func (r *run) add(c cell, char byte, index int) {
	switch c.kind {
	case junk:
		if ascii.IsLetter(char) {
			r.letters++
		}
		if r.strays == 0 {
			r.firstStray, r.firstStrayCell = index, r.cells
		}
		r.strays++
	case given, placed:
		r.clues++
	}
	r.blanks |= c.blank
	r.cells++
}

// isDecimal reports whether token is a number that a program wrote with ".0".
func isDecimal(token []byte) bool {
	whole, ok := bytes.CutSuffix(token, []byte(".0"))
	return ok && ascii.IsNumber(whole)
}

// nearMiss reports whether a run that is no puzzle is meant as one, and why it
// is none.
func (r *run) nearMiss(l *scan.Line, at scan.Span) (f scan.Find, ok bool) {
	long, mostlyCells := r.cells >= shortestMiss, r.strays*10 <= r.cells
	rightSize := r.cells == 81 || r.cells == 144 || r.cells == 256 || r.cells == 625
	switch {
	case long && mostlyCells:
		f.Vague = r.blanks == 0 // a damaged solution does not spoil its puzzle
	case r.strays == 0 && r.clues > 0, r.firstStrayCell >= 81, r.letters == 0 && r.clues >= fewestClues,
		rightSize && r.strays*5 <= r.cells*4:
		f.Vague = true
	default:
		return f, false
	}
	f.Text = string(l.Written(at))
	switch token, where := l.At(at), l.PositionOf(at.Start); {
	case isDecimal(token):
		f.Err = where.Errorf("the puzzle was saved as a decimal number; save the column as text")
	case r.strays > 0 && (r.cells == 81 || !rightSize):
		stray := l.Written(scan.Span{Start: r.firstStray, End: r.firstStray + 1})
		f.Err = scan.BadCell(l.PositionOf(r.firstStray), "cell "+strconv.Itoa(r.firstStrayCell+1), stray, 9)
	case r.cells < 81 && long && r.blanks == blankZero && token[0] != '0':
		f.Err = where.Errorf("puzzle has %d cells, not 81; a spreadsheet may have dropped its leading zeros", r.cells)
	default:
		f.Err = scan.WrongSize(where, r.cells, 9)
	}
	return f, true
}

// readSpread returns the puzzle in a row that is far too wide for a grid: one
// whose cells or rows are set apart. A second grid may follow, as its solution.
func readSpread(wide *row) scan.Find {
	at, format := scan.OnLine(wide.line), scan.OneLine
	if wide.style.delimiter != 0 {
		format = scan.CSV
	}
	if wide.endsInDelimiters(81) {
		wide.width, wide.cells = 81, wide.cells[:81]
	}
	fail := func(err *scan.Error) scan.Find { return scan.Failure(err, format) }
	switch {
	case wide.uneven && wide.width == 81:
		return fail(at.Errorf("the puzzle's rows are of unequal length"))
	case wide.uneven || wide.width != 81 && wide.width != 2*81:
		return fail(scan.WrongSize(at, wide.width, 9))
	}
	digits := make([]byte, wide.width)
	for i, c := range wide.cells {
		if !c.isPlain() {
			return fail(scan.BadCell(scan.Position{Line: wide.line, Column: c.column}, "cell "+strconv.Itoa(i+1), []byte(c.text), 9))
		}
		digits[i] = c.digit
	}
	if len(digits) > 81 && !scan.Answers(digits[81:], digits[:81]) {
		return fail(scan.WrongSize(at, wide.width, 9))
	}
	f := scan.Find{Cells: digits[:81], Line: wide.line, Format: format}
	checkBlanks(&f, wide.blanks)
	return f
}

// Value appends the puzzles in a CSV field, a string or an XML value. Its ends are
// known, so spaces can be blanks, and dashes are no rule.
func (r *Reader) Value(finds []scan.Find, l *scan.Line) []scan.Find {
	if len(l.Text) == 81 {
		if cells := make([]byte, 81); fillsWithSpaces(cells, l.Text) {
			return append(finds, scan.Find{Cells: cells, Line: l.Start.Line})
		}
	}
	if more := r.Runs(finds, l); len(more) > len(finds) || len(l.Text) < shortestMiss {
		return more
	}
	if wide := r.rows.split(l); wide.isSpread() {
		return append(finds, readSpread(wide))
	}
	return finds
}

// fillsWithSpaces reads cells whose only blank is a space, or that are all blank.
func fillsWithSpaces(cells, text []byte) bool {
	clues := ascii.Count(text, isClue)
	if clues+bytes.Count(text, []byte(" ")) != len(text) && (clues > 0 || ascii.Count(text, isCell) != len(text)) {
		return false
	}
	for i, char := range text {
		cells[i] = charCell(char).digit
	}
	return len(ascii.TrimSpace(text)) > 0
}
