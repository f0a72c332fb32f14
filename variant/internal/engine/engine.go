// Package engine finds the solutions of a model.
//
// Each cell has a set of possible digits. Constraints narrow those sets, and a trail
// records each change with its reason (propagate.go). When nothing more follows, the
// search guesses (search.go, choose.go). When a guess fails, it works back along the trail
// to a clause that names the cause, and so never meets that failure again (learn.go).
//
// Dearer reasoning waits until a puzzle proves to need it: the constraints that the rules
// imply come with the first guess (derive.go), and matchings with each restart (matching.go).
package engine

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

// A Literal says that a cell holds one of some digits.
type Literal struct {
	Cell   int
	Digits model.Digits
}

// Is returns the literal that a cell holds a digit.
func Is(cell, digit int) Literal { return Literal{cell, 1 << digit} }

// Not returns the literal's opposite.
func (l Literal) Not() Literal { return Literal{l.Cell, ^l.Digits} }

// A Solver searches one model, under facts that grow until the next Reset. What it
// learns in one search speeds up the next. It is for one goroutine at a time, and
// after an error only Reset makes it fit for use.
type Solver struct {
	// Preferred, unless nil, has for each cell the digits to guess first.
	Preferred []model.Digits

	network
	tuning tuning
	ctx    context.Context // of the call in progress
	err    error           // the context's, which makes propagation fail

	possible []digits // by cell
	root     []digits // the same before any guess
	refuted  bool     // the facts have no solution

	trail    []event
	head     int   // the first event that has not been passed on
	levels   []int // where in the trail each guess begins
	conflict event // the change that would have emptied a cell
	awake    []uint64
	work     int // since the last look at the context

	guesses                []guess
	restarts, untilRestart int
	vagueness              float32 // the share of byConstraint events before recent conflicts
	resets, keptMoves      int     // for the automata
	learner
	chooser
	solution []uint8
	scratch  scratch
}

// New returns a Solver with no facts. The error is the context's.
func New(ctx context.Context, m *model.Model) (*Solver, error) { return newTuned(ctx, m, usualTuning) }

func newTuned(ctx context.Context, m *model.Model, t tuning) (*Solver, error) {
	cells := m.Size * m.Size
	s, _ := released.Get().(*Solver)
	s.tuning = t
	s.solution, s.trail = make([]uint8, cells), slices.Grow(s.trail, 6*cells)
	if err := s.build(ctx, m); err != nil {
		return nil, err
	}
	s.bump, s.vagueness = 1, t.firstVagueness
	s.connect()
	s.Reset(nil)
	return s, nil
}

// Load replaces the model by another of the same size, and leaves no facts. It is cheaper
// than New, and keeps what the searches have learnt of where to guess. The error is the
// context's.
func (s *Solver) Load(ctx context.Context, m *model.Model) error {
	s.network = s.emptied()
	s.possible, s.peak, s.activity = s.possible[:0], s.peak[:len(s.solution)], s.activity[:min(len(s.activity), len(s.solution))]
	if err := s.build(ctx, m); err != nil {
		return err
	}
	s.connect()
	s.Reset(nil)
	return nil
}

// connect makes room for the network's latest variables, and wakes every constraint.
func (s *Solver) connect() {
	s.index()
	count := len(s.values)
	s.possible = append(s.possible, s.values[len(s.possible):]...)
	s.root, s.peak = lengthen(s.root, count), lengthen(s.peak, count)
	s.wakeAll()
}

func (s *Solver) wakeAll() {
	count := len(s.houses) + len(s.constraints)
	s.awake = lengthen(s.awake, count/64+1)
	for i := range s.awake {
		s.awake[i] = 1<<min(count-64*i, 64) - 1
	}
	for i := range s.houses {
		s.houses[i].scarce, s.houses[i].matched = 0, 0
	}
}

// Reset makes the givens the only facts. They are a digit or 0 for each cell, or nil.
func (s *Solver) Reset(givens []uint8) {
	s.trail, s.head, s.levels, s.refuted, s.err = s.trail[:0], 0, s.levels[:0], false, nil
	s.resets++
	s.keptMoves = 0
	s.restarts, s.untilRestart = 0, s.tuning.firstRestart
	s.forget()
	copy(s.possible, s.values)
	for cell, digit := range givens {
		if digit != 0 {
			s.Fix(Is(cell, int(digit)))
		}
	}
	for _, f := range s.model.Filters {
		s.Fix(Literal{f.Cell, f.Digits})
	}
	for _, p := range s.model.Pairs {
		s.Fix(Literal{p.A, supported(s.all, &p.Backward, s.all)})
		s.Fix(Literal{p.B, supported(s.all, &p.Forward, s.all)})
	}
	s.wakeAll()
}

// Fix adds a fact.
func (s *Solver) Fix(l Literal) {
	s.backtrack(0)
	s.refuted = s.refuted || !s.restrict(l.Cell, l.Digits, reason{})
}

// Possible returns, for each cell, the digits that the facts do not plainly rule out:
// all that occur in a solution, and maybe more. It returns nil if there is plainly no
// solution. The slice is good until the next call.
func (s *Solver) Possible(ctx context.Context) ([]model.Digits, error) {
	if !s.begin(ctx) {
		return nil, s.err
	}
	return s.root[:s.cells], nil
}

// Find returns a solution in which the assumptions hold too, or nil if there is none.
// The slice is good until the next call.
func (s *Solver) Find(ctx context.Context, assumptions ...Literal) (solution []uint8, err error) {
	err = s.Each(ctx, assumptions, func(found []uint8) bool {
		solution = found
		return false
	})
	return solution, err
}

// Other returns a solution that differs from a known one, or nil if there is none. The
// slice is good until the next call.
func (s *Solver) Other(ctx context.Context, known []uint8) (other []uint8, err error) {
	err = s.Each(ctx, nil, func(found []uint8) bool {
		if !slices.Equal(found, known) {
			other = found
		}
		return other == nil
	})
	return other, err
}

// Each visits every solution in which the assumptions hold, once, until visit returns
// false. The next solution overwrites the last. It takes bounded memory.
func (s *Solver) Each(ctx context.Context, assumptions []Literal, visit func(solution []uint8) bool) error {
	if !s.begin(ctx) {
		return s.err
	}
	s.guesses = s.guesses[:0]
	for _, l := range assumptions {
		s.guesses = append(s.guesses, guess{l, true})
	}
	for s.search() {
		for cell, digit := range s.possible[:s.cells] {
			s.solution[cell] = uint8(digit.Min())
		}
		if !visit(s.solution) || !s.turn(len(s.guesses)) {
			break
		}
		if s.err = stop.Err(ctx); s.err != nil {
			break
		}
	}
	return s.err
}

// begin draws the consequences of the facts, and reports whether to search on.
func (s *Solver) begin(ctx context.Context) bool {
	if s.ctx, s.err = ctx, stop.Err(ctx); s.err != nil {
		return false
	}
	s.backtrack(0)
	s.refuted = s.refuted || !s.propagate()
	s.settle()
	return !s.refuted
}

// settle makes the present state, which has no guess, the root.
func (s *Solver) settle() {
	copy(s.root, s.possible)
	s.trail, s.head = s.trail[:0], 0
}
