package engine

import "math/bits"

// A wake is some of the houses and constraints on a cell, as a word of awake.
type wake struct {
	word int
	bits uint64
}

// connect lists the houses and constraints on each cell, and wakes them all.
func (s *Solver) connect() {
	const usual = 2 // words for a cell
	lists := zeroed(&s.wakeBlock, usual*len(s.solution))
	for cell := range zeroed(&s.wakes, len(s.solution)) {
		s.wakes[cell] = lists[usual*cell : usual*cell : usual*(cell+1)]
	}
	note := func(i int, cells []int) {
		for _, cell := range cells {
			list := s.wakes[cell]
			if len(list) == 0 || list[len(list)-1].word != i/64 {
				list = append(list, wake{word: i / 64})
				s.wakes[cell] = list
			}
			list[len(list)-1].bits |= 1 << (i % 64)
		}
	}
	s.houses = s.houses[:0]
	for i, h := range s.net.Houses {
		s.houses = append(s.houses, house{cells: h.Cells, set: h.Set})
		note(i, h.Cells)
	}
	for i, c := range s.net.Constraints {
		note(len(s.houses)+i, c.Cells)
	}
	s.wakeAll()
}

func (s *Solver) wakeAll() {
	count := len(s.houses) + len(s.net.Constraints)
	for i := range zeroed(&s.awake, count/64+1) {
		s.awake[i] = 1<<min(count-64*i, 64) - 1
	}
	for i := range s.houses {
		s.houses[i].scarce, s.houses[i].matched = 0, 0
	}
}

// propagate narrows until nothing more follows. It reports false on a conflict, or if the context has ended.
func (s *Solver) propagate() bool {
	for word := 0; ; {
		for ; s.head < len(s.trail); s.head++ {
			e := &s.trail[s.head]
			now := e.before & e.kept
			if now == s.possible[e.cell] && !s.passOn(int(e.cell), now) { // or a later event will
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
		} else if !s.narrow(i - len(s.houses)) {
			return false
		}
	}
}

// passOn tells the peers, pairs, clauses and constraints of a cell's new digits.
func (s *Solver) passOn(cell int, now digits) bool {
	for _, w := range s.wakes[cell] {
		s.awake[w.word] |= w.bits
	}
	if now.Single() {
		// Which peers have the digit is hard to predict, so they are gathered with no branch.
		possible, holders, count, digit := s.possible, &s.holders, 0, now.Min()&31
		for _, peer := range s.net.Peers[cell] {
			holders[count] = peer
			count += int(possible[peer] >> digit & 1)
		}
		for _, peer := range holders[:count] {
			if !s.change(event{int32(peer), possible[peer], ^now, reason{byPeer, int32(cell)}}) {
				return false
			}
		}
	}
	arcs, chunks := s.arcs[s.firstArc[cell]:s.firstArc[cell+1]], (s.net.Model.Size+chunkBits-1)/chunkBits
	for i, a := range arcs {
		if !s.restrict(a.to, a.table.supported(now, chunks), reason{byArc, int32(i<<cellBits | cell)}) {
			return false
		}
	}
	return s.net.Spend(len(arcs)/16) && (len(s.clauses) == 0 || s.visitWatches(cell, now))
}

// narrow runs a constraint's propagator, and puts what it finds on the trail.
func (s *Solver) narrow(index int) bool {
	c, why := &s.net.Constraints[index], reason{byConstraint, int32(index)}
	candidates := s.gathered[:0]
	for _, cell := range c.Cells {
		candidates = append(candidates, s.possible[cell])
	}
	s.gathered, s.net.AtRoot = candidates, len(s.levels) == 0
	required, ok := c.Narrow(&s.net, candidates)
	s.net.AtRoot = false
	if !ok || !s.net.Spend(1) {
		return s.fail(c.Cells, why)
	}
	var once, twice, thrice, often digits
	for _, d := range candidates[:c.Holders] {
		once, twice, thrice, often = once|d, twice|once&d, thrice|twice&d, often|thrice&d
	}
	// Clearing around a digit with four places or more costs more than it tells.
	return s.keep(c.Cells, candidates, why) && s.clearAround(c.Cells[:c.Holders], required&twice&^often, why)
}
