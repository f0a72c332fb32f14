// Package constraint has the propagators that both of the engine's searches use.
//
// A propagator is a function of the candidates of its own cells: it removes those that its
// constraint rules out, and knows nothing of the search that called it. Groups that only
// differ, and pairs, have none, since each search has a quicker way of its own with them.
//
//	combination.go  cells that differ and hold one of some sets: a cage, a renban line
//	hall.go         the same for up to five cells and nine digits, exactly, by Hall's theorem
//	sums.go         other sums, by bounds consistency
//	tables.go       a list of tuples, by a scan
//	automata.go     Pesant's Regular, on the automaton's layered graph
//	derive.go       redundant constraints: innies and outies, the law of leftovers
//	relax.go        one linear bound on all the sums and houses together
package constraint

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

type (
	digits  = model.Digits
	cellSet = model.CellSet
)

// A Network is a model with its index and its constraints. It is for one goroutine.
type Network struct {
	model.Index
	Meter
	Model *model.Model
	All   model.Digits

	Constraints []Constraint // those of the model, and then those of Derive
	Stated      int          // how many are the model's

	// AtRoot tells the propagators that their candidates rest on no decision, so that they
	// may drop for good what those rule out, until Forget.
	AtRoot bool

	epoch     int // the number of calls of Forget
	keptMoves int // in all automata, in this epoch
	scratch   scratch
}

// A Constraint is a propagator with its cells.
type Constraint struct {
	Propagator
	Cells []int

	// Holders are the first so many cells, among which the required digits must stand.
	Holders int
}

// A Propagator narrows the candidates of a constraint's cells, none of which is empty, in
// place. It may return digits that the holders are required to have. It reports a conflict
// as false, or by leaving a cell empty, and must do so for placed digits that break its rule.
type Propagator interface {
	Narrow(n *Network, candidates []model.Digits) (required model.Digits, ok bool)
}

// scratch is the memory that a propagator uses during one call.
type scratch struct {
	digits  []digits
	both    []twoWays
	graph   graph
	open    []move
	nodes   []node
	visited []int32 // by state: its index in nodes, if it is in the present layer
}

// Build makes n the network of a model, in the memory that n has. The error is the context's.
func (n *Network) Build(ctx context.Context, m *model.Model) error {
	n.Meter = Meter{Context: ctx}
	n.Model, n.All, n.Constraints = m, model.UpTo(m.Size), n.Constraints[:0]
	n.Index.Build(m)
	for _, g := range m.Groups {
		if g.Sets != nil && n.Spend(16) {
			n.addCombination(g.Cells, g.Sets)
		}
	}
	for i := 0; i < len(m.Sums) && n.Spend(len(m.Sums[i].Cells)); i++ {
		n.addSum(&m.Sums[i])
	}
	for i := 0; i < len(m.Tables) && n.Spend(len(m.Tables[i].Tuples)/64); i++ {
		n.addTable(&m.Tables[i])
	}
	for i := 0; i < len(m.Automata) && n.Spend(stepsPerLook); i++ {
		n.addAutomaton(&m.Automata[i])
	}
	n.Stated = len(n.Constraints)
	n.Look()
	return n.Err
}

// Release lets go of the model and the context, and keeps the memory for the next Build.
func (n *Network) Release() {
	clear(n.Constraints[:cap(n.Constraints)])
	n.Model, n.Meter = nil, Meter{}
}

// Forget undoes what the propagators have dropped at the root.
func (n *Network) Forget() { n.epoch, n.keptMoves = n.epoch+1, 0 }

func (n *Network) add(p Propagator, cells []int) {
	n.Constraints = append(n.Constraints, Constraint{p, cells, len(cells)})
}

// A Meter counts work, so as to look at a context often enough and no oftener.
type Meter struct {
	Context context.Context
	Err     error // the context's, at the last look
	left    int   // the steps until the next
}

// stepsPerLook makes for some tens of microseconds: a step is about one call of a propagator.
const stepsPerLook = 256

// Spend counts some steps, and reports whether the work may go on.
func (m *Meter) Spend(steps int) bool {
	m.left -= steps
	return m.left > 0 || m.Look()
}

// Look looks at the context now, unless it has ended, and reports whether the work may go on. It stays
// out of line so that Spend can be inlined.
//
//go:noinline
func (m *Meter) Look() bool {
	if m.Err == nil {
		m.Err = stop.Err(m.Context)
	}
	m.left = stepsPerLook
	if m.Err != nil {
		m.left = 0
	}
	return m.Err == nil
}

// zeroed makes a list n zeros, in the memory that it has.
func zeroed[T any](list *[]T, n int) []T {
	*list = slices.Grow((*list)[:0], n)[:n]
	clear(*list)
	return *list
}

// lone returns a set if it has one digit, and otherwise none.
func lone(set digits) digits {
	if !set.Single() {
		set = 0
	}
	return set
}
