package engine

import "sync"

// Fresh memory would be a quarter of an ordinary puzzle's time, so a Solver's larger
// lists go on to the next one.
var released = sync.Pool{New: func() any { return new(Solver) }}

// Release lets a later Solver use the memory of this one, which is then unfit for any
// call. It is optional.
func (s *Solver) Release() {
	*s = Solver{
		network: s.emptied(),
		trail:   s.trail[:0],
		learner: learner{watches: s.watches, clauses: s.clauses[:0]},
		chooser: chooser{activity: s.activity[:0]},
		scratch: s.scratch,
	}
	released.Put(s)
}

// emptied returns a network of no model, with the memory of this one.
func (n *network) emptied() network {
	return network{Index: n.Index, wakes: n.wakes, wakeBlock: n.wakeBlock, houses: n.houses[:0]}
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
