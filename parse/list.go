package parse

import (
	"strconv"

	"github.com/sudoku/sudoku"
)

// A cellList tallies the items of a list as cells. It may be a row or a grid.
type cellList struct {
	at          position
	digits      sudoku.Grid
	items, good int

	firstBad  int // the first item that is no cell, from 1
	badAt     position
	badQuoted string
}

// add counts an item. text is called only if the item is the first bad one.
func (l *cellList) add(c cell, at position, text func() string) {
	if l.items < len(l.digits) {
		l.digits[l.items] = c.digit
	}
	if l.items++; c.isPlain() {
		l.good++
	} else if l.firstBad == 0 {
		l.firstBad, l.badAt, l.badQuoted = l.items, at, text()
	}
}

func (l *cellList) isMostlyCells() bool { return l.good*2 > l.items }

func (l *cellList) grid() find {
	f := find{grid: l.digits, line: l.at.line, vague: l.items > 2*len(l.digits)}
	if l.items != len(l.digits) {
		f.err = errorAt(l.at.line, l.at.column, "%s", wrongSize(l.items))
	} else if l.firstBad > 0 {
		f.err = badCell(l.badAt, "cell "+strconv.Itoa(l.firstBad), l.badQuoted)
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
		l.err = errorAt(r.at.line, r.at.column, "%s", wrongWidth(r.items))
	case r.firstBad > 0:
		l.err = badCell(r.badAt, cellName(l.rows, r.firstBad-1), r.badQuoted)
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
