package engine

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine/board"
)

// A decision is a literal that a search supposes. Those in force when a race begins are its
// bounds: it looks only where they all hold.
type decision struct {
	Literal
	last bool // its opposite has been searched, or is not wanted
}

// race looks for a solution within the bounds, with both searches in turn.
//
// If it finds one, the winner's decisions follow the bounds, and lead to that solution alone.
// If there is none, no decision follows them.
func (s *Solver) race() board.Outcome {
	bounds := len(s.decisions)
	outcome := s.learnFor(bounds, max(s.patience, s.tuning.headStart))
	for started := false; outcome == board.Undecided && s.net.Err == nil; {
		if s.net.Model.Size <= s.tuning.mostBoardSize {
			outcome = s.runBoard(bounds, !started)
			started = true
		}
		if outcome == board.Undecided && s.untilRelax <= 0 {
			outcome, started = s.relax()
		}
		if outcome == board.Undecided {
			outcome = s.learnFor(bounds, s.tuning.conflictsPerTurn)
		}
	}
	return outcome
}

// runBoard gives the board a turn.
func (s *Solver) runBoard(bounds int, fresh bool) board.Outcome {
	outcome := board.Undecided
	if fresh {
		outcome = s.startBoard(bounds)
	}
	if outcome == board.Undecided && s.net.Err == nil {
		outcome = s.board.Run(s.tuning.probesPerTurn)
	}
	if outcome == board.Undecided {
		s.untilRelax -= s.tuning.probesPerTurn
		return outcome
	}
	s.backtrack(bounds)
	s.decisions = s.decisions[:bounds]
	if outcome == board.Refuted {
		s.refuted = s.refuted || bounds == 0
		return outcome
	}
	for _, step := range s.board.Solution(s.solution) {
		d := decision{Is(step.Cell, step.Digit), step.Refuted}
		if step.Refuted {
			d.Literal = d.Not()
		}
		s.decisions = append(s.decisions, d)
	}
	return outcome
}

// startBoard hands the board the root, within the bounds.
func (s *Solver) startBoard(bounds int) board.Outcome {
	if s.board == nil {
		s.board = new(board.Search)
	}
	if !s.boardReady {
		s.derive()
		s.board.Build(&s.net, s.tuning.board)
		if s.net.Err != nil {
			return board.Undecided
		}
		s.boardReady = true
	}
	s.gathered = append(s.gathered[:0], s.root...)
	for _, d := range s.decisions[:bounds] {
		s.gathered[d.Cell] &= d.Digits
	}
	s.board.Preferred = s.preferred()
	return s.board.Start(s.gathered)
}

// derive adds the redundant constraints, once for each model. Easy puzzles never pay for them.
func (s *Solver) derive() {
	if s.derived {
		return
	}
	s.derived = true
	before := len(s.net.Constraints)
	s.net.Derive()
	if len(s.net.Constraints) > before {
		s.backtrack(0)
		s.connect()
	}
}

// relax narrows the root by the linear bound, once for each Reset. It reports whether the root is as it was.
func (s *Solver) relax() (_ board.Outcome, same bool) {
	s.untilRelax = 1<<31 - 1
	if !s.toRoot() {
		return s.refute(), false
	}
	candidates := slices.Clone(s.root)
	if !s.net.Relax(candidates) {
		return s.refute(), false
	}
	for cell, d := range candidates {
		s.Fix(Literal{cell, d})
	}
	same = len(s.trail) == 0
	if !s.toRoot() {
		return s.refute(), false
	}
	return board.Undecided, same
}

// refute notes that the facts have no solution, whatever the bounds.
func (s *Solver) refute() board.Outcome {
	s.refuted, s.decisions = true, s.decisions[:0]
	return board.Refuted
}

// nextBranch negates the deepest decision that is not yet negated, and makes it and those before
// it the bounds. It reports false if there is none, for then all has been searched.
func (s *Solver) nextBranch() bool {
	n := len(s.decisions)
	for n > 0 && s.decisions[n-1].last {
		n--
	}
	if n == 0 {
		return false
	}
	s.backtrack(n - 1)
	s.decisions = append(s.decisions[:n-1], decision{s.decisions[n-1].Not(), true})
	return true
}
