package parse

import (
	"bytes"
	"regexp"
)

// hodoku is a line of HoDoKu's library, ":technique:digits:cells:struck:...", that
// has struck candidates. Each is three figures: digit, row and column.
var hodoku = textFormat{
	markers:   []string{":"},
	signature: regexp.MustCompile(`(?:^|\s):[^:]*:[^:]*:((?:\+?[0-9.]){81}): *([1-9]{3}(?: +[1-9]{3})*)`),
	read:      readHoDoKu,
}

var placedDigit = regexp.MustCompile(`\+.`)

func readHoDoKu(match [][]byte, at position) (find, bool) {
	f := find{format: Line}
	var marks [81]markSet
	for i, char := range placedDigit.ReplaceAll(match[1], []byte(".")) {
		c := charCell(char)
		f.grid[i], marks[i] = c.digit, c.allowed()
	}
	for struck := range bytes.FieldsSeq(match[2]) {
		if cell := 9*(struck[1]-'1') + struck[2] - '1'; f.grid[cell] == 0 {
			marks[cell] &^= 1 << (struck[0] - '0')
		}
	}
	f.dropMarks(&marks, at)
	return f, true
}
