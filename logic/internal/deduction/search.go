package deduction

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/bitset"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A Search is a position in which finders look for steps.
type Search struct {
	Context  context.Context
	Board    board.Board
	Solution sudoku.Grid // empty in a draft
	Lemmas   *Lemmas
	Workers  int // the goroutines that the slowest finders may use

	// ResultsOnly means that no one will read a step's proof, which a finder may then omit.
	ResultsOnly bool

	// Settled is what has stayed the same since the running finder last found nothing,
	// in a game that has only gone on. It may skip any instance that rests on those alone.
	Settled Settled

	technique *Technique // the one being looked for
	firstOnly bool
	first     *Step
	found     []*Step
}

// Settled holds the cells, and the digits, that have lost no candidate.
type Settled struct {
	Cells  sudoku.CellSet
	Digits board.Mask
}

// AllSettled means that nothing has changed.
var AllSettled = Settled{sudoku.CellSet(bitset.FromWords(1<<64-1, 1<<(81-64)-1)), board.AllDigits}

// SettledSince compares the candidates with those of an earlier position.
func (s *Search) SettledSince(earlier *board.Candidates) Settled {
	settled := AllSettled
	for digit := 1; digit <= 9; digit++ {
		if lost := earlier[digit].Minus(s.Board.Where[digit]); !lost.Empty() {
			settled = Settled{settled.Cells.Minus(lost), settled.Digits &^ board.Bit(digit)}
		}
	}
	return settled
}

// Covers reports whether all the cells are settled.
func (s *Settled) Covers(cells sudoku.CellSet) bool { return cells.Minus(s.Cells).Empty() }

// Lemmas are the techniques that a chain may use as links.
type Lemmas struct {
	// Patterns are tried one group after another. A chain takes all the steps of the
	// first group that has any.
	Patterns [][]*Technique

	XCycle, YCycle, MixedCycle, XChain, ForcingChain    *Technique
	CellChains, UnitChains, DynamicChains, NestedChains *Technique
}

// First returns a technique's first instance, or nil.
func (s *Search) First(t *Technique) *Step {
	s.technique, s.firstOnly, s.first = t, true, nil
	t.Find(s)
	return s.first
}

// All returns every instance of a technique.
func (s *Search) All(t *Technique) []*Step { return s.Collect(t, t.Find) }

// Collect returns what a finder reports, as steps of t.
func (s *Search) Collect(t *Technique, find Finder) []*Step {
	s.technique, s.firstOnly, s.found = t, false, nil
	find(s)
	return s.found
}

// Technique returns the one being looked for.
func (s *Search) Technique() *Technique { return s.technique }

// Step returns a step of that technique, with its base score and no conclusion yet.
func (s *Search) Step(because []board.Candidate, units ...board.Unit) *Step {
	return &Step{Technique: s.technique, Score: s.technique.Base, Because: because, Units: slices.Clone(units)}
}

// Report takes an instance from a finder, and reports whether more are wanted.
func (s *Search) Report(step *Step) bool {
	if !s.firstOnly {
		s.found = append(s.found, step)
	} else if s.first == nil {
		s.first = step
	}
	return !s.firstOnly
}

// Err returns the context's error. A slow finder polls it and gives up, so what
// a search returns counts only if Err is nil afterwards.
func (s *Search) Err() error { return stop.Err(s.Context) }

// MayHold reports whether a candidate is right, for all that is known.
func (s *Search) MayHold(c sudoku.Cell, digit int) bool {
	return s.Solution[c] == 0 || int(s.Solution[c]) == digit
}

// MayHoldIn returns the candidates of a cell that may hold.
func (s *Search) MayHoldIn(c sudoku.Cell) board.Mask {
	if s.Solution[c] == 0 {
		return s.Board.Marks[c]
	}
	return s.Board.Marks[c] & board.Bit(int(s.Solution[c]))
}

// MayFail reports whether a candidate is wrong, for all that is known.
func (s *Search) MayFail(c sudoku.Cell, digit int) bool { return int(s.Solution[c]) != digit }

// Solved reports whether no cell is empty.
func (s *Search) Solved() bool { return s.Board.Open.Empty() }
