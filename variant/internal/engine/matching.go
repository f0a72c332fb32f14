package engine

import (
	"github.com/sudoku/sudoku/internal/matching"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// Clauses are helpless against a pigeonhole, such as thirteen digits for twelve cells:
// they must refute every order. A matching (Régin, 1994) sees it at once, and every naked or hidden
// set and fish with it. It gives no reasons, so it runs only where there is no decision.

// matchAll narrows by matchings until nothing more follows, and reports false on a
// conflict.
func (s *Solver) matchAll() bool {
	for ok := s.propagate(); ok; {
		before := len(s.trail)
		for i := 0; ok && i < len(s.houses); i++ {
			ok = s.matchHouse(&s.houses[i]) && s.propagate()
		}
		if ok = ok && (len(s.trail) > before || s.matchDigits() && s.propagate()); len(s.trail) == before {
			return ok
		}
	}
	return false
}

// matchHouse removes the digits that fit no filling of a house, and clears around all.
func (s *Solver) matchHouse(h *house) bool {
	var m matching.Matching[digits]
	var cells [model.MaxSize]int
	var open digits
	candidates := 0
	for _, cell := range h.cells {
		if d := s.possible[cell]; !d.Single() {
			cells[m.Things], m.Options[m.Things] = cell, d
			m.Things, open, candidates = m.Things+1, open|d, candidates+d.Len()
		}
	}
	if candidates == h.matched {
		return true
	}
	h.matched = candidates
	return s.net.Spend(4) && m.Prune() && s.keep(cells[:m.Things], m.Options[:], reason{}) && s.clearAround(cells[:m.Things], open, reason{})
}

// matchDigits removes the places that fit no way to give a digit each row and column.
func (s *Solver) matchDigits() bool {
	size := s.net.Model.Size
	var places [model.MaxSize + 1][model.MaxSize]digits // by digit and row: the columns
	for row := range size {
		for column, d := range s.possible[row*size:][:size] {
			for ; d != 0; d &= d - 1 {
				places[d.Min()][row] |= 1 << column
			}
		}
	}
	for digit := 1; digit <= size; digit++ {
		m := matching.Matching[digits]{Things: size, Options: places[digit]}
		if !s.net.Spend(4) || !m.Prune() {
			return false
		}
		for row, kept := range m.Options[:size] {
			for column := range (places[digit][row] &^ kept).All() {
				if !s.restrict(row*size+column, ^(digits(1) << digit), reason{}) {
					return false
				}
			}
		}
	}
	return true
}
