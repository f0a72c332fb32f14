package parse

import (
	"strconv"

	"github.com/sudoku/sudoku"
)

// A cellList tallies the items of a list as cells. It may be a row or a grid.
type cellList struct {
	at          position
	digits      sudoku.Grid
	blanks      blankSet
	items, good int
	numbers     int // items that are no cell, but a number such as 10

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
		l.good, l.blanks = l.good+1, l.blanks|c.blank
		return
	}
	if len(text) <= 2 && isNumber(text) {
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
// all small, a fifth will do, as in a 25x25 grid.
func (l *cellList) isMostlyCells() bool {
	return l.good*2 > l.items || l.good+l.numbers == l.items && l.good*5 > l.items
}

func (l *cellList) grid() find {
	f := find{grid: l.digits, blanks: l.blanks, line: l.at.line, vague: l.items > 2*len(l.digits)}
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
	blanks      blankSet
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
	if l.rows, l.cells, l.blanks = l.rows+1, l.cells+r.items, l.blanks|r.blanks; r.items == 9 {
		l.nines++
	}
}

// addText adds a string or a text, if it looks like a row.
func (l *rowList) addText(text *textLine, splitter *rowSplitter) {
	list := cellList{at: text.position}
	if row := splitter.split(text); !row.uneven {
		for _, c := range row.cells {
			list.add(c.cell, position{row.line, c.column}, []byte(c.text))
		}
	}
	if list.isMostlyCells() && list.items >= 6 {
		l.add(&list)
	}
}

// isGrid reports whether the rows are meant as a grid, unlike a list of pairs.
func (l *rowList) isGrid() bool {
	return l.rows >= 2 && l.nines*2 > l.rows || isOtherSide(l.rows) && l.cells == l.rows*l.rows || l.rows == 9 && l.cells >= 63
}

func (l *rowList) grid(at position) find {
	f := find{grid: l.digits, blanks: l.blanks, err: l.err, line: at.line, vague: l.rows < 6 || l.rows > 27}
	if f.err == nil && l.rows != 9 {
		f.err = errorAt(at.line, at.column, "grid has %s, not 9", plural(l.rows, "row"))
	}
	return f
}
