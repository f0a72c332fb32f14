package engine

import (
	"github.com/sudoku/sudoku/variant/internal/engine/board"
)

// learnFor gives the clause-learning search a turn of so many conflicts. Level n+1 of the trail
// begins with decisions[n]. After a backjump or a restart the bounds are simply decided again.
func (s *Solver) learnFor(bounds, conflicts int) board.Outcome {
	for conflicts > 0 && s.net.Spend(16) {
		ok, level := s.propagate(), len(s.levels)
		s.decisions = s.decisions[:max(bounds, level)]
		switch {
		case s.net.Err != nil:
		case !ok && level == 0:
			return s.refute()
		case !ok:
			conflicts, s.patience, s.untilRestart = conflicts-1, s.patience-1, s.untilRestart-1
			s.untilRelax -= probesPerConflict
			s.learn()
		case s.untilRestart <= 0:
			if !s.restart() {
				return s.refute()
			}
		default:
			if outcome := s.decide(); outcome != board.Undecided {
				return outcome
			}
		}
	}
	return board.Undecided
}

// probesPerConflict is about how many of the board's probes take as long as one conflict.
const probesPerConflict = 8

// decide opens a level, with the next bound or else a decision of its own, unless all cells are placed.
func (s *Solver) decide() board.Outcome {
	level := len(s.levels)
	if level == 0 {
		s.settle()
	}
	if level == len(s.decisions) {
		next, open := s.choose(s.possible, s.preferred())
		if !open {
			for cell, digit := range s.possible {
				s.solution[cell] = uint8(digit.Min())
			}
			return board.Solved
		}
		// Innies and outies repay their making at once, and leftovers only after some conflicts.
		if !s.derived && (len(s.net.Model.Sums) > 0 || s.restarts > 0) {
			s.derive()
			return board.Undecided
		}
		s.decisions = append(s.decisions, decision{Literal: next})
	}
	s.levels = append(s.levels, len(s.trail))
	if d := s.decisions[level]; !s.restrict(d.Cell, d.Digits, reason{}) {
		return board.Refuted // it is a bound
	}
	return board.Undecided
}

// restart takes back all decisions, so that what has been learnt can shape the first ones. It
// reports false if the facts have no solution.
func (s *Solver) restart() bool {
	s.restarts++
	s.untilRestart = s.tuning.restartUnit * board.Luby(s.restarts)
	s.backtrack(0)
	return s.matchAll() && s.reduce()
}
