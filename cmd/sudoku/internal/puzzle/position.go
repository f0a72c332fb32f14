package puzzle

import (
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A Position is a puzzle of either kind, with a player's entries.
type Position struct {
	Puzzle  Puzzle
	Entries variant.Grid
}

// Played returns the position in which a board holds a player's digits for the puzzle.
func (p *Puzzle) Played(board *Puzzle) (Position, error) {
	own := board.Whole()
	switch {
	case board.Side() != p.Side():
		return Position{}, fmt.Errorf("the board has a side of %d, and -puzzle one of %d", board.Side(), p.Side())
	case len(p.lacks(own.Rules)) > 0 || own.Regions != nil && p.Whole().Regions == nil:
		return Position{}, errors.New("the board has rules or regions that -puzzle lacks")
	}
	return Position{*p, own.Givens}, nil
}

// Whole returns a position of either kind as package variant has it.
func (p *Position) Whole() variant.Position {
	return variant.Position{Puzzle: p.Puzzle.Whole(), Entries: p.Entries}
}

// Board returns the puzzle with the entries as more clues.
func (p *Position) Board() Puzzle { return p.Puzzle.WithGivens(p.Whole().Grid()) }

func (p *Position) classic() logic.Position {
	entries, _ := p.Entries.Classic()
	return logic.Position{Puzzle: p.Puzzle.grid, Entries: entries}
}
