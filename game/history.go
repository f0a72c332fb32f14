package game

import (
	"slices"

	"github.com/sudoku/sudoku/variant"
)

// MaxHistory bounds a game's history, and so the size of its save. A move counts once for each cell that
// it changes, and past this number the oldest moves can no longer be undone.
const MaxHistory = 10_000

// A move holds the squares that it changed, as they were on its other side. Swapping them with the
// game's undoes it, and swapping them again redoes it.
type move []square

// A history has two stacks, with the nearest move last in each.
type history struct{ undo, redo []move }

// Undo takes back the latest move, and all that hints have ruled out since. It reports whether there
// was one.
func (g *Game) Undo() bool { return g.travel(&g.undo, &g.redo) }

// Redo makes the latest move that was undone again, and reports whether there was one. A new move
// leaves none.
func (g *Game) Redo() bool { return g.travel(&g.redo, &g.undo) }

// CanUndo reports whether [Game.Undo] would do anything.
func (g *Game) CanUndo() bool { return len(g.undo) > 0 }

// CanRedo reports whether [Game.Redo] would do anything.
func (g *Game) CanRedo() bool { return len(g.redo) > 0 }

func (g *Game) travel(from, to *[]move) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	m := (*from)[last]
	for i, s := range m {
		m[i] = g.swap(s)
	}
	*from, *to, g.told = (*from)[:last], append(*to, m), nil
	return true
}

func (g *Game) at(c variant.Cell) square {
	s := g.squares[c]
	s.Cell = c
	return s
}

// swap puts a square on the board, and returns the one that was there.
func (g *Game) swap(s square) square {
	before := g.at(s.Cell)
	switch {
	case s == square{Cell: s.Cell}:
		delete(g.squares, s.Cell)
	case g.squares == nil:
		g.squares = map[variant.Cell]square{s.Cell: s}
	default:
		g.squares[s.Cell] = s
	}
	return before
}

// edit changes a cell as part of a move.
func (g *Game) edit(m *move, c variant.Cell, change func(*square)) {
	s := g.at(c)
	change(&s)
	if before := g.swap(s); before != s && !slices.ContainsFunc(*m, func(kept square) bool { return kept.Cell == c }) {
		*m = append(*m, before)
	}
}

func (h *history) commit(m move) {
	if len(m) > 0 {
		h.undo, h.redo = append(h.undo, m), nil
		h.trim()
	}
}

// trim forgets the oldest moves until the history is within its bound.
func (h *history) trim() {
	for over := h.length() - MaxHistory; over > 0 && len(h.undo) > 0; h.undo = h.undo[1:] {
		over -= len(h.undo[0])
	}
}

func (h *history) length() (squares int) {
	for _, stack := range [...][]move{h.undo, h.redo} {
		for _, m := range stack {
			squares += len(m)
		}
	}
	return squares
}
