package engine

import "math/bits"

// A guess is a literal that the search supposes. The guesses in force when a search
// begins are its bounds: it looks only where they all hold.
type guess struct {
	Literal
	last bool // its opposite has been searched, or is not wanted
}

// A chooser picks the next guess.
type chooser struct {
	activity []float32 // by cell: its part in conflicts, recent ones most
	bump     float32   // what the next conflict adds
	phase    []digits  // by cell: the digit that it last held

	conflicts, restarts, nextRestart int
}

var Decay, Unit, Power = float32(0.95), 100, 1
var Conflicts int

// search goes on to a solution that no earlier search of the same Each has found, and
// reports whether there is one. Its guesses then follow the bounds.
func (s *Solver) search() bool {
	for bounds := len(s.guesses); s.spend(16); {
		level := len(s.levels)
		if !s.propagate() {
			if s.err != nil {
				break
			}
			if s.refuted = level == 0; s.refuted {
				break
			}
			s.learn()
			s.guesses = s.guesses[:max(bounds, len(s.levels))]
			continue
		}
		if s.conflicts >= s.nextRestart {
			s.guesses = s.guesses[:bounds]
			if s.refuted = !s.restart(); s.refuted {
				break
			}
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
				s.derive()
				s.backtrack(0)
				s.wakeAll()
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

// restart drops all guesses, so that what has been learnt can shape the first ones.
func (s *Solver) restart() bool {
	s.backtrack(0)
	s.restarts++
	s.nextRestart = s.conflicts + Unit*luby(s.restarts)
	if !s.propagate() || !s.matchAll() {
		return false
	}
	s.reduce()
	return true
}

// luby returns the n-th of 1, 1, 2, 1, 1, 2, 4, 1, ...: runs of each length get equal time.
func luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}

// shares are the weights of a cell's activity, by its number of digits.
var shares = func() (table [32]float32) {
	for n := 2; n < len(table); n++ {
		table[n] = 1 / float32(n)
	}
	return table
}()

// choose returns a guess in the open cell with the most activity for each digit.
func (s *Solver) choose() (next Literal, open bool) {
	var best float32
	for cell, d := range s.possible {
		if score := (s.activity[cell] + s.bump/64) * shares[d.Len()&31]; score > best {
			best, next = score, Literal{cell, d}
		}
	}
	if saved := next.Digits & s.phase[next.Cell]; saved != 0 {
		next.Digits = saved
	}
	next.Digits &= -next.Digits
	return next, best > 0
}

// fade makes later conflicts count for more than earlier ones.
func (c *chooser) fade() {
	const huge = 1e20
	c.conflicts++
	Conflicts++
	if c.bump /= Decay; c.bump > huge {
		for cell := range c.activity {
			c.activity[cell] /= huge
		}
		c.bump /= huge
	}
}
