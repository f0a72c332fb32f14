package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A position is a puzzle of either kind, with a player's entries.
type position struct {
	puzzle  puzzle
	entries variant.Grid
}

func (p *position) classic() logic.Position {
	entries, _ := p.entries.Classic()
	return logic.Position{Puzzle: p.puzzle.grid, Entries: entries}
}

func (p *position) whole() variant.Position {
	return variant.Position{Puzzle: p.puzzle.whole(), Entries: p.entries}
}

// board returns the puzzle with the entries as more clues.
func (p *position) board() puzzle { return p.puzzle.withGivens(p.whole().Grid()) }

// played returns the position in which a board holds a player's digits for a puzzle.
func played(p, board *puzzle) (position, error) {
	own := board.whole()
	switch {
	case board.side() != p.side():
		return position{}, fmt.Errorf("the board has a side of %d, and -puzzle one of %d", board.side(), p.side())
	case len(p.lacks(own.Rules)) > 0 || own.Regions != nil && p.whole().Regions == nil:
		return position{}, errors.New("the board has rules or regions that -puzzle lacks")
	}
	return position{*p, own.Givens}, nil
}

// readPuzzleFlag returns the puzzle that -puzzle names, whose side is then that of bare boards.
func (c *invocation) readPuzzleFlag(ctx context.Context, pick int) (input, error) {
	in, err := c.readOne(ctx, []string{c.puzzleFile}, asPuzzles, pick)
	if err == nil {
		c.side = in.side()
	}
	return in, err
}
