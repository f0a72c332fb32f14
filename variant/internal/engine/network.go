package engine

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A network is a model, indexed by cell.
type network struct {
	model.Index
	model *model.Model
	all   digits
	cells int

	// The cells are the first variables. Constraints may add their own.
	values []digits // by variable: all that it has

	// The constraints are numbered from the cheapest up, the houses first, and the
	// lowest one that is awake runs next.
	houses      []house
	constraints []constraint
	wakes       [][]wake // by cell
	derived     bool     // constraints has those of derive.go

	wakeBlock []wake // from which the lists of wakes are cut
}

// A constraint narrows the digits of some cells, and perhaps of their peers, by the
// digits of those cells alone.
type constraint interface {
	scope() []int
	// narrow reports false if it has run into a conflict.
	narrow(s *Solver, why reason) bool
}

// A wake is some of the constraints on a cell, as a word of Solver.awake.
type wake struct {
	word int
	bits uint64
}

func (n *network) build(ctx context.Context, m *model.Model) error {
	n.model, n.all = m, model.UpTo(m.Size)
	n.cells = m.Size * m.Size
	n.values = slices.Grow(slices.Repeat([]digits{n.all}, n.cells), len(m.Sums))
	n.Build(m)
	for _, g := range m.Groups {
		if g.Sets != nil {
			n.addCombination(g.Cells, g.Sets)
		}
	}
	for _, h := range n.Houses {
		n.houses = append(n.houses, house{cells: h.Cells, set: h.Set})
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
