package game

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant"
)

// A Game is one player's progress in a puzzle: digits, notes, what hints have ruled out, and the moves
// to undo and redo. Notes are the player's own, and may be wrong or half written: no hint reads them.
//
// A move that is refused changes nothing, and one that changes nothing is not kept in the history.
//
// A Game is not safe for concurrent use, and is copied by way of its JSON. The zero value is an empty
// 9x9 grid, which takes moves but has no hints.
type Game struct {
	puzzle  variant.Puzzle
	squares map[variant.Cell]square // those that are not blank
	history

	// told is what the latest hint ruled out, if that stopped short of its digit. The next takes it as read.
	told []variant.Candidate
}

// A square is all that a game knows of a cell that has no given.
type square struct {
	Cell       variant.Cell     `json:"cell"`
	Digit      int              `json:"digit,omitzero"`
	Notes      variant.DigitSet `json:"notes,omitzero"`
	Eliminated variant.DigitSet `json:"eliminated,omitzero"`
}

// New starts a game on a copy of a puzzle, from [Puzzle] or from anywhere else. The error is that of
// [variant.Solve], so the puzzle must have exactly one solution.
func New(ctx context.Context, puzzle variant.Puzzle) (*Game, error) {
	if _, err := variant.Solve(ctx, puzzle); err != nil {
		return nil, err
	}
	return &Game{puzzle: clone(puzzle)}, nil
}

func clone(p variant.Puzzle) variant.Puzzle {
	p.Regions, p.Rules, p.Unread, p.Extra = slices.Clone(p.Regions), slices.Clone(p.Rules), slices.Clone(p.Unread), slices.Clone(p.Extra)
	for i, region := range p.Regions {
		p.Regions[i] = slices.Clone(region)
	}
	for i, rule := range p.Rules {
		p.Rules[i].Cells, p.Rules[i].Values = slices.Clone(rule.Cells), slices.Clone(rule.Values)
	}
	return p
}

// Enter puts a digit in a cell, and takes it out of the notes of the cell's [variant.Puzzle.Peers]. 0
// erases. Either way the cell loses its own notes. The digit may be wrong: [Game.Check] tells.
//
// A digit that the grid lacks is [sudoku.ErrDigit]. A cell that is off the grid or holds a given is a
// [*sudoku.OptionError].
func (g *Game) Enter(c variant.Cell, digit int) error {
	if err := g.checkEntry(c, digit); err != nil {
		return err
	}
	var m move
	g.enter(&m, c, digit)
	g.commit(m)
	return nil
}

func (g *Game) enter(m *move, c variant.Cell, digit int) {
	g.edit(m, c, func(s *square) { s.Digit, s.Notes = digit, variant.DigitSet{} })
	for _, peer := range g.puzzle.Peers(c) {
		g.edit(m, peer, func(s *square) { s.Notes = s.Notes.Without(digit) })
	}
}

// Note writes a digit among the notes of an empty cell, or rubs it out if it is there. The errors are
// those of [Game.Enter]; it also refuses the digit 0, and a cell that is filled.
func (g *Game) Note(c variant.Cell, digit int) error {
	if err := g.checkCandidate(variant.Candidate{Cell: c, Digit: digit}); err != nil {
		return err
	}
	if g.squares[c].Digit != 0 {
		return search.Refuse("cell", "is %v, which is filled and takes no notes", c)
	}
	var m move
	g.edit(&m, c, func(s *square) {
		if s.Notes.Has(digit) {
			s.Notes = s.Notes.Without(digit)
		} else {
			s.Notes = s.Notes.With(digit)
		}
	})
	g.commit(m)
	return nil
}

// AutoNotes replaces the notes of every empty cell with its [variant.Position.Candidates], as one move.
func (g *Game) AutoNotes() {
	var m move
	for i, candidates := range g.position().Candidates() {
		g.edit(&m, variant.Cell{Row: i / g.size(), Col: i % g.size()}, func(s *square) { s.Notes = candidates })
	}
	g.commit(m)
}

// Notes returns each cell's notes, row by row.
func (g *Game) Notes() []variant.DigitSet {
	notes := make([]variant.DigitSet, g.size()*g.size())
	for c, s := range g.squares {
		notes[g.index(c)] = s.Notes
	}
	return notes
}

// Position returns a copy of the puzzle, with the player's digits as Entries of its size. Eliminated has
// what hints have ruled out, and never the notes.
func (g *Game) Position() variant.Position {
	p := g.position()
	p.Puzzle = clone(p.Puzzle)
	return p
}

// position shares the game's puzzle.
func (g *Game) position() variant.Position {
	p := variant.Position{Puzzle: g.puzzle}
	p.Entries, _ = variant.NewGrid(g.size()) // a puzzle's size is valid
	for c, s := range g.squares {
		p.Entries = p.Entries.With(c, s.Digit)
		if s.Eliminated.Empty() {
			continue
		}
		if p.Eliminated == nil {
			p.Eliminated = make([]variant.DigitSet, g.size()*g.size())
		}
		p.Eliminated[g.index(c)] = s.Eliminated
	}
	return p
}

// Check finds the player's mistakes, as [variant.Check] does. Notes are never mistakes.
func (g *Game) Check(ctx context.Context) (variant.Mistakes, error) {
	return variant.Check(ctx, g.positionAsTold())
}

// Solved reports whether every cell is filled and no rule is broken. It does not search.
func (g *Game) Solved() bool { return g.position().Solved() }

func (g *Game) size() int                { return g.puzzle.Givens.Size() }
func (g *Game) index(c variant.Cell) int { return c.Row*g.size() + c.Col }

func (g *Game) checkEntry(c variant.Cell, digit int) error {
	_, err := variant.Position{Puzzle: g.puzzle}.Enter(c, digit)
	return err
}

func (g *Game) checkCandidate(c variant.Candidate) error {
	if c.Digit == 0 {
		return fmt.Errorf("%w: 0 is no candidate of %v", sudoku.ErrDigit, c.Cell)
	}
	return g.checkEntry(c.Cell, c.Digit)
}
