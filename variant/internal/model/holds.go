package model

import "slices"

// Holds reports whether a full grid meets every constraint. It is the definition of
// the primitives.
func (m *Model) Holds(digits []uint8) bool {
	at := func(cell int) int { return int(digits[cell]) }
	return all(m.Filters, func(f Filter) bool { return f.Digits.Has(at(f.Cell)) }) &&
		all(m.Pairs, func(p Pair) bool { return p.Forward[at(p.A)].Has(at(p.B)) && p.Backward[at(p.B)].Has(at(p.A)) }) &&
		all(m.Groups, func(g Group) bool {
			var set Digits
			for _, cell := range g.Cells {
				set |= 1 << at(cell)
			}
			return set.Len() == len(g.Cells) && (g.Sets == nil || slices.Contains(g.Sets, set))
		}) &&
		all(m.Sums, func(s Sum) bool {
			total := 0
			for i, cell := range s.Cells {
				total += s.Weight(i) * at(cell)
			}
			return total == s.Total
		}) &&
		all(m.Tables, func(t Table) bool {
			for tuple := range slices.Chunk(t.Tuples, len(t.Cells)) {
				if slices.EqualFunc(t.Cells, tuple, func(cell, digit int) bool { return at(cell) == digit }) {
					return true
				}
			}
			return false
		}) &&
		all(m.Automata, func(a Automaton) bool {
			state := 0
			for place, cell := range a.Cells {
				if state = a.Next(place, state, at(cell)); state == Reject || state >= a.States {
					return false
				}
			}
			return true
		})
}

func all[C any](constraints []C, holds func(C) bool) bool {
	return !slices.ContainsFunc(constraints, func(c C) bool { return !holds(c) })
}
