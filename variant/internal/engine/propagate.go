package engine

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// An event narrowed a cell from before to the part of it that is in kept.
type event struct {
	cell         int32
	before, kept digits
	why          reason
}

// A reason is enough to work out later why an event happened. The zero value is a
// fact or a guess.
type reason struct {
	kind  reasonKind
	index int32
}

type reasonKind uint8

const (
	guessed      reasonKind = iota
	byPeer                  // the cell index holds the digit
	byHouse                 // the house index has no other place for the digit
	byPlaces                // the cell sees all the digit's places in the house index
	byArc                   // index is the other cell, and its arc
	byClause                // index is a learnt clause
	byExhaustion            // it has no solution under the first index guesses
	byConstraint            // whose whole scope is to blame
)

const cellBits = 10 // of a byArc index

// workPerLook is the number of steps between looks at the context: tens of microseconds.
const workPerLook = 256

// restrict keeps only some of a cell's digits, or records a conflict if none is left.
func (s *Solver) restrict(cell int, kept digits, why reason) bool {
	before := s.possible[cell]
	return before&^kept == 0 || s.change(event{int32(cell), before, kept, why})
}

func (s *Solver) change(e event) bool {
	if e.before&e.kept == 0 {
		s.conflict = e
		return false
	}
	s.possible[e.cell] = e.before & e.kept
	s.trail = append(s.trail, e)
	return true
}

// fail records a conflict within a constraint's scope.
func (s *Solver) fail(cells []int, why reason) bool { return s.restrict(cells[0], 0, why) }

// spend counts some steps, and reports whether the context lets the search go on.
func (s *Solver) spend(steps int) bool {
	if s.work += steps; s.work >= workPerLook {
		s.work, s.err = 0, stop.Err(s.ctx)
	}
	return s.err == nil
}

// propagate narrows until nothing more follows, and reports false on a conflict.
func (s *Solver) propagate() bool {
	for word := 0; ; {
		for ; s.head < len(s.trail); s.head++ {
			e := &s.trail[s.head]
			if now := e.before & e.kept; now == s.possible[e.cell] && !s.passOn(int(e.cell), now) { // or a later event will
				return false
			}
			word = 0
		}
		for ; s.awake[word] == 0; word++ {
			if word == len(s.awake)-1 {
				return true
			}
		}
		i := 64*word + bits.TrailingZeros64(s.awake[word])
		s.awake[word] &= s.awake[word] - 1
		if i < len(s.houses) {
			if !s.narrowHouse(i) {
				return false
			}
		} else if !s.spend(1) || !s.constraints[i-len(s.houses)].narrow(s, reason{byConstraint, int32(i)}) {
			return false
		}
	}
}

// passOn tells the peers, pairs, clauses and constraints of a cell's new digits.
func (s *Solver) passOn(cell int, now digits) bool {
	for _, w := range s.wakes[cell] {
		s.awake[w.word] |= w.bits
	}
	return (cell >= s.cells || s.tellNeighbours(cell, now)) && (len(s.clauses) == 0 || s.visitWatches(cell, now))
}

func (s *Solver) tellNeighbours(cell int, now digits) bool {
	if now.Single() {
		// Which peers have the digit is hard to predict, so they are gathered with no branch.
		possible, holders, count, digit := s.possible, &s.scratch.holders, 0, now.Min()&31
		for _, peer := range s.Peers[cell] {
			holders[count] = peer
			count += int(possible[peer] >> digit & 1)
		}
		for _, peer := range holders[:count] {
			if !s.change(event{int32(peer), possible[peer], ^now, reason{byPeer, int32(cell)}}) {
				return false
			}
		}
	}
	for i, a := range s.Arcs[cell] {
		if !s.restrict(a.To, supported(now, a.Support, s.possible[a.To]), reason{byArc, int32(i<<cellBits | cell)}) {
			return false
		}
	}
	return s.spend(len(s.Arcs[cell]) / 16)
}

// supported returns the digits that a pair allows beside one of from. It may leave
// some out once it has all that are wanted.
func supported(from digits, support *[model.MaxSize + 1]digits, wanted digits) (allowed digits) {
	for ; from != 0 && wanted&^allowed != 0; from &= from - 1 {
		allowed |= support[from.Min()]
	}
	return allowed
}

// backtrack undoes all but the first so many guesses.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	for _, e := range slices.Backward(s.trail[s.levels[level]:]) {
		s.possible[e.cell] = e.before
	}
	s.head, s.trail, s.levels = s.levels[level], s.trail[:s.levels[level]], s.levels[:level]
	clear(s.awake)
}
