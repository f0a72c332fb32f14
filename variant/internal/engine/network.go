package engine

import (
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A network is a model, indexed by cell.
type network struct {
	model *model.Model
	all   digits

	words int       // in a set of cells
	sees  []cellSet // by cell: those that cannot hold the same digit
	peers [][]uint16
	arcs  [][]arc

	// The constraints are numbered from the cheapest up, the houses first, and the
	// lowest one that is awake runs next.
	houses      [][]int
	constraints []constraint
	wakes       [][]wake // by cell
	derived     bool     // constraints has those of derive.go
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

// A cellSet has a bit for each cell.
type cellSet []uint64

func (set cellSet) has(cell int) bool { return set[cell>>6]>>(cell&63)&1 != 0 }
func (set cellSet) add(cell int)      { set[cell>>6] |= 1 << (cell & 63) }

// appendCells appends the members of a set.
func appendCells[Cell int | uint16](cells []Cell, set cellSet) []Cell {
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, Cell(64*i+bits.TrailingZeros64(word)))
		}
	}
	return cells
}

// newSets returns empty sets that share one allocation.
func (n *network) newSets(count int) []cellSet {
	sets, words := make([]cellSet, count), make([]uint64, count*n.words)
	for i := range sets {
		sets[i] = words[i*n.words : (i+1)*n.words]
	}
	return sets
}

func (n *network) build(ctx context.Context, m *model.Model) error {
	n.model, n.all, n.words = m, model.UpTo(m.Size), (m.Size*m.Size+63)/64
	n.findPeers()
	n.linkPairs()
	n.houses = make([][]int, 0, 3*m.Size+2)
	for _, g := range m.Groups {
		if g.Sets != nil {
			n.constraints = append(n.constraints, &combination{g.Cells, g.Sets})
		}
		if len(g.Cells) == m.Size {
			n.houses = append(n.houses, g.Cells)
		}
	}
	for i := range m.Sums {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		n.addSum(&m.Sums[i])
	}
	for i := range m.Tables {
		n.constraints = append(n.constraints, (*table)(&m.Tables[i]))
	}
	for i := range m.Automata {
		n.constraints = append(n.constraints, (*automaton)(&m.Automata[i]))
	}
	n.index()
	return stop.Err(ctx)
}

func (n *network) findPeers() {
	cells := n.model.Size * n.model.Size
	n.sees = n.newSets(cells + 1)
	group := n.sees[cells]
	n.sees = n.sees[:cells]
	for _, g := range n.model.Groups {
		clear(group)
		for _, cell := range g.Cells {
			group.add(cell)
		}
		for _, cell := range g.Cells {
			seen := n.sees[cell]
			for i, word := range group {
				seen[i] |= word
			}
		}
	}
	n.peers = make([][]uint16, cells)
	lists := make([]uint16, 0, 3*n.model.Size*cells)
	for cell, seen := range n.sees {
		seen[cell>>6] &^= 1 << (cell & 63)
		from := len(lists)
		lists = appendCells(lists, seen)
		n.peers[cell] = lists[from:]
	}
}

func (n *network) linkPairs() {
	n.arcs = make([][]arc, len(n.peers))
	for _, p := range n.model.Pairs {
		n.arcs[p.A] = append(slices.Grow(n.arcs[p.A], 2), arc{p.B, &p.Forward})
		n.arcs[p.B] = append(slices.Grow(n.arcs[p.B], 2), arc{p.A, &p.Backward})
	}
}

// index lists the constraints on each cell.
func (n *network) index() {
	const usual = 3 // words for a cell
	n.wakes = make([][]wake, len(n.peers))
	lists := make([]wake, usual*len(n.wakes))
	for cell := range n.wakes {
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
		return n.houses[i]
	}
	return n.constraints[i-len(n.houses)].scope()
}
