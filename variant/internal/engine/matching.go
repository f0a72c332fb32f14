package engine

import "github.com/sudoku/sudoku/variant/internal/model"

// Clauses are helpless against a pigeonhole, such as thirteen digits for twelve cells:
// they must refute every order. A matching sees it at once. It is slow and gives no
// reasons, so it runs only where there is no guess.

// matchAll removes the digits that fit no filling of some house, and the places that
// fit no way to give a digit each row and column. It reports false on a conflict.
func (s *Solver) matchAll() bool {
	size := s.model.Size
	var m matching
	for _, cells := range s.houses {
		m.options = m.room[:0]
		for _, cell := range cells {
			m.options = append(m.options, s.possible[cell])
		}
		if !s.spend(size) || !m.prune() || !s.keep(cells, m.options, reason{}) {
			return false
		}
	}
	for digit := 1; digit <= size; digit++ {
		m.options = m.room[:size]
		clear(m.options)
		for cell, d := range s.possible {
			m.options[cell/size] |= d >> digit & 1 << (cell % size)
		}
		if !s.spend(size) || !m.prune() {
			return false
		}
		for cell := range s.possible {
			if !m.options[cell/size].Has(cell%size) && !s.restrict(cell, ^(digits(1)<<digit), reason{}) {
				return false
			}
		}
	}
	return s.propagate()
}

// A matching gives each of n things another of n options.
type matching struct {
	options []digits // by thing
	room    [model.MaxSize]digits
	owner   [32]int // by option
	taken   digits
	tried   digits
}

// prune keeps the options that are in some matching, and reports whether there is one.
func (m *matching) prune() bool {
	m.taken = 0
	for thing := range m.options {
		if m.tried = 0; !m.seat(thing) {
			return false
		}
	}
	// A thing may swap to an option from whose owner a ring of swaps leads back to it.
	var reach [32]digits
	for option := range m.taken.All() {
		reach[option] = m.options[m.owner[option]]
	}
	for via := range m.taken.All() {
		for option := range m.taken.All() {
			if reach[option].Has(via) {
				reach[option] |= reach[via]
			}
		}
	}
	for own := range m.taken.All() {
		options := &m.options[m.owner[own]]
		for other := range options.All() {
			if !reach[other].Has(own) {
				*options &^= 1 << other
			}
		}
	}
	return true
}

// seat finds a thing an option, by moving others if it must.
func (m *matching) seat(thing int) bool {
	if free := m.options[thing] &^ m.taken; free != 0 {
		m.owner[free.Min()], m.taken = thing, m.taken|free&-free
		return true
	}
	for m.options[thing]&^m.tried != 0 {
		option := (m.options[thing] &^ m.tried).Min()
		if m.tried |= 1 << option; m.seat(m.owner[option]) {
			m.owner[option] = thing
			return true
		}
	}
	return false
}
