package keys

import (
	"bytes"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// This file tells whether a text names places in a grid.

// namesCell reports whether a word of text begins with the name of a cell, such as "r4c5".
// It uses no regexp, which every importer of package variant would then link.
func namesCell(text []byte) bool {
	for i, char := range text {
		if char|0x20 != 'r' || i > 0 && (ascii.IsDigit(text[i-1]) || ascii.IsLetter(text[i-1])) {
			continue
		}
		column := bytes.TrimLeft(text[i+1:], "0123456789")
		digits := len(text) - (i + 1) - len(column)
		if (digits == 1 || digits == 2) && len(column) >= 2 && column[0]|0x20 == 'c' && ascii.IsDigit(column[1]) {
			return true
		}
	}
	return false
}

// isFlatCellList reports whether a group is a list of cells as we write them, and no more.
func isFlatCellList(group []byte) bool {
	return group[0] == '[' && namesCell(group) && len(bytes.Trim(group[1:len(group)-1], "rc0123456789\", \t\r\n")) == 0
}

// listsPlaces reports whether text is a list of cells or numbers in one string, as "0,1;9,10" and
// "A1-A2 B3-B4" are. A date has a longer number or a slash, a rating a dot, and a time too few numbers.
func listsPlaces(text []byte) bool {
	const fewest = 4
	return bytes.ContainsAny(text, " ,;") && !bytes.ContainsAny(text, "./") && !hasLetters(text, 2) && countPlaces(text) >= fewest
}

// countPlaces counts the numbers in text, or returns 0 if one has more than the two digits of a row or a sum.
func countPlaces(text []byte) (n int) {
	for number := range bytes.FieldsFuncSeq(text, func(char rune) bool { return char < '0' || char > '9' }) {
		if len(number) > 2 {
			return 0
		}
		n++
	}
	return n
}

// InStatement judges a line that has a rule's name and then only places, as "cage 15 A1 A2" and
// "add_thermo((0,0), (0,1))" have.
func InStatement(text []byte) Note {
	start := bytes.IndexAny(text, "0123456789")
	if start < 0 || hasLetters(text[start:], 2) || countPlaces(text) < 2 {
		return Note{}
	}
	var note Note
	eachWord(text[:start], func(word []byte, m meaning) {
		if m.namesRule() && m.sense != everyday {
			note = keyNote(Unread, word)
		}
	})
	return note
}

// hasLetters reports whether text has n letters in a row.
func hasLetters(text []byte, n int) bool {
	run := 0
	for _, char := range text {
		run++
		if !ascii.IsLetter(char) {
			run = 0
		} else if run == n {
			return true
		}
	}
	return false
}

// HasWord is a quick test that spares most ids and ratings the search for a rule's name.
func HasWord(text []byte) bool { return hasLetters(text, 4) }
