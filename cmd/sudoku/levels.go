package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

func levels() []logic.Level {
	return []logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master}
}

// levelOf asks each level in turn, which unlike grading never needs a chain.
func levelOf(ctx context.Context, puzzle sudoku.Grid) (logic.Level, error) {
	for level := logic.Easy; level < logic.Master; level++ {
		if fits, err := level.Accept(ctx, puzzle); fits || err != nil {
			return level, err
		}
	}
	return logic.Master, nil
}
