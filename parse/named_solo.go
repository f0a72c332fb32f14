package parse

import (
	"bytes"
	"regexp"
	"strconv"
)

// solo is a game id of Simon Tatham's Solo, such as "3x3:d7_1d1a6...". A number is
// a clue, and a letter a run of empty cells, from 'a' for one.
var solo = textFormat{
	markers:   []string{"x", "j", "3:"},
	signature: regexp.MustCompile(`\b(\d\d?x\d\d?|\d\d?j|3)(j?x?k?)(?:a|[rm]d?\d)?(?:d[tbiaeu])?:([0-9a-z_]+)\.?(?:$|[^\w.])`),
	read:      readSolo,
}

var (
	soloItem = regexp.MustCompile(`\d+|[a-z]`)

	// soloClues tells an id from a label before a title, or before a line of cells.
	soloClues = regexp.MustCompile(`\d[a-wyz]|[a-wyz]\d|^z*[a-z]$|^(\d\d?_)+\d\d?$`)
)

func readSolo(match [][]byte, at position) (f find, ok bool) {
	boxes, rules, clues := match[1], match[2], match[3]
	switch {
	case !soloClues.Match(clues), len(boxes) == 1 && !bytes.ContainsRune(clues, '_'): // as in "3:30pm"
		return f, false
	case len(rules) > 0 || bytes.HasSuffix(boxes, []byte("j")):
		return refuseVariant(at, furtherRules("Solo's "+string(boxes)+string(rules))), true
	case string(boxes) != "3x3" && string(boxes) != "3":
		return refuseVariant(at, "the puzzle has boxes of "+string(boxes)), true
	}
	cells := 0
	for _, item := range soloItem.FindAll(clues, -1) {
		switch {
		case isLetter(item[0]):
			cells += int(item[0] - 'a')
		case len(item) > 1:
			return find{err: badCell(at, "cell "+strconv.Itoa(cells+1), item)}, true
		case cells < len(f.grid):
			f.grid[cells] = item[0] - '0'
		}
		cells++
	}
	if cells != len(f.grid) {
		f.err = errorAt(at.line, 0, "Solo's id has %s, not 81", plural(cells, "cell"))
	}
	return f, true
}
