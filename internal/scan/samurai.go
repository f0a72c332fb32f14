package scan

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// A Samurai is five 9x9 grids that overlap at their corners, within 21 rows and columns.
// No reader can hold it, and none may take it for a 21x21 grid, or for many bad ones.
const (
	samuraiSide  = 21
	samuraiCells = 5*81 - 4*9
)

func refuseSamurai(line int) *Error {
	return OnLine(line).Errorf("the puzzle is a samurai, with five grids that overlap, which is not supported")
}

// inSamurai reports whether a cell belongs to one of the five grids.
func inSamurai(row, column int) bool {
	inCorner := func(i int) bool { return i < 9 || i >= 12 }
	inCentre := func(i int) bool { return 6 <= i && i < 15 }
	return inCorner(row) && inCorner(column) || inCentre(row) && inCentre(column)
}

// isSamurai reports whether a 21x21 grid has only the digits to 9, none of them between
// the five grids, and as many as five puzzles have.
func isSamurai(cells []byte) bool {
	const fewestClues = 50
	if len(cells) != samuraiSide*samuraiSide || slices.Max(cells) > 9 {
		return false
	}
	for i, digit := range cells {
		if digit != 0 && !inSamurai(i/samuraiSide, i%samuraiSide) {
			return false
		}
	}
	return len(cells)-bytes.Count(cells, []byte{0}) >= fewestClues
}

var (
	samuraiBlanks = ascii.SetOf(".0*-_xX?")
	samuraiFrame  = ascii.SetOf(" \t,;|")
)

// samuraiRow appends the digits of a row, whose gaps may be written as blanks or left out.
func samuraiRow(cells, text []byte) (_ []byte, ok bool) {
	row := len(cells) / samuraiSide
	var store [samuraiSide]byte
	written := store[:0]
	for _, char := range text {
		switch {
		case samuraiFrame[char]:
		case len(written) == samuraiSide:
			return cells, false
		case samuraiBlanks[char]:
			written = append(written, 0)
		case ascii.IsDigit(char):
			written = append(written, char-'0')
		default:
			return cells, false
		}
	}
	width := 0
	for column := range samuraiSide {
		if inSamurai(row, column) {
			width++
		}
	}
	if len(written) != width && len(written) != samuraiSide {
		return cells, false
	}
	for column, gapsAreWritten := 0, len(written) == samuraiSide; column < samuraiSide; column++ {
		if gapsAreWritten || inSamurai(row, column) {
			cells, written = append(cells, written[0]), written[1:]
		} else {
			cells = append(cells, 0)
		}
	}
	return cells, true
}

// readSamurai reports whether the line is the first row of a Samurai, and passes the others if so.
func (s *Scanner) readSamurai() bool {
	if s.rows.IsBusy() || !bytes.ContainsAny(s.line.Text, "123456789") {
		return false
	}
	cells, ok := samuraiRow(nil, s.line.Text)
	if !ok {
		return false
	}
	s.line.set(bytes.Clone(s.line.raw), s.line.Start) // looking ahead may move the text
	lines := 0
	for text := range s.src.linesAhead {
		lines++
		if isRule := len(bytes.Trim(text, " \t|+=-")) == 0; !isRule {
			cells, ok = samuraiRow(cells, text)
		}
		if !ok || len(cells) == samuraiSide*samuraiSide {
			break
		}
	}
	if !isSamurai(cells) {
		return false
	}
	s.src.skipLines(lines)
	s.out.fail(refuseSamurai(s.line.Start.Line), Other)
	return true
}
