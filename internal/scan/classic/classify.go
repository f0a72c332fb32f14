package classic

import (
	"bytes"
	"regexp"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
)

var (
	ruleChars = ascii.SetOf(" \t-=+*_|:.,;~'`\"#!^/\\>")

	// numericNote matches titles that have only the characters of cells: a
	// number, a date, a time, or a picture's size, or a number between dashes or stars.
	numericNote = regexp.MustCompile(`^(\d+x\d+(:\d+)?( \w+)?|[-*=_]+ *\d+ *[-*=_]+|\d{1,6}([.,]\d{0,3})?|0\.\d+|` +
		`(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d\d(\d\d)?|20\d\d[01]\d[0-3]\d)?[ T]?(\d\d?:\d\d(:\d\d)?)?)[,;\t]*$`)
)

// classify tells what the trimmed text is, given the row that it would make.
// Within a grid a scrap of cells is a bad row; between grids it is a note.
func classify(r *row, text []byte, withinGrid bool) scan.LineKind {
	isRule := ascii.Count(text, ruleChars.Has) == len(text)
	switch {
	case isRule && (r.clues > 0 || r.width == 0 || bytes.ContainsAny(text, "+=") && r.blanks != blankDot):
		return scan.GapLine
	case r.isSpread():
		return scan.SpreadLine
	case r.strays > 0:
		if isDamagedRow(r) {
			return scan.RowLine
		}
		return scan.ProseLine
	case r.clues == 0 && r.blanks&ruleBlanks != 0:
		// Only nine dashes, or nine empty fields, may be a row.
		if r.mayFit() && (r.width == 9 && r.blanks&(r.blanks-1) == 0 || r.blanks&blankNothing != 0) {
			return scan.RowLine
		}
		return scan.GapLine
	case r.width == 9 && !r.uneven, withinGrid && r.width > 0:
		return scan.RowLine
	case r.clues == 0 && r.blanks == blankDot && (r.width < 7 || r.width > 10):
		return scan.GapLine
	case r.width < 4, numericNote.Match(text) && r.width < 9, numericNote.Match(text) && r.style.delimiter == 0:
		return scan.ProseLine
	}
	return scan.RowLine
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
