package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// An automaton is a Regular constraint: it reads the digits of its cells in order.
type automaton struct {
	*model.Automaton

	// The arcs that were alive under some domains. They serve for any narrower ones, which spares most
	// calls the unrolling.
	arcs   []arc
	nodes  int
	within []digits
}

// An arc joins two nodes of an unrolled automaton, which are states before and after a place. Node 0 is the
// start, and node 1 the end.
type arc struct {
	from, to int32
	place    int32
	digits   digits
}

// mostKeptArcs bounds the memory that all automata of a board keep between calls.
const mostKeptArcs = 1 << 17

// narrow is Pesant's algorithm. The automaton unrolls into a layer of nodes for each cell. A forward pass
// finds the nodes that the domains can reach. A backward pass keeps the arcs that lead on to the end, and
// with them their digits.
func (a *automaton) narrow(b *Board, domains []digits) digits {
	const reached, alive = 1, 2
	arcs := a.arcs
	if !slices.EqualFunc(domains, a.within, func(now, then digits) bool { return now&^then == 0 }) {
		arcs, a.within = a.unroll(b, domains), a.within[:0]
	}
	if b.stopped(len(arcs)) {
		return 0
	}
	b.reached = append(b.reached[:0], make([]int32, a.nodes)...)
	status, open := b.reached, arcs[:0]
	status[0] = reached
	for _, x := range arcs {
		x.digits &= domains[x.place]
		if x.digits != 0 && status[x.from] == reached {
			status[x.to], open = reached, append(open, x)
		}
	}
	a.within = append(a.within[:0], domains...)
	clear(domains)
	status[1] = alive
	first := len(open)
	for _, x := range slices.Backward(open) {
		if status[x.to] == alive {
			first--
			status[x.from], open[first] = alive, x
			domains[x.place] |= x.digits
		}
	}
	if len(open[first:])*len(b.Automata) > mostKeptArcs {
		a.within = a.within[:0]
	} else {
		a.arcs = append(a.arcs[:0], open[first:]...)
	}
	return 0
}

// unroll returns the arcs that the domains allow, layer after layer, in the board's scratch.
func (a *automaton) unroll(b *Board, domains []digits) []arc {
	// states has each node's state, and latest each state's latest node.
	b.states, b.reached = append(b.states[:0], 0, 0), append(b.reached[:0], make([]int32, a.States)...)
	states, arcs, latest := b.states, b.arcs[:0], b.reached
	first, end := int32(0), int32(1)
	for place, domain := range domains {
		layer := int32(len(states))
		for from := first; from < end && !b.stopped(2*b.Size); from++ {
			for rest := domain; rest != 0; rest &= rest - 1 {
				next, to := a.Next(place, int(states[from]), rest.Min()), int32(1)
				if next == model.Reject {
					continue
				}
				if place < len(domains)-1 {
					if latest[next] < layer {
						latest[next], states = int32(len(states)), append(states, int32(next))
					}
					to = latest[next]
				}
				arcs = withArc(arcs, arc{from, to, int32(place), rest & -rest})
			}
		}
		first, end = layer, int32(len(states))
	}
	b.states, b.arcs, a.nodes = states, arcs, len(states)
	return arcs
}

// withArc appends an arc, or adds its digits to the last one if that joins the same nodes.
func withArc(arcs []arc, x arc) []arc {
	if last := len(arcs) - 1; last >= 0 && arcs[last].from == x.from && arcs[last].to == x.to {
		arcs[last].digits |= x.digits
		return arcs
	}
	return append(arcs, x)
}
