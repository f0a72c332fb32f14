package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// An automaton is a Regular constraint: it reads the digits of its cells in order.
type automaton model.Automaton

// An arc is the transitions between two nodes of an unrolled automaton.
type arc struct {
	from, to int32
	place    int32
	digits   digits
}

// narrow is Pesant's algorithm. The automaton unrolls into a layer of nodes for each cell. A forward
// pass lists the arcs that the domains allow. A backward pass keeps those that lead on to the end,
// and with them their digits.
func (a *automaton) narrow(b *Board, domains []digits) digits {
	// A node is an index in states, where the layers lie one after another. reached has each state's latest node.
	states, arcs, reached := append(b.states[:0], 0), b.arcs[:0], append(b.reached[:0], make([]int32, a.States)...)
	first := int32(0)
	for place, domain := range domains {
		end := int32(len(states))
		for from := first; from < end; from++ {
			for rest := domain; rest != 0; rest &= rest - 1 {
				next := a.Next(place, int(states[from]), rest.Min())
				if next == model.Reject {
					continue
				}
				if reached[next] < end {
					reached[next], states = int32(len(states)), append(states, int32(next))
				}
				arcs = append(arcs, arc{from, reached[next], int32(place), rest & -rest})
			}
			if b.stopped(2 * b.Size) {
				return 0
			}
		}
		first = end
	}
	b.states, b.arcs, b.reached = states, arcs, reached
	// From here on, states only tells whether a node leads to the end.
	clear(states[:first])
	for node := range states[first:] {
		states[int(first)+node] = 1
	}
	clear(domains)
	for _, m := range slices.Backward(arcs) {
		alive := states[m.to]
		states[m.from] |= alive
		domains[m.place] |= m.digits & digits(-alive)
	}
	return 0
}
