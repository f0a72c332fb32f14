package kernel

import "math/bits"

// A portableSearch explores depth first, by recursion. Only when it stops early
// does it write the boards that it has not explored to the stack.
type portableSearch struct {
	pending             *stack // nil: drop them
	last                *Board
	found, limit, nodes int
}

// countPortable is explorePortable with no stack to go on from. It reports
// whether it saw the whole tree.
func countPortable(b *Board, limit int, last *Board) (found int, drained bool) {
	search := portableSearch{last: last, limit: limit, nodes: portableSlice}
	var p position
	p.read(b)
	drained = search.visit(&p, 0)
	return search.found, drained
}

// explorePortable visits one slice of nodes, or fewer if it finds limit solutions
// or empties the stack. It stores the last solution and returns their number.
func explorePortable(pending *stack, limit int, last *Board) (found int) {
	search := portableSearch{pending: pending, last: last, limit: limit, nodes: portableSlice}
	var p position
	for pending.depth > 0 && !search.mustStop() {
		pending.depth--
		p.read(&pending.boards[pending.depth])
		search.visit(&p, pending.depth)
	}
	return search.found
}

func (s *portableSearch) mustStop() bool { return s.found == s.limit || s.nodes <= 0 }

// visit explores p, whose place on the stack is depth. It reports false if it
// stopped early.
func (s *portableSearch) visit(p *position, depth int) bool {
	var guess position // inside the loop, the recursion would move it to the heap
	for !s.mustStop() {
		s.nodes--
		status, pairs := p.propagate()
		if status == Solved {
			p.write(s.last)
			s.found++
		}
		if status != Open {
			return true
		}
		guess = *p
		p.branch(&guess, pairs)
		if !s.visit(&guess, depth+1) {
			break
		}
	}
	if s.pending != nil {
		p.write(&s.pending.boards[depth])
		s.pending.depth = max(s.pending.depth, depth+1)
	}
	return false
}

// branch makes a guess in a copy of p, and rules it out in p. It takes a cell
// with two digits, or else three, or else any.
func (p *position) branch(guess *position, choices [3]uint32) {
	isPair := choices != [3]uint32{}
	if !isPair {
		if choices = p.triples(); choices == [3]uint32{} {
			choices = [3]uint32{p[0].open, p[1].open, p[2].open}
		}
	}
	at := p.mostOpenPeers(&choices)
	row, bit := fillRows(at.bit()), at.bit()
	masks := &p[at.band()].masks
	var digits uint32
	for d, mask := range masks {
		digits |= mask >> (at & 31) & 1 << d
	}
	first := bits.TrailingZeros32(digits)
	guess[at.band()].masks[first] &^= row ^ bit
	masks[first] &^= bit
	if isPair {
		masks[bits.Len32(digits)-1] &^= row ^ bit
	}
}

// triples returns the open cells with at most three candidates.
func (p *position) triples() (cells [3]uint32) {
	for band := range p {
		var one, two, three, four uint32
		for _, mask := range &p[band].masks {
			four |= three & mask
			three |= two & mask
			two |= one & mask
			one |= mask
		}
		cells[band] = p[band].open &^ four
	}
	return cells
}

// mostOpenPeers returns the choice whose guess reaches furthest.
func (p *position) mostOpenPeers(choices *[3]uint32) spot {
	open01, open2 := uint64(p[0].open)|uint64(p[1].open)<<32, p[2].open
	best := 0
	for band, cells := range choices {
		for ; cells != 0; cells &= cells - 1 {
			at := firstSpot(band, cells)
			peers := &effects[at].peers
			score := bits.OnesCount64((uint64(peers[0])|uint64(peers[1])<<32)&open01) + bits.OnesCount32(peers[2]&open2)
			best = max(best, score<<8|int(at))
		}
	}
	return spot(best)
}
