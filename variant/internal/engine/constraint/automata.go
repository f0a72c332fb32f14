package constraint

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// An automaton is the Regular constraint (Pesant, 2004). It is unfolded into a layered graph,
// with a layer of states for each cell. A pass forwards finds the nodes that the candidates
// reach, and a pass backwards keeps the digits that lie on a way to the last layer.
type automaton struct {
	*model.Automaton
	distinct bool // the cells see each other

	kept  graph // unfolded at the root
	epoch int   // of the Network, at that time
}

// A graph has a node for each state at each place, numbered in the order of the places.
type graph struct {
	moves []move // in the order of their places
	ends  int    // the first node after the last place
	nodes int
}

type move struct {
	from, to int32
	place    int32
	digits   digits
}

// A node knows the digits that are on every way to it, and on some.
type node struct {
	state       int32
	every, some digits
}

// mostKeptMoves bounds the memory of all kept graphs. Further ones are unfolded each time.
const mostKeptMoves = 1 << 20

func (n *Network) addAutomaton(a *model.Automaton) {
	if a.Cases != nil {
		if cases := a.Cases(); cases != nil {
			n.Constraints = append(n.Constraints, Constraint{Propagator: &table{cases, true}, Cells: a.Cells})
			return
		}
	}
	c := Constraint{Propagator: &automaton{Automaton: a, distinct: n.Distinct(a.Cells), epoch: -1}, Cells: a.Cells}
	if len(a.Cells) <= model.MaxSize {
		c.Holders = len(a.Cells)
	}
	n.Constraints = append(n.Constraints, c)
}

func (a *automaton) Narrow(n *Network, candidates []digits) (required digits, ok bool) {
	g := a.kept
	if a.epoch != n.epoch {
		g, a.kept = a.unfold(n, candidates), graph{}
	}
	// No digit is bit 0, so that can tell that a node is out of reach.
	const unreached = ^digits(0)
	lists := zeroed(&n.scratch.digits, len(candidates)+2*g.nodes)
	fitting, every, alive := lists[:len(candidates)], lists[len(candidates):][:g.nodes], lists[len(candidates)+g.nodes:]
	for i := 1; i < g.nodes; i++ {
		every[i] = unreached
	}
	for _, m := range g.moves {
		if d := m.digits & candidates[m.place]; d != 0 {
			every[m.to] &= every[m.from] | lone(d)
		}
	}
	required = unreached
	for i := g.ends; i < g.nodes; i++ {
		required, alive[i] = required&every[i], n.All
	}
	for _, m := range slices.Backward(g.moves) {
		if d := m.digits & candidates[m.place] & alive[m.to]; d != 0 && every[m.from] != unreached {
			alive[m.from] = n.All
			fitting[m.place] |= d
		}
	}
	if n.AtRoot && n.Err == nil {
		g.moves = slices.DeleteFunc(g.moves, func(m move) bool { return m.digits&candidates[m.place]&alive[m.to]&alive[m.from] == 0 })
		a.remember(n, g)
	}
	copy(candidates, fitting)
	return required, n.Spend(len(g.moves) / 32)
}

// remember keeps a graph for the rest of the epoch, if there is n.scratch.
func (a *automaton) remember(n *Network, g graph) {
	if a.epoch != n.epoch {
		if n.keptMoves+len(g.moves) > mostKeptMoves {
			return
		}
		g.moves, a.epoch, n.keptMoves = slices.Clone(g.moves), n.epoch, n.keptMoves+len(g.moves)
	}
	a.kept = g
}

// unfold returns the moves that the candidates allow, in the Network's scratch.
func (a *automaton) unfold(n *Network, candidates []digits) graph {
	if len(n.scratch.visited) < a.States {
		n.scratch.visited = make([]int32, a.States)
	}
	moves, nodes, first := n.scratch.moves[:0], zeroed(&n.scratch.nodes, 1), 0
	for place := range a.Cells {
		end := len(nodes)
		for from := first; from < end && n.Spend(1); from++ {
			here := nodes[from]
			for digit := range (candidates[place] &^ a.usedUp(here, place)).All() {
				state := a.Next(place, int(here.state), digit)
				if state == model.Reject {
					continue
				}
				to := n.scratch.visited[state]
				if int(to) < end || int(to) >= len(nodes) || nodes[to].state != int32(state) {
					to, nodes = int32(len(nodes)), append(nodes, node{int32(state), n.All, 0})
					n.scratch.visited[state] = to
				}
				nodes[to].every &= here.every | 1<<digit
				nodes[to].some |= here.some | 1<<digit
				if last := len(moves) - 1; last >= 0 && moves[last].from == int32(from) && moves[last].to == to {
					moves[last].digits |= 1 << digit
				} else {
					moves = append(moves, move{int32(from), to, int32(place), 1 << digit})
				}
			}
		}
		first = end
	}
	n.scratch.moves, n.scratch.nodes = moves, nodes
	return graph{moves, first, len(nodes)}
}

// usedUp returns the digits that would repeat on every way to a node at a place.
func (a *automaton) usedUp(n node, place int) digits {
	switch {
	case !a.distinct:
		return 0
	case n.some.Len() == place:
		return n.some
	}
	return n.every
}
