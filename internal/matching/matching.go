// Package matching gives each of some things an option of its own, as the cells of a
// row each need a digit. It sees at once a pigeonhole that takes a search many guesses.
package matching

import "math/bits"

// MaxThings is the number of cells in the longest row.
const MaxThings = 25

// A Matching has a Set of options, a bit for each, for each of its Things. It serves one
// call of Exists or Prune.
type Matching[Set ~uint32] struct {
	Things  int
	Options [MaxThings]Set // by thing

	owner        [32]uint8 // by option
	taken, tried Set
}

func first[Set ~uint32](options Set) int { return bits.TrailingZeros32(uint32(options)) & 31 }

// Exists reports whether every thing can have an option of its own.
func (m *Matching[Set]) Exists() bool {
	for thing := range m.Things {
		if m.tried = 0; !m.seat(uint8(thing)) {
			return false
		}
	}
	return true
}

// seat finds a thing an option, by moving others if it must.
func (m *Matching[Set]) seat(thing uint8) bool {
	if free := m.Options[thing] &^ m.taken; free != 0 {
		m.owner[first(free)], m.taken = thing, m.taken|free&-free
		return true
	}
	for m.Options[thing]&^m.tried != 0 {
		option := first(m.Options[thing] &^ m.tried)
		if m.tried |= 1 << option; m.seat(m.owner[option]) {
			m.owner[option] = thing
			return true
		}
	}
	return false
}

// Prune keeps the options that are in some matching, and reports whether there is one.
// There must be no more options than things.
func (m *Matching[Set]) Prune() bool {
	if !m.Exists() {
		return false
	}
	// Things can swap options only within a ring: options that all lead to each other,
	// by way of their owners.
	for rest := m.taken; rest != 0; {
		ahead := rest & -rest
		for done := Set(0); done != ahead; {
			next := ahead &^ done
			ahead, done = ahead|m.Options[m.owner[first(next)]]&rest, done|next&-next
		}
		ring := rest & -rest
		for before := Set(0); ring != before; {
			before = ring
			for others := ahead &^ ring; others != 0; others &= others - 1 {
				if m.Options[m.owner[first(others)]]&ring != 0 {
					ring |= others & -others
				}
			}
		}
		for options := ring; options != 0; options &= options - 1 {
			m.Options[m.owner[first(options)]] &= ring
		}
		rest &^= ring
	}
	return true
}
