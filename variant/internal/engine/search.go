package engine

import "math/bits"

// A guess is a literal that the search supposes. The guesses in force when a search
// begins are its bounds: it looks only where they all hold.
type guess struct {
	Literal
	last bool // its opposite has been searched, or is not wanted
}

// search goes on to a solution that no earlier search of the same Each has found, and
// reports whether there is one. Its guesses then follow the bounds.
func (s *Solver) search() bool {
	for bounds := len(s.guesses); s.spend(16); {
		level := len(s.levels)
		if !s.propagate() {
			if s.refuted = level == 0; s.refuted || s.err != nil {
				break
			}
			if !s.recover() {
				s.refuted = true
				break
			}
			s.guesses = s.guesses[:max(bounds, len(s.levels))]
			continue
		}
		if s.untilRestart <= 0 {
			if s.refuted = !s.restart(); s.refuted {
				break
			}
			s.guesses = s.guesses[:bounds]
			continue
		}
		if level == 0 {
			s.settle()
		}
		if level == len(s.guesses) {
			next, open := s.choose()
			if !open {
				return true
			}
			if !s.derived { // easy puzzles never pay for it
				s.backtrack(0)
				s.derive()
				continue
			}
			s.guesses = append(s.guesses, guess{Literal: next})
		}
		s.levels = append(s.levels, len(s.trail))
		if g := s.guesses[level]; !s.restrict(g.Cell, g.Digits, reason{}) {
			if !s.turn(level + 1) {
				break
			}
			bounds = len(s.guesses)
		}
	}
	return false
}

// recover takes back the last guess at least, after a conflict. It reports false if the
// facts have no solution.
//
// Sums and the like can only blame all their cells. Where they did part of the work, a
// clause would be too long to apply again, and plain backtracking is twice as fast.
func (s *Solver) recover() bool {
	events := s.trail[s.levels[len(s.levels)-1]:]
	vague := 0
	for i := range events {
		if events[i].why.kind == byConstraint {
			vague++
		}
	}
	s.vagueness += (float32(vague)/float32(len(events)) - s.vagueness) / s.tuning.vaguenessMemory
	if s.vagueness < s.tuning.mostVagueness {
		s.untilRestart -= s.tuning.learningCost
		s.fade()
		s.learn()
		return true
	}
	s.untilRestart--
	s.creditPlacements(events)
	// A bound that held already has no opposite to try, so the guess before it has failed too.
	for last := len(s.levels) - 1; last >= 0; last-- {
		s.backtrack(last)
		if s.restrict(s.guesses[last].Cell, ^s.guesses[last].Digits, reason{byExhaustion, int32(last)}) {
			return true
		}
	}
	return false
}

// turn moves the bounds on, once there is nothing more under the first n guesses. It
// reports false if they have covered everything.
func (s *Solver) turn(n int) bool {
	for n > 0 && s.guesses[n-1].last {
		n--
	}
	if n == 0 {
		return false
	}
	s.backtrack(n - 1)
	s.guesses = append(s.guesses[:n-1], guess{s.guesses[n-1].Not(), true})
	return true
}

// restart drops all guesses, so that what has been learnt can shape the first ones. It
// reports false if there is no solution.
func (s *Solver) restart() bool {
	s.restarts++
	s.untilRestart = s.tuning.restartUnit * luby(s.restarts)
	exhausted := s.exhaustedBranches()
	s.backtrack(0)
	if !s.matchAll() {
		return false
	}
	s.reduce()
	for _, literals := range exhausted {
		s.refuted = s.refuted || !s.adopt(clause{literals, len(literals), s.conflicts})
	}
	return !s.refuted
}

// luby returns the n-th of 1, 1, 2, 1, 1, 2, 4, 1, ...: runs of each length get equal time.
func luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}
