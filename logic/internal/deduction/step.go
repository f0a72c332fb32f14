package deduction

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A Step is a logic.Step, which documents the fields, in the solver's own types.
type Step struct {
	Technique                 *Technique
	Score                     Score
	Place, Eliminate, Because []board.Candidate
	Units                     []board.Unit
	Groups                    []sudoku.CellSet
	Variant                   int
	Proof                     []Inference
}

// An Inference is a logic.Inference.
type Inference struct {
	board.Candidate
	Holds  bool
	From   []int
	Unit   board.Unit // or NoUnit
	Nested *Step
}

// Placing sets the step's conclusion, and returns it.
func (s *Step) Placing(c sudoku.Cell, digit int) *Step {
	s.Place = []board.Candidate{{Cell: c, Digit: digit}}
	return s
}

// Eliminating sets the step's conclusion, and returns it.
func (s *Step) Eliminating(victims []board.Candidate) *Step {
	s.Eliminate = victims
	return s
}

// Apply takes the step on a board.
func (s *Step) Apply(b *board.Board) {
	for _, c := range s.Place {
		b.Place(c.Cell, c.Digit)
	}
	for _, c := range s.Eliminate {
		b.Remove(c.Cell, c.Digit)
	}
}

// Premises returns the candidates that must be gone for the step to hold.
func (s *Step) Premises() board.Candidates { return s.Technique.Premises(s) }

// Suppositions returns the first inference of each branch of the proof.
func (s *Step) Suppositions() (supposed []board.Candidate) {
	for _, link := range s.Proof {
		if len(link.From) == 0 {
			supposed = append(supposed, link.Candidate)
		}
	}
	return supposed
}

// Blockers returns filled cells of grid that rule out the step's premises, as far
// as filled cells do, and none that the others make needless. Of two that would
// serve, it keeps one in the step's units.
func (s *Step) Blockers(grid *sudoku.Grid) (blockers sudoku.CellSet) {
	var holding board.Candidates
	for c, digit := range grid {
		holding[digit] = holding[digit].With(sudoku.Cell(c))
	}
	empty, near := holding[0], board.CellsOf(s.Units)
	for digit, premises := range s.Premises() {
		blockedBy := func(cells sudoku.CellSet) sudoku.CellSet {
			return board.SeeingAny(cells).Intersect(premises).Intersect(empty)
		}
		if premises.Empty() {
			continue
		}
		kept := holding[digit]
		all := blockedBy(kept)
		for _, group := range [...]sudoku.CellSet{kept.Minus(near), kept.Intersect(near)} {
			for c := range group.All() {
				if blockedBy(kept.Without(c)) == all {
					kept = kept.Without(c)
				}
			}
		}
		blockers = blockers.Union(kept)
	}
	return blockers
}
