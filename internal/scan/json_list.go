package scan

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// A cellList tallies the items of a list as cells. It may be a row or a grid, of digits or
// of a map's labels. It keeps no more of them than the largest grid has.
type cellList struct {
	at          Position
	symbols     []Symbol
	labels      []label
	items, good int
	numbers     int // items that are no cell, but a number such as 10

	firstBad int // the first item that is no cell, from 1
	badAt    Position
	badText  []byte
}

func (l *cellList) reset(at Position) {
	*l = cellList{at: at, symbols: l.symbols[:0], labels: l.labels[:0], badText: l.badText[:0]}
}

// add counts an item, which was written as text.
func (l *cellList) add(symbol Symbol, good bool, at Position, text []byte) {
	if l.items < maxSide*maxSide {
		l.symbols, l.labels = append(l.symbols, symbol), append(l.labels, labelOf(text))
	}
	l.items++
	if good {
		l.good++
		return
	}
	if len(text) <= 2 && ascii.IsNumber(text) {
		l.numbers++
	}
	if l.firstBad == 0 {
		l.firstBad, l.badAt = l.items, at
		l.badText = append(l.badText, text[:min(len(text), LongestQuote+1)]...)
	}
}

// isMostlyCells reports whether the list is meant as cells. Of numbers that are
// all small, a fifth will do, as in a 25x25 grid that is read as a 9x9 one.
func (l *cellList) isMostlyCells() bool {
	return l.good*2 > l.items || l.good+l.numbers == l.items && l.good*5 > l.items
}

func (l *cellList) grid(grids GridReader) Find {
	side := grids.Side()
	f := Find{Line: l.at.Line, Vague: l.items > 2*side*side}
	switch {
	case l.items != side*side:
		f.Err = WrongSize(l.at, l.items, side)
	case l.firstBad > 0:
		f.Err = BadCell(l.badAt, "cell "+strconv.Itoa(l.firstBad), l.badText, side)
	default:
		f = grids.Grid(l.symbols, l.at.Line)
	}
	return f
}

// A rowList tallies the items of a list as rows.
type rowList struct {
	symbols       []Symbol
	labels        []label
	rows, fitting int // the fitting ones have a cell for each column
	cells         int
	err           *Error // of the first bad row
}

func (l *rowList) reset() { *l = rowList{symbols: l.symbols[:0], labels: l.labels[:0]} }

// addList adds a list, if it looks like a row.
func (l *rowList) addList(row *cellList, side int) {
	if row.items == side && len(l.labels) <= side*side && !slices.Contains(row.labels, 0) {
		l.labels = append(l.labels, row.labels...)
	}
	if !row.isMostlyCells() {
		return
	}
	switch {
	case l.err != nil:
	case row.items != side:
		l.err = WrongWidth(row.at, row.items, side)
	case row.firstBad > 0:
		l.err = BadCell(row.badAt, CellName(l.rows*side+row.firstBad-1, side), row.badText, side)
	case l.rows < side:
		l.symbols = append(l.symbols, row.symbols...)
	}
	l.rows, l.cells = l.rows+1, l.cells+row.items
	if row.items == side {
		l.fitting++
	}
}

// addText adds a string or a text, if it looks like a row.
func (l *rowList) addText(text *Line, grids GridReader) {
	side := grids.Side()
	if len(l.labels) <= side*side {
		l.labels = appendLabels(l.labels, text.Text, side)
	}
	row := cellList{at: text.Start}
	for _, item := range grids.Split(nil, text) {
		row.add(item.Symbol, item.Good, Position{text.Start.Line, item.Column}, []byte(item.Text))
	}
	if row.items >= 2*side/3 {
		row.labels = []label{0}
		l.addList(&row, side)
	}
}

// find returns the map or the grid that the rows are meant as, unlike a list of pairs.
func (l *rowList) find(at Position, grids GridReader) (f Find, ok bool) {
	side := grids.Side()
	isGrid := l.rows >= 2 && l.fitting*2 > l.rows || isCommonSide(l.rows) && l.cells == l.rows*l.rows ||
		l.rows == side && l.cells >= side*(side-2)
	f = Find{Err: l.err, Line: at.Line, Vague: l.rows < 2*side/3 || l.rows > 3*side}
	switch {
	case l.rows == samuraiSide && side != samuraiSide && (l.cells == samuraiCells || l.cells == l.rows*l.rows):
		f.Err, f.Vague, isGrid = WrongSize(at, l.cells, side), false, true
	case l.err == nil && l.rows == side:
		return grids.Grid(l.symbols, at.Line), true
	case l.err == nil:
		f.Err = at.Errorf("grid has %s, not %d", Plural(l.rows, "row"), side)
	}
	if layout := numbered(l.labels, side); IsLayout(layout) {
		return Map(layout, at.Line), true
	}
	return f, isGrid
}
