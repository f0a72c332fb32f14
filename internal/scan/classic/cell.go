package classic

import (
	"strconv"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
)

func isClue(char byte) bool { return char-'1' <= 8 }
func isCell(char byte) bool { return isClue(char) || blankOf(char) != 0 }

// A blankSet holds ways to show an empty cell.
type blankSet uint16

const (
	blankDot blankSet = 1 << iota
	blankZero
	blankQuestion
	blankX
	blankDash
	blankUnderscore
	blankStar
	blankMinusOne
	blankNothing // an empty field, or spaces within a frame

	// ruleBlanks are also what rules and separators are made of.
	ruleBlanks = blankDash | blankUnderscore | blankStar | blankNothing
)

var blanks = [256]blankSet{
	'.': blankDot, '0': blankZero, '?': blankQuestion, 'x': blankX, 'X': blankX,
	'-': blankDash, '_': blankUnderscore, '*': blankStar,
}

func blankOf(char byte) blankSet { return blanks[char] }

// A cell is what a row or a list has in one place.
type cell struct {
	kind  cellKind
	digit uint8    // of a given
	blank blankSet // of an empty cell
	marks markSet  // of a marked cell
}

type cellKind uint8

const (
	junk   cellKind = iota
	empty           // a blank
	given           // a digit from 1 to 9
	placed          // a digit that the player put in: "u5" or "+5"
	marked          // two or more pencil marks
)

func (c cell) isPlain() bool   { return c.kind == empty || c.kind == given }
func (c cell) isNothing() bool { return c.blank == blankNothing }

// allowed returns the digits that a cell may take, as far as it says itself.
func (c cell) allowed() markSet {
	switch c.kind {
	case given:
		return 1 << c.digit
	case marked:
		return c.marks
	}
	return allMarks
}

func charCell(char byte) cell {
	switch {
	case isClue(char):
		return cell{kind: given, digit: char - '0'}
	case blankOf(char) != 0:
		return cell{kind: empty, blank: blankOf(char)}
	}
	return cell{}
}

// readCell reads a token that stands for one cell.
func readCell(token []byte) cell {
	switch {
	case len(token) == 0:
		return cell{kind: empty, blank: blankNothing}
	case len(token) == 1:
		return charCell(token[0])
	case len(token) == 2 && (token[0]|0x20 == 'u' || token[0] == '+') && isClue(token[1]):
		return cell{kind: placed}
	}
	switch string(token) {
	case "null", "None", "nil", "NA", "NaN", "nan":
		return charCell('0')
	case "-1":
		return cell{kind: empty, blank: blankMinusOne}
	}
	if marks, ok := readMarks(token); ok {
		return cell{kind: marked, marks: marks}
	}
	if marks, ok := readStepMarks(token); ok {
		return cell{kind: marked, marks: marks}
	}
	// Numerical tools write 5 as "5.", "5.0" or "5.000e+00".
	if ascii.IsDigit(token[0]) && !ascii.IsDigit(token[1]) {
		if value, err := strconv.ParseFloat(string(token), 64); err == nil && value <= 9 && value == float64(int(value)) {
			return charCell('0' + byte(value))
		}
	}
	return cell{}
}

// symbol has a plain cell's digit in its low four bits, and its blank above them.
func (c cell) symbol() scan.Symbol { return scan.Symbol(c.digit) | scan.Symbol(c.blank)<<4 }

// checkBlanks makes f an error if the blanks that it uses cast doubt on its digits.
func checkBlanks(f *scan.Find, used blankSet) {
	if f.Err == nil && used&blankMinusOne != 0 && used&blankZero != 0 {
		f.Err = scan.OnLine(f.Line).Errorf("the grid has both -1 and 0, so its digits may count from 0; write them as 1 to 9")
	}
}
