package board

import (
	"math/bits"
	"math/rand/v2"

	"github.com/sudoku/sudoku/variant/internal/engine/constraint"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Search looks for one solution by backtracking, and can be interrupted and resumed. The zero
// value needs Build, and then Start. It is for one goroutine.
type Search struct {
	// Preferred, unless empty, has for each cell the digits to try first.
	Preferred []model.Digits

	tuning Tuning
	rules
	impacts
	size   int // of the grid that the impacts are of
	random rand.PCG

	stack []node // the start, and then a node for each decision in force
	depth int    // the index of the last
	path  []Step

	probes int // since Start
	diver
}

// A Tuning has the settings that tests take to extremes. No result depends on them.
type Tuning struct {
	DiveShare float64 // the part of the foretold tree that the dives may cost
	Lingering int     // the probes of a dive after its descent, times Luby's sequence
	Grant     int32   // the calls that a redundant constraint may make for nothing, now and then
}

// A Step is one literal on the way to a solution: a decision to place a digit or, once that
// has been refuted, its negation.
type Step struct {
	Cell, Digit int
	Refuted     bool
}

// A node is a position in which nothing more follows.
type node struct {
	position
	open slotSet
	outlook

	// The decision that led on from it, the only other option if there were two, and the length of the path before.
	tried, other candidate
	twofold      bool
	steps        int
}

// A candidate is a digit, less one, in a slot.
type candidate struct{ slot, digit uint8 }

// An Outcome says how far a search has come.
type Outcome uint8

// The outcomes. A search whose context has ended is Undecided.
const (
	Undecided Outcome = iota
	Solved
	Refuted
)

// Build sets the search up for a network, unless its context ends. It keeps its impacts, if
// the cells lie as they did.
func (s *Search) Build(net *constraint.Network, tuning Tuning) {
	size, before := net.Model.Size, s.slots
	s.tuning = tuning
	s.build(net)
	s.grant(tuning.Grant)
	if s.size != size || s.slots != before {
		s.size = size
		s.reset(s.slots[:size*size], size)
		s.random.Seed(1, 1)
	}
	for _, slot := range s.slots[:size*size] {
		s.houses[slot][2] = mostHouses - 1
	}
	for i, h := range net.Houses[:2*size+net.Model.Regions] {
		for _, cell := range h.Cells {
			s.houses[s.slots[cell]][i/size] = uint8(i)
		}
	}
}

// Release lets go of the network, and forgets the impacts. It keeps the memory for the next Build.
func (s *Search) Release() {
	for i := range s.tiers {
		s.tiers[i].reset()
	}
	s.net, s.Preferred, s.size = nil, nil, 0
}

// Start begins a search among some candidates, by cell.
func (s *Search) Start(candidates []model.Digits) Outcome {
	s.depth, s.path, s.probes, s.diver = 0, s.path[:0], 0, diver{diving: true, width: 1}
	s.reserve(2)
	start := &s.stack[0]
	start.position, s.seen = position{}, position{}
	for cell, d := range candidates {
		start.position[s.slots[cell]] = uint16(d >> 1)
	}
	if !s.settle(start) {
		return s.failure()
	}
	return Undecided
}

// Run goes on for about so many probes.
func (s *Search) Run(probes int) Outcome {
	outcome, from := Undecided, s.probes
	for outcome == Undecided && s.probes < from+probes && s.net.Err == nil {
		if s.diving && s.width == 0 && s.probes >= s.restartAt {
			s.restart()
		}
		outcome = s.advance()
	}
	return outcome
}

// Solution writes the digits of a search that is Solved, and returns the way there. No
// solution lies under the steps before a refuted one together with its digit.
func (s *Search) Solution(digits []uint8) []Step {
	for cell := range digits {
		digits[cell] = uint8(bits.Len16(s.stack[s.depth].position[s.slots[cell]]))
	}
	return s.path
}

// failure tells a refutation from the end of the context, which makes every probe fail.
func (s *Search) failure() Outcome {
	if s.net.Err != nil {
		return Undecided
	}
	return Refuted
}

func (s *Search) reserve(nodes int) {
	for len(s.stack) < nodes {
		s.stack = append(s.stack, node{})
	}
}

// settle propagates a node's position from seen, and surveys it.
func (s *Search) settle(n *node) (ok bool) {
	n.open, ok = s.propagate(&n.position)
	if ok {
		s.survey(n)
	}
	return ok
}

func (s *Search) survey(n *node) {
	survey(&n.position, &n.open, &s.prices, 2*s.size+s.net.Model.Regions, &n.outlook)
}

// probe makes child the result of placing a candidate, and learns from it.
func (s *Search) probe(child, parent *node, c candidate) bool {
	s.probes++
	s.sinceGrant++
	if s.sinceGrant == grantEvery {
		s.grant(s.tuning.Grant)
	}
	child.position, s.seen = parent.position, parent.position
	child.position[c.slot] = 1 << c.digit
	var left float32
	ok := s.settle(child)
	if ok {
		left = shares[min((parent.size-child.size)/8, uint32(len(shares)-1))]
	} else {
		s.conflict(&parent.open, &child.open, s.slots[:s.size*s.size], s.size)
	}
	s.sample(c, left, bits.OnesCount16(parent.position[c.slot]))
	return ok
}

// remove takes a refuted candidate from a node.
func (s *Search) remove(n *node, c candidate) bool {
	s.seen = n.position
	n.position[c.slot] &^= 1 << c.digit
	return s.settle(n)
}

// options lists the candidates of a node's cheapest cell or places. One of them must hold.
func (s *Search) options(n *node, list []candidate) []candidate {
	if places := n.places >> 16; places < 0xffff && float64(places+1)*placesShare < float64(n.cell>>16) {
		digit := uint8(n.places & 15)
		for _, cell := range s.net.Houses[uint16(n.places)>>4].Cells {
			if slot := s.slots[cell]; n.position[slot]>>digit&1 != 0 {
				list = append(list, candidate{slot, digit})
			}
		}
		return list
	}
	slot := uint8(n.cell)
	for rest := n.position[slot]; rest != 0; rest &= rest - 1 {
		list = append(list, candidate{slot, uint8(bits.TrailingZeros16(rest))})
	}
	return list
}

func (s *Search) step(c candidate, refuted bool) Step {
	return Step{int(s.cells[c.slot]), int(c.digit) + 1, refuted}
}

// first returns the index of the option to try first. In a descent that is any.
func (s *Search) first(options []candidate) int {
	if s.width > 0 {
		return int(s.random.Uint64()>>33) % len(options)
	}
	for i, c := range options {
		if len(s.Preferred) > 0 && s.Preferred[s.cells[c.slot]].Has(int(c.digit)+1) {
			return i
		}
	}
	return 0
}

// advance makes one decision, and backtracks if that fails.
func (s *Search) advance() Outcome {
	s.reserve(s.depth + 2)
	n := &s.stack[s.depth]
	if n.open == (slotSet{}) {
		return Solved
	}
	options := s.options(n, make([]candidate, 0, MaxSize))
	i := s.first(options)
	n.tried, n.other, n.twofold, n.steps = options[i], options[(i+1)%len(options)], len(options) == 2, len(s.path)
	if s.probe(&s.stack[s.depth+1], n, n.tried) {
		s.path = append(s.path, s.step(n.tried, false))
		s.depth++
		s.width *= float64(len(options))
		s.nodes += s.width
		return Undecided
	}
	s.nodes += s.width
	for ; s.depth >= 0; s.depth-- {
		if s.negate(&s.stack[s.depth], &s.stack[s.depth+1]) {
			return Undecided
		}
		s.touchBottom()
	}
	return s.failure()
}

// negate goes on in a node whose decision is refuted. The last of two options is placed as a probe, to learn from it.
func (s *Search) negate(n, spare *node) bool {
	s.path = append(s.path[:n.steps], s.step(n.tried, true))
	if !n.twofold {
		return s.remove(n, n.tried)
	}
	if !s.probe(spare, n, n.other) {
		return false
	}
	n.position, n.open, n.outlook = spare.position, spare.open, spare.outlook
	return true
}
