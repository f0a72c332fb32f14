package parse

import (
	"bytes"

	"github.com/sudoku/sudoku"
)

// A jigsaw's layout has a symbol for each cell's region. It follows the givens in
// one word, or stands beside them in their record.

// isLayout reports whether 81 symbols are nine of each, and no solution: the
// corner's region goes on in a neighbour.
func isLayout(symbols []byte) bool {
	return (symbols[0] == symbols[1] || symbols[0] == symbols[9]) &&
		count(symbols, func(symbol byte) bool { return bytes.Count(symbols, []byte{symbol}) == 9 }) == len(symbols)
}

// isJigsaw reports whether a word is a layout in letters, alone or after the givens.
func isJigsaw(word []byte) bool {
	if len(word) != 81 && len(word) != 162 {
		return false
	}
	layout := word[len(word)-81:]
	return count(layout, isLetter) == len(layout) && isLayout(layout)
}

func refuseJigsaw(at position, word string) find {
	f := refuseVariant(at, furtherRules("its own regions"))
	f.line, f.source = at.line, word
	return f
}

// layout returns the text of f if that is only a layout, in letters or digits.
func (f *find) layout() []byte {
	switch {
	case len(f.source) == len(f.grid) && isJigsaw([]byte(f.source)):
		return []byte(f.source)
	case f.err == nil && isLayout(f.grid[:]):
		return bytes.Map(func(digit rune) rune { return 'A' + digit }, f.grid[:])
	}
	return nil
}

// isBoxes reports whether a layout has the usual regions.
func isBoxes(layout []byte) bool {
	for c, symbol := range layout {
		if box := sudoku.Cell(c).Box(); symbol != layout[box/3*27+box%3*3] {
			return false
		}
	}
	return true
}
