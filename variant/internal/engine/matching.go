package engine

import "github.com/sudoku/sudoku/variant/internal/model"

// Clauses are helpless against a pigeonhole, such as thirteen digits for twelve cells:
// they must refute every order. A matching sees it at once, and every naked or hidden
// set and fish with it. It gives no reasons, so it runs only where there is no guess.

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
	var m matching
	var cells [model.MaxSize]int
	var open digits
	candidates := 0
	for _, cell := range h.cells {
		if d := s.possible[cell]; !d.Single() {
			cells[m.things], m.options[m.things] = cell, d
			m.things, open, candidates = m.things+1, open|d, candidates+d.Len()
		}
	}
	if candidates == h.matched {
		return true
	}
	h.matched = candidates
	return s.spend(4) && m.prune() && s.keep(cells[:m.things], m.options[:], reason{}) && s.clearAround(cells[:m.things], open, reason{})
}

// matchDigits removes the places that fit no way to give a digit each row and column.
func (s *Solver) matchDigits() bool {
	size := s.model.Size
	var places [model.MaxSize + 1][model.MaxSize]digits // by digit and row: the columns
	for row := range size {
		for column, d := range s.possible[row*size:][:size] {
			for ; d != 0; d &= d - 1 {
				places[d.Min()][row] |= 1 << column
			}
		}
	}
	for digit := 1; digit <= size; digit++ {
		m := matching{things: size, options: places[digit]}
		if !s.spend(4) || !m.prune() {
			return false
		}
		for row, kept := range m.options[:size] {
			for column := range (places[digit][row] &^ kept).All() {
				if !s.restrict(row*size+column, ^(digits(1) << digit), reason{}) {
					return false
				}
			}
		}
	}
	return true
}

// A matching gives each of n things another of n options.
type matching struct {
	things  int
	options [model.MaxSize]digits // by thing
	owner   [32]uint8             // by option
	taken   digits
	tried   digits
}

// prune keeps the options that are in some matching, and reports whether there is one.
func (m *matching) prune() bool {
	for thing := range m.things {
		if m.tried = 0; !m.seat(uint8(thing)) {
			return false
		}
	}
	// Things can swap options only within a ring: options that all lead to each other,
	// by way of their owners.
	for rest := m.taken; rest != 0; {
		ahead := rest & -rest
		for done := digits(0); done != ahead; {
			next := ahead &^ done
			ahead, done = ahead|m.options[m.owner[next.Min()&31]]&rest, done|next&-next
		}
		ring := rest & -rest
		for before := digits(0); ring != before; {
			before = ring
			for others := ahead &^ ring; others != 0; others &= others - 1 {
				if m.options[m.owner[others.Min()&31]]&ring != 0 {
					ring |= others & -others
				}
			}
		}
		for option := range ring.All() {
			m.options[m.owner[option]] &= ring
		}
		rest &^= ring
	}
	return true
}

// seat finds a thing an option, by moving others if it must.
func (m *matching) seat(thing uint8) bool {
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
