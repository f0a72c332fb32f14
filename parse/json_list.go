package parse

import (
	"bytes"
	"strconv"

	"github.com/sudoku/sudoku"
)

// A cellList tallies the items of a list as cells. It may be a row or a grid.
type cellList struct {
	at          position
	digits      sudoku.Grid
	items, good int
	numbers     int // items that are no cell, but a number such as -1 or 10

	firstBad  int // the first item that is no cell, from 1
	badAt     position
	badText   [longestQuote + 1]byte
	badLength int
}

// add counts an item, which was written as text.
func (l *cellList) add(c cell, at position, text []byte) {
	if l.items < len(l.digits) {
		l.digits[l.items] = c.digit
	}
	if l.items++; c.isPlain() {
		l.good++
		return
	}
	if len(text) <= 2 && isNumber(bytes.TrimPrefix(text, []byte("-"))) {
		l.numbers++
	}
	if l.firstBad == 0 {
		l.firstBad, l.badAt = l.items, at
		copy(l.badText[:], text)
		l.badLength = min(len(text), len(l.badText))
	}
}

func (l *cellList) badCell(place string) *Error {
	return badCell(l.badAt, place, l.badText[:l.badLength])
}

// isMostlyCells reports whether the list is meant as cells. Of numbers that are
// all small, a fifth will do, as in a 16x16 grid or one with -1 for a blank.
func (l *cellList) isMostlyCells() bool {
	return l.good*2 > l.items || l.good+l.numbers == l.items && l.good*5 > l.items
}

func (l *cellList) grid() find {
	f := find{grid: l.digits, line: l.at.line, vague: l.items > 2*len(l.digits)}
	if l.items != len(l.digits) {
		f.err = wrongSize(l.at, l.items)
	} else if l.firstBad > 0 {
		f.err = l.badCell("cell " + strconv.Itoa(l.firstBad))
	}
	return f
}

// A rowList tallies the items of a list as rows.
type rowList struct {
	digits      sudoku.Grid
	rows, nines int // nines have nine cells
	cells       int
	err         *Error // of the first bad row
}

func (l *rowList) add(r *cellList) {
	switch {
	case l.err != nil:
	case r.items != 9:
		l.err = wrongWidth(r.at, r.items)
	case r.firstBad > 0:
		l.err = r.badCell(cellName(l.rows, r.firstBad-1))
	case l.rows < 9:
		copy(l.digits[9*l.rows:], r.digits[:9])
	}
	if l.rows, l.cells = l.rows+1, l.cells+r.items; r.items == 9 {
		l.nines++
	}
}

// isGrid reports whether the rows are meant as a grid, unlike a list of pairs.
func (l *rowList) isGrid() bool {
	return l.rows >= 2 && l.nines*2 > l.rows || isOtherSide(l.rows) && l.cells == l.rows*l.rows || l.rows == 9 && l.cells >= 63
}

func (l *rowList) grid(at position) find {
	f := find{grid: l.digits, err: l.err, line: at.line, vague: l.rows < 6 || l.rows > 27}
	if f.err == nil && l.rows != 9 {
		f.err = errorAt(at.line, at.column, "grid has %s, not 9", plural(l.rows, "row"))
	}
	return f
}
