package engine

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// An automaton keeps the digits that lie on a way from its first state to the end.
type automaton struct {
	*model.Automaton
	distinct bool // the cells see each other

	kept   graph // unfolded where there was no guess
	resets int   // of the Solver, at that time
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

func (n *network) addAutomaton(a *model.Automaton) {
	if a.Cases != nil {
		if cases := a.Cases(); cases != nil {
			n.constraints = append(n.constraints, &table{a.Cells, cases, true})
			return
		}
	}
	n.constraints = append(n.constraints, &automaton{Automaton: a, distinct: n.Distinct(a.Cells)})
}

func (a *automaton) scope() []int { return a.Cells }

func (a *automaton) narrow(s *Solver, why reason) bool {
	g := a.kept
	if a.resets != s.resets {
		g, a.kept = a.unfold(s), graph{}
	}
	// No digit is bit 0, so that can tell that a node is out of reach.
	const unreached = ^digits(0)
	room := zeroed(&s.scratch.fitting, 2*len(a.Cells)+2*g.nodes)
	possible, fitting := room[:len(a.Cells)], room[len(a.Cells):2*len(a.Cells)]
	every, alive := room[2*len(a.Cells):][:g.nodes], room[2*len(a.Cells)+g.nodes:]
	for i, cell := range a.Cells {
		possible[i] = s.possible[cell]
	}
	for i := 1; i < g.nodes; i++ {
		every[i] = unreached
	}
	for _, m := range g.moves {
		if d := m.digits & possible[m.place]; d != 0 {
			if !d.Single() {
				d = 0
			}
			every[m.to] &= every[m.from] | d
		}
	}
	required := unreached
	for i := g.ends; i < g.nodes; i++ {
		required, alive[i] = required&every[i], s.all
	}
	for _, m := range slices.Backward(g.moves) {
		if d := m.digits & possible[m.place] & alive[m.to]; d != 0 && every[m.from] != unreached {
			alive[m.from] = s.all
			fitting[m.place] |= d
		}
	}
	if len(s.levels) == 0 {
		g.moves = slices.DeleteFunc(g.moves, func(m move) bool { return m.digits&possible[m.place]&alive[m.to]&alive[m.from] == 0 })
		a.remember(s, g)
	}
	return s.spend(len(g.moves)/32) && s.keep(a.Cells, fitting, why) &&
		(len(a.Cells) > model.MaxSize || s.clearAround(a.Cells, required, why))
}

// remember keeps a graph until the next Reset, if there is room.
func (a *automaton) remember(s *Solver, g graph) {
	if a.resets != s.resets {
		if s.keptMoves+len(g.moves) > mostKeptMoves {
			return
		}
		g.moves, a.resets, s.keptMoves = slices.Clone(g.moves), s.resets, s.keptMoves+len(g.moves)
	}
	a.kept = g
}

// unfold returns the moves that the possible digits allow, in the Solver's scratch.
func (a *automaton) unfold(s *Solver) graph {
	room := &s.scratch
	room.visited = lengthen(room.visited, a.States)
	moves, nodes, first := room.moves[:0], zeroed(&room.nodes, 1), 0
	for place, cell := range a.Cells {
		end := len(nodes)
		for from := first; from < end && s.spend(1); from++ {
			here, allowed := nodes[from], s.possible[cell]
			if allowed &^= a.usedUp(here, place); allowed == 0 {
				continue
			}
			for digit := range allowed.All() {
				state := a.Next(place, int(here.state), digit)
				if state == model.Reject {
					continue
				}
				to := room.visited[state]
				if int(to) < end || int(to) >= len(nodes) || nodes[to].state != int32(state) {
					to, nodes = int32(len(nodes)), append(nodes, node{int32(state), s.all, 0})
					room.visited[state] = to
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
	room.moves, room.nodes = moves, nodes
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
