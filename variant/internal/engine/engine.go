package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/variant/internal/engine/board"
	"github.com/sudoku/sudoku/variant/internal/engine/constraint"
	"github.com/sudoku/sudoku/variant/internal/model"
)

type digits = model.Digits

// A Literal says that a cell holds one of some digits.
type Literal struct {
	Cell   int
	Digits model.Digits
}

// Is returns the literal that a cell holds a digit.
func Is(cell, digit int) Literal { return Literal{cell, 1 << digit} }

// Not returns the literal's opposite.
func (l Literal) Not() Literal { return Literal{l.Cell, ^l.Digits} }

// A Solver searches one model at a time, under facts that grow until the next Reset. Its
// clauses last until then too; what it learns about where to decide lasts until Release.
// It is for one goroutine at a time, and after an error only Reset or Load makes it fit for use.
type Solver struct {
	// Preferred, unless nil, has for each cell the digits to try first, in place of the latest solution's.
	Preferred []model.Digits

	tuning  tuning
	net     constraint.Network
	derived bool // net has its redundant constraints
	refuted bool // the facts have no solution

	decisions []decision // the bounds of the search in progress, and then its own
	solution  []uint8
	last      []digits // the latest solution, if there has been one

	// The search that learns clauses.
	pairs
	trailer
	analyzer
	database
	activities
	restarts, untilRestart int

	// The search that learns impacts.
	board      *board.Search // nil until a model needs it
	boardReady bool          // it is built for this model
	patience   int           // the conflicts until it is worth building
	untilRelax int           // the probes until the linear bound is worth trying
}

// Fresh memory would be a quarter of an ordinary puzzle's time, so a Solver's lists go on to the next.
var released = sync.Pool{New: func() any { return new(Solver) }}

// New returns a Solver with no facts. The error is the context's.
func New(ctx context.Context, m *model.Model) (*Solver, error) { return newTuned(ctx, m, usualTuning) }

func newTuned(ctx context.Context, m *model.Model, t tuning) (*Solver, error) {
	cells := m.Size * m.Size
	s, _ := released.Get().(*Solver)
	s.tuning, s.patience, s.solution = t, t.patience, make([]uint8, cells)
	s.activities.reset(cells)
	s.last = s.last[:0]
	if err := s.Load(ctx, m); err != nil {
		return nil, err
	}
	return s, nil
}

// Load replaces the model by another of the same size, and leaves no facts. It is cheaper
// than New, and keeps what the searches have learnt about where to decide. The error is the
// context's.
func (s *Solver) Load(ctx context.Context, m *model.Model) error {
	if err := s.net.Build(ctx, m); err != nil {
		return err
	}
	s.derived, s.boardReady = false, false
	s.buildPairs(&s.net)
	s.connect()
	s.Reset(nil)
	return nil
}

// Release lets a later Solver use the memory of this one, which is then unfit for any
// call. It is optional.
func (s *Solver) Release() {
	s.Preferred = nil
	s.net.Release()
	clear(s.tableOf)
	s.database.reset()
	if s.board != nil {
		s.board.Release()
	}
	released.Put(s)
}

// Reset makes the givens the only facts. They are a digit or 0 for each cell, or nil.
func (s *Solver) Reset(givens []uint8) {
	m := s.net.Model
	s.refuted, s.net.Err = false, nil
	s.restarts, s.untilRestart, s.untilRelax = 0, s.tuning.firstRestart, s.tuning.relaxAfter*m.Size*m.Size
	s.net.Forget()
	s.database.reset()
	s.trailer.reset(s.net.All)
	s.give(givens)
	for _, f := range m.Filters {
		s.Fix(Literal{f.Cell, f.Digits})
	}
	for _, l := range s.unary {
		s.Fix(l)
	}
	s.wakeAll()
}

// give fixes the givens, and takes them from their peers all at once, with one event for each cell.
func (s *Solver) give(givens []uint8) {
	lost := zeroed(&s.gathered, len(givens))
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		given := digits(1) << (digit & 31)
		lost[cell] |= ^given
		for _, peer := range s.net.Peers[cell] {
			lost[peer] |= given
		}
	}
	for cell, d := range lost {
		s.refuted = s.refuted || !s.restrict(cell, ^d, reason{})
	}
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
		return nil, s.net.Err
	}
	return s.root, nil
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
		return s.net.Err
	}
	s.decisions = s.decisions[:0]
	for _, l := range assumptions {
		s.decisions = append(s.decisions, decision{l, true})
	}
	for more := true; more && s.net.Err == nil; {
		if s.race() == board.Solved {
			s.noteSolution()
			if !visit(s.solution) {
				break
			}
			s.net.Look()
		}
		more = s.nextBranch()
	}
	return s.net.Err
}

// begin draws the consequences of the facts, and reports whether to search on.
func (s *Solver) begin(ctx context.Context) bool {
	s.net.Context, s.net.Err = ctx, nil
	return s.net.Look() && s.toRoot()
}

// toRoot takes back all decisions and propagates. It reports false if the facts have no solution.
func (s *Solver) toRoot() bool {
	s.backtrack(0)
	s.refuted = s.refuted || !s.propagate()
	s.settle()
	return !s.refuted
}

// noteSolution keeps the solution as the first guess of later searches (phase saving): the next
// question is mostly so like this one that its answer differs in few cells.
func (s *Solver) noteSolution() {
	s.last = s.last[:0]
	for _, digit := range s.solution {
		s.last = append(s.last, 1<<digit)
	}
}

// preferred returns for each cell the digits to try first, or an empty list.
func (s *Solver) preferred() []digits {
	if s.Preferred != nil {
		return s.Preferred
	}
	return s.last
}

// zeroed makes a list n zeros, in the memory that it has.
func zeroed[T any](list *[]T, n int) []T {
	*list = slices.Grow((*list)[:0], n)[:n]
	clear(*list)
	return *list
}
