package variant

import (
	"context"

	"github.com/sudoku/sudoku"
)

// ForDifference returns the style that shows where a draft's solutions differ, which is where it
// needs another clue. Draw it with the draft.
//
// A digit that all solutions share is an entry. Each other empty cell is yellow, and has the
// digits that they put there as pencil marks: with two solutions, a pair.
//
// The error is [sudoku.ErrUnique] if there is only one solution, or else as for [Solve], but never
// [sudoku.ErrMultiple]. It takes as long as [Diagnose].
func ForDifference(ctx context.Context, draft Puzzle) (Style, error) {
	switch count, err := Count(ctx, draft, 2); {
	case err != nil:
		return Style{}, err
	case count == 0:
		return Style{}, draft.noSolution()
	case count == 1:
		return Style{}, sudoku.ErrUnique
	}
	found, err := Diagnose(ctx, draft)
	if err != nil {
		return Style{}, err
	}
	size := draft.Givens.size()
	style := Style{Entries: emptyGrid(size), Marks: map[Cell]DigitSet{}, Highlights: []Highlight{{Cells: found.Open}}}
	for i, digits := range found.Possible {
		if digits.Len() > 1 {
			style.Marks[cellAt(i, size)] = digits
			continue
		}
		for digit := range digits.All() {
			style.Entries.digits[i] = uint8(digit)
		}
	}
	return style, nil
}
