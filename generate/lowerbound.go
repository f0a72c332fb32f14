package generate

import (
	"fmt"

	"github.com/sudoku/sudoku"
)

// leastClues returns a number of clues that every puzzle reaches if it has the
// draft's, and others in the rest of some cells.
func leastClues(cells sudoku.CellSet, draft *sudoku.Grid) int {
	missing, _ := missingClues(cells, draft)
	return max(cells.Len()+missing, fewestClues)
}

// missingClues returns a number of clues that a puzzle needs outside some cells,
// which include the draft's, and the reason if it is not 0. Two digits that no
// clue shows can be swapped in any solution, and so can two empty rows of a band
// or columns of a stack.
func missingClues(cells sudoku.CellSet, draft *sudoku.Grid) (clues int, reason string) {
	var rows, columns [9]bool
	var digits sudoku.DigitSet
	for cell := range cells.All() {
		rows[cell.Row()], columns[cell.Col()] = true, true
		digits = digits.With(int(draft[cell]))
	}
	if shown := digits.Len() + cells.Len() - draft.Clues().Len(); shown < 8 {
		clues, reason = 8-shown, fmt.Sprintf("the clues can show only %d different digits, and one solution takes 8", shown)
	}
	if n, why := missingInLines("rows", &rows); n > clues {
		clues, reason = n, why
	}
	if n, why := missingInLines("columns", &columns); n > clues {
		clues, reason = n, why
	}
	return clues, reason
}

func missingInLines(name string, used *[9]bool) (clues int, reason string) {
	lastEmpty := -1
	for line, isUsed := range used {
		if isUsed {
			continue
		}
		if lastEmpty >= 0 && lastEmpty/3 == line/3 {
			clues++
			reason = fmt.Sprintf("%s %d and %d are both empty, so a solution could swap them", name, lastEmpty+1, line+1)
		}
		lastEmpty = line
	}
	return clues, reason
}
