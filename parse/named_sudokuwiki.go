package parse

import (
	"regexp"
	"strconv"
)

// sudokuWiki is the packed board in SudokuWiki's links: two figures in base 36
// for each cell. 1 to 9 are clues, and higher numbers the player's digits and marks.
var sudokuWiki = textFormat{
	markers:   []string{"S9B", "X9B", "J9B", "K9B"},
	signature: regexp.MustCompile(`\b([SXJK])9B([0-9a-z]{40,})`),
	read:      readSudokuWiki,
}

func readSudokuWiki(match [][]byte, at position) (f find, ok bool) {
	kind, board := string(match[1]), string(match[2])
	switch {
	case kind != "S":
		f.err = errorAt(at.line, 0, "%s, which a classic grid cannot hold", furtherRules("SudokuWiki's "+kind+"9B"))
	case len(board) != 2*len(f.grid):
		f.err = errorAt(at.line, 0, "SudokuWiki's board has %d figures, not two for each of 81 cells", len(board))
	default:
		for i := range f.grid {
			if n, err := strconv.ParseUint(board[2*i:][:2], 36, 16); err == nil && n <= 9 {
				f.grid[i] = uint8(n)
			}
		}
	}
	return f, true
}
