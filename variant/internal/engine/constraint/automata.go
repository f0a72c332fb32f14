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
	moves []move  // in the order of the nodes that they start from
	runs  []int32 // where in moves each such node's end
	ends  int     // the first node after the last place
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

// No digit is bit 0, so a set of all bits can tell that a node is out of reach.
const unreached = ^digits(0)

func (a *automaton) Narrow(n *Network, candidates []digits) (required digits, ok bool) {
	g := &a.kept
	if a.epoch != n.epoch {
		g = &n.scratch.graph
		a.unfold(n, g, candidates)
	}
	lists := zeroed(&n.scratch.digits, len(candidates)+2*g.nodes)
	fitting, every, alive := lists[:len(candidates)], lists[len(candidates):][:g.nodes], lists[len(candidates)+g.nodes:]
	n.scratch.open = slices.Grow(n.scratch.open[:0], len(g.moves))
	open, work := g.forwards(candidates, every, n.scratch.open[:len(g.moves)]), len(g.moves)/32
	required = unreached
	for i := g.ends; i < g.nodes; i++ {
		required, alive[i] = required&every[i], n.All
	}
	for i := len(open) - 1; i >= 0; i-- {
		m := &open[i]
		leadsOn := alive[m.to]
		alive[m.from] |= leadsOn
		fitting[m.place] |= m.digits & leadsOn
	}
	if n.AtRoot && n.Err == nil {
		a.remember(n, g, slices.DeleteFunc(open, func(m move) bool { return alive[m.to] == 0 }))
	}
	copy(candidates, fitting)
	return required, n.Spend(work)
}

// forwards sets, by node, the digits that are on every way to it. It returns the moves on those
// ways, in a list as long as the graph's.
func (g *graph) forwards(candidates, every []digits, open []move) []move {
	for i := 1; i < len(every); i++ {
		every[i] = unreached
	}
	count, start := 0, int32(0)
	for _, end := range g.runs {
		run := g.moves[start:end]
		start = end
		here, allowed := every[run[0].from], candidates[run[0].place]
		if here == unreached {
			continue
		}
		// Which moves are allowed is hard to predict, so they are gathered with no branch.
		for _, m := range run {
			m.digits &= allowed
			open[count] = m
			isOpen := (uint64(m.digits) + 1<<32 - 1) >> 32
			count += int(isOpen)
			every[m.to] &= here | lone(m.digits) | digits(isOpen-1)
		}
	}
	return open[:count]
}

// remember keeps some moves of a graph for the rest of the epoch, if there is room.
func (a *automaton) remember(n *Network, g *graph, moves []move) {
	if a.epoch != n.epoch {
		if n.keptMoves+len(moves) > mostKeptMoves {
			return
		}
		a.epoch, n.keptMoves, a.kept = n.epoch, n.keptMoves+len(moves), graph{ends: g.ends, nodes: g.nodes}
	}
	a.kept.setMoves(append(a.kept.moves[:0], moves...))
}

func (g *graph) setMoves(moves []move) {
	g.moves, g.runs = moves, g.runs[:0]
	for i := range moves {
		if i+1 == len(moves) || moves[i+1].from != moves[i].from {
			g.runs = append(g.runs, int32(i+1))
		}
	}
}

// unfold makes g the graph of the moves that the candidates allow.
func (a *automaton) unfold(n *Network, g *graph, candidates []digits) {
	if len(n.scratch.visited) < a.States {
		n.scratch.visited = make([]int32, a.States)
	}
	moves, nodes, first := g.moves[:0], zeroed(&n.scratch.nodes, 1), 0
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
	g.setMoves(moves)
	g.ends, g.nodes, n.scratch.nodes = first, len(nodes), nodes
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
