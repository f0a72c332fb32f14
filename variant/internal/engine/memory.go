package engine

import "sync"

// Fresh memory would be a quarter of an ordinary puzzle's time, so a Solver's larger
// lists go on to the next one.
var released = sync.Pool{New: func() any { return new(Solver) }}

// A store has the blocks from which a network's lists are cut.
type store struct {
	peerBlock []uint16
	wakeBlock []wake
	setBlock  []uint64
}

// Release lets a later Solver use the memory of this one, which is then unfit for any
// call. It is optional.
func (s *Solver) Release() {
	*s = Solver{
		network: network{store: s.store, sees: s.sees, peers: s.peers, arcs: s.arcs, wakes: s.wakes, houses: s.houses[:0]},
		trail:   s.trail[:0],
		learner: learner{watches: s.watches, clauses: s.clauses[:0]},
		chooser: chooser{activity: s.activity[:0]},
		scratch: s.scratch,
	}
	released.Put(s)
}

// lengthen pads a list with zeros to a length, unless it is longer.
func lengthen[T any](list []T, length int) []T {
	return append(list, make([]T, max(0, length-len(list)))...)
}

// zeroed makes a list n zeros, in the memory that it has.
func zeroed[T any](list *[]T, n int) []T {
	*list = lengthen((*list)[:0], n)
	return *list
}
