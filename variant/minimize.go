package variant

import (
	"context"

	"github.com/sudoku/sudoku/internal/search"
)

// Minimize removes givens from a puzzle, in an order that the Seed picks, until each one
// left outside keep is needed. An empty cell in keep stays empty. Given a full grid, it makes
// a puzzle with that solution.
//
// With Clues it then removes the needless rules of those kinds, and changes no other rule. With
// NoGivens it removes every given, or fails with [sudoku.ErrImpossible] if the rules need one.
//
// With a Level, a given or clue is needed if the puzzle would be harder than that without it.
// Above 16x16 the Level must be from Easy to Expert. Above 12x12, give one to a puzzle of many
// clues too: with none, the proof that each is needed may not end.
//
// With a Symmetry it removes whole orbits, and keep keeps whole orbits. It stops early
// rather than go below MinClues. MaxClues and Accept reject candidates.
//
// The error is that of [Solve] unless the puzzle has one solution; a
// [*sudoku.OptionError], also if its givens or Clues lack the Symmetry, or if it has anything
// [Puzzle.Unread]; [sudoku.ErrImpossible] if it is above the Level or rules out the bounds or Accept; or [sudoku.ErrNotFound].
func (g Generator) Minimize(ctx context.Context, puzzle Puzzle, keep []Cell) (Puzzle, error) {
	givens, size := puzzle.Givens.cells(), puzzle.Givens.size()
	kept := make([]bool, len(givens))
	for _, c := range keep {
		if !c.on(size) {
			return Puzzle{}, search.Refuse("keep", "has %v, off the %[2]dx%[2]d grid", c, size)
		}
		kept[c.index(size)] = givens[c.index(size)] != 0
	}
	e, err := g.newEdit(&puzzle)
	if err != nil {
		return Puzzle{}, err
	}
	if len(puzzle.Unread) > 0 {
		return Puzzle{}, puzzle.refuseUnread("what is needed cannot be told without it")
	}
	solution, err := Solve(ctx, puzzle)
	if err != nil {
		return Puzzle{}, err
	}
	return e.result(e.Minimize(ctx, solution.cells(), kept))
}
