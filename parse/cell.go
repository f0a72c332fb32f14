package parse

import (
	"strconv"
)

func isDigit(char byte) bool  { return char-'0' <= 9 }
func isClue(char byte) bool   { return char-'1' <= 8 }
func isLetter(char byte) bool { return char|0x20-'a' <= 'z'-'a' }
func isSpace(char byte) bool  { return char == ' ' || char == '\t' }

func isCell(char byte) bool { return isClue(char) || blankOf(char) != 0 }

func isNumber(text []byte) bool { return len(text) > 0 && count(text, isDigit) == len(text) }

func count(text []byte, is func(byte) bool) int {
	n := 0
	for _, char := range text {
		if is(char) {
			n++
		}
	}
	return n
}

func trimSpace(text []byte) []byte {
	for len(text) > 0 && isSpace(text[0]) {
		text = text[1:]
	}
	for len(text) > 0 && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// A charSet is a table of bytes, for the loops that look at each one.
type charSet [256]bool

func charsOf(chars string) *charSet {
	var set charSet
	for _, char := range []byte(chars) {
		set[char] = true
	}
	return &set
}

// index returns where text first has a character of the set, or else its length.
func (set *charSet) index(text []byte) int {
	for i, char := range text {
		if set[char] {
			return i
		}
	}
	return len(text)
}

func (set *charSet) anyIn(text []byte) bool { return set.index(text) < len(text) }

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
	if isDigit(token[0]) && !isDigit(token[1]) {
		if value, err := strconv.ParseFloat(string(token), 64); err == nil && value <= 9 && value == float64(int(value)) {
			return charCell('0' + byte(value))
		}
	}
	return cell{}
}
