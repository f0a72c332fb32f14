package variant

import (
	"context"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/deduce"
)

// LevelOf returns the level of a puzzle with one solution.
func LevelOf(p Puzzle) logic.Level {
	l, _ := newLayout(&p)
	m, _ := l.Compile(context.Background())
	board, _ := deduce.New(context.Background(), m)
	level, _ := board.Level(context.Background(), p.Givens.cells(), logic.Master)
	return level
}

// IsPlain reports whether a puzzle has the hints of package logic.
func IsPlain(p Puzzle) bool { return p.isPlain() }
