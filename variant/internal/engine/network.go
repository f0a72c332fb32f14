package engine

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A network is a model, indexed by cell.
type network struct {
	model *model.Model
	all   digits
	cells int

	// The cells are the first variables. Constraints may add their own.
	values []digits // by variable: all that it has

	words int       // in a set of cells
	sees  []cellSet // by cell: those that cannot hold the same digit
	peers [][]uint16
	arcs  [][]arc

	// The constraints are numbered from the cheapest up, the houses first, and the
	// lowest one that is awake runs next.
	houses      []house
	constraints []constraint
	wakes       [][]wake // by cell
	derived     bool     // constraints has those of derive.go

	store
}

// A constraint narrows the digits of some cells, and perhaps of their peers, by the
// digits of those cells alone.
type constraint interface {
	scope() []int
	// narrow reports false if it has run into a conflict.
	narrow(s *Solver, why reason) bool
}

// An arc is one direction of a pair.
type arc struct {
	to      int
	support *[model.MaxSize + 1]digits // by this cell's digit
}

// A wake is some of the constraints on a cell, as a word of Solver.awake.
type wake struct {
	word int
	bits uint64
}

func (n *network) seesAll(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !n.sees[cell].has(other) })
}

// distinct reports whether cells all see each other.
func (n *network) distinct(cells []int) bool {
	for i, cell := range cells {
		if !n.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func (n *network) build(ctx context.Context, m *model.Model) error {
	n.model, n.all, n.words = m, model.UpTo(m.Size), (m.Size*m.Size+63)/64
	n.cells = m.Size * m.Size
	n.values = slices.Grow(slices.Repeat([]digits{n.all}, n.cells), len(m.Sums))
	n.findPeers()
	n.linkPairs()
	n.houses = slices.Grow(n.houses, 3*m.Size+2)
	for _, g := range m.Groups {
		if g.Sets != nil {
			n.addCombination(g.Cells, g.Sets)
		}
		if len(g.Cells) == m.Size {
			n.houses = append(n.houses, house{cells: g.Cells})
		}
	}
	sets := make([]uint64, len(n.houses)*n.words)
	for i := range n.houses {
		h := &n.houses[i]
		h.set = n.setAt(sets, i)
		h.set.add(h.cells...)
	}
	for i := range m.Sums {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		n.addSum(&m.Sums[i])
	}
	for i := range m.Tables {
		n.addTable(&m.Tables[i])
	}
	for i := range m.Automata {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		n.addAutomaton(&m.Automata[i])
	}
	return stop.Err(ctx)
}

func (n *network) findPeers() {
	sets := zeroed(&n.setBlock, n.cells*n.words)
	for cell := range zeroed(&n.sees, n.cells) {
		n.sees[cell] = n.setAt(sets, cell)
	}
	group := make(cellSet, n.words)
	for _, g := range n.model.Groups {
		clear(group)
		group.add(g.Cells...)
		for _, cell := range g.Cells {
			n.sees[cell].addSet(group)
		}
	}
	zeroed(&n.peers, n.cells)
	lists := slices.Grow(n.peerBlock[:0], 3*n.model.Size*n.cells)
	for cell, seen := range n.sees {
		seen.remove(cell)
		from := len(lists)
		lists = appendCells(lists, seen)
		n.peers[cell] = lists[from:]
	}
	n.peerBlock = lists
}

func (n *network) linkPairs() {
	n.arcs = lengthen(n.arcs, n.cells)
	for cell := range n.arcs {
		n.arcs[cell] = n.arcs[cell][:0]
	}
	for _, p := range n.model.Pairs {
		n.arcs[p.A] = append(n.arcs[p.A], arc{p.B, &p.Forward})
		n.arcs[p.B] = append(n.arcs[p.B], arc{p.A, &p.Backward})
	}
}

// index lists the constraints on each cell.
func (n *network) index() {
	const usual = 3 // words for a cell
	lists := zeroed(&n.wakeBlock, usual*len(n.values))
	for cell := range zeroed(&n.wakes, len(n.values)) {
		n.wakes[cell] = lists[usual*cell : usual*cell : usual*(cell+1)]
	}
	for i := range len(n.houses) + len(n.constraints) {
		for _, cell := range n.scopeOf(i) {
			list := n.wakes[cell]
			if len(list) == 0 || list[len(list)-1].word != i/64 {
				list = append(list, wake{word: i / 64})
				n.wakes[cell] = list
			}
			list[len(list)-1].bits |= 1 << (i % 64)
		}
	}
}

func (n *network) scopeOf(i int) []int {
	if i < len(n.houses) {
		return n.houses[i].cells
	}
	return n.constraints[i-len(n.houses)].scope()
}
