package parse

import (
	"bytes"
	"regexp"
)

// openSudoku is a game in OpenSudoku's export: a version line, and then for each
// cell "value|notes|editable|". Later versions have more kinds of notes, and
// version 2 doubles the bar after a note.
var openSudoku = textFormat{
	markers:   []string{"|"},
	signature: regexp.MustCompile(`(?s)^(?:version: \d+\s*(.*\|.*)|((?:\d\|[-\d,]+\|[01]\|){81}))\s*$`),
	read:      readOpenSudoku,
}

// isOpenSudokuGame reports whether an attribute is where OpenSudoku keeps a puzzle.
func isOpenSudokuGame(element, attribute string) bool {
	return element == "game" && (attribute == "data" || attribute == "cells_data")
}

func readOpenSudoku(match [][]byte, at position) (f find, ok bool) {
	fields := bytes.FieldsFunc(bytes.TrimSpace(bytes.Join(match[1:], nil)), func(char rune) bool { return char == '|' })
	perCell := len(fields) / len(f.grid)
	if perCell < 3 || len(fields)%len(f.grid) != 0 {
		return find{err: errorAt(at.line, 0, "saved game has %s, not value|notes|editable for each of 81 cells", plural(len(fields), "field"))}, true
	}
	for i := range f.grid {
		switch value, editable := fields[i*perCell], fields[(i+1)*perCell-1]; {
		case len(value) != 1 || !isDigit(value[0]):
			return find{err: badCell(at, cellName(i/9, i%9), value)}, true
		case string(editable) == "0":
			f.grid[i] = value[0] - '0'
		case string(editable) != "1":
			return find{err: errorAt(at.line, 0, "%s has the editable flag %s, not 0 or 1", cellName(i/9, i%9), quote(editable))}, true
		}
	}
	return f, true
}
