package dlx

import (
	"math"
)

// A level is an item that the search branches on.
type level struct {
	item uint32
	node uint32 // of the option being tried; at first the column's head
	mark mark   // with item covered and no option tried
}

// A guard says when a search stops trusting the item with the fewest options.
// That rule is quickest on the whole, but it can prove one small contradiction
// over and over, beneath choices that have no part in it. Both fields count dead
// ends since the last solution.
type guard struct {
	weighAt   int64 // from then on, prefer the items that keep failing
	restartAt int64 // then, and whenever the count triples, take back the choices
}

// A backtracker is Knuth's Algorithm X, paused between solutions. It keeps its own
// stack, since a solution may have millions of options.
type backtracker struct {
	links
	guard    guard
	levels   []level
	started  bool
	deadEnds int64    // since the last solution
	failures []uint32 // by item: the dead ends at which it had no option
}

func newSearch(l links, g guard) backtracker {
	deepest := int(min(l.root, l.options)) // growing a long stack would keep the context waiting
	l.hidden = allocate[uint32](l.watch, 0, int(l.options))
	return backtracker{links: l, guard: g, levels: allocate[level](l.watch, 0, deepest),
		failures: allocate[uint32](l.watch, int(l.root), int(l.root))}
}

// next goes on to the next solution. It reports false if there is none, or if
// the context has ended.
func (s *backtracker) next() bool {
	alive := !s.started // the options chosen so far may lead to a new solution
	s.started, s.deadEnds = true, 0
	fruitful, restartAt := len(s.levels), s.guard.restartAt // levels with a solution beneath
	for !s.watch.ended() {
		if alive {
			i := s.choose()
			if i == s.root {
				return s.watch.err == nil
			}
			s.branch(i)
		}
		if s.watch.err != nil || !s.advance() {
			return false
		}
		fruitful = min(fruitful, len(s.levels))
		if s.deadEnds >= restartAt {
			restartAt *= 3
			s.restart(fruitful)
		}
		alive = s.watch.err == nil && (len(s.levels) == 0 || s.try(s.levels[len(s.levels)-1].node))
	}
	return false
}

// restart drops the levels from depth on, to choose them again by what has
// failed since. No solution comes twice, as long as they have led to none.
func (s *backtracker) restart(depth int) {
	var to mark
	if depth > 0 {
		to = s.levels[depth-1].mark
	}
	s.uncover(to)
	s.levels = s.levels[:depth]
}

// branch opens a level for item i, and covers it. An item that this starves
// is no dead end yet, as the option to be tried may cover it too.
func (s *backtracker) branch(i uint32) {
	s.noteFailure(i)
	s.retire(i)
	for p := s.columns[i].next; p != i && !s.watch.endedAt(len(s.hidden)); p = s.columns[p].next {
		s.hidden = append(s.hidden, p)
		s.hide(p)
	}
	s.levels = append(s.levels, level{item: i, node: i, mark: s.mark()})
}

// advance backtracks to the deepest level that has an untried option, and
// moves on to that. It reports false if there is none.
func (s *backtracker) advance() bool {
	for ; len(s.levels) > 0; s.levels = s.levels[:len(s.levels)-1] {
		top := &s.levels[len(s.levels)-1]
		top.node = s.columns[top.node].next
		if top.node != top.item {
			if int(top.mark.retired) < len(s.retired) {
				s.uncover(top.mark)
			}
			return true
		}
	}
	return false
}

// try covers the other items of node p's option. It reports false at a dead end.
func (s *backtracker) try(p uint32) bool {
	first := len(s.retired)
	for q := s.entries[p].right; q != p; q = s.entries[q].right {
		s.retire(s.entries[q].item)
	}
	if s.cover(s.retired[first:]) {
		return true
	}
	last := s.hidden[len(s.hidden)-1]
	for q := s.entries[last].right; q != last; q = s.entries[q].right {
		s.noteFailure(s.entries[q].item)
	}
	return false
}

// noteFailure counts a dead end against item i, if it has no option left.
func (s *backtracker) noteFailure(i uint32) {
	if s.spare[i] < 0 {
		s.failures[i]++
		s.deadEnds++
	}
}

// choose returns the item to branch on, or root if all are covered.
func (s *backtracker) choose() uint32 {
	if s.deadEnds < s.guard.weighAt {
		return s.fewestOptions()
	}
	return s.fewestOptionsPerFailure()
}

// stretchEnd returns the item before which a scan from item i pauses. The active
// items are in increasing order, with root last, so the scan needs no counter.
func (s *backtracker) stretchEnd(i uint32) uint32 {
	if s.root-i <= stride {
		return s.root
	}
	s.watch.ended()
	return i + stride
}

// fewestOptions returns the first item that leaves no choice, or else the one
// with the fewest options, and among those with the most failures.
func (s *backtracker) fewestOptions() uint32 {
	active, root := s.active, s.root
	best, least := root, int64(math.MaxInt64)
	for i := active[root].next; i != root && s.watch.err == nil; {
		for end := s.stretchEnd(i); i < end; i = active[i].next {
			if s.spare[i] <= 0 {
				return i
			}
			if rank := int64(s.spare[i])<<32 - int64(s.failures[i]); rank < least {
				best, least = i, rank
			}
		}
	}
	return best
}

// fewestOptionsPerFailure returns the first item that leaves no choice, or else
// the one with the least options/(failures+1).
func (s *backtracker) fewestOptionsPerFailure() uint32 {
	active, root := s.active, s.root
	for i := active[root].next; i != root && s.watch.err == nil; {
		for end := s.stretchEnd(i); i < end; i = active[i].next {
			if s.spare[i] <= 0 {
				return i
			}
		}
	}
	best, bestOptions, bestWeight := root, int64(1), int64(0)
	for i := active[root].next; i != root && s.watch.err == nil; {
		for end := s.stretchEnd(i); i < end; i = active[i].next {
			options, weight := int64(s.spare[i])+1, int64(s.failures[i])+1
			if options*bestWeight < bestOptions*weight {
				best, bestOptions, bestWeight = i, options, weight
			}
		}
	}
	return best
}

// chosen yields the options of the current solution.
func (s *backtracker) chosen(yield func(option int) bool) {
	for _, l := range s.levels {
		if !yield(int(s.optionOf[l.node])) {
			return
		}
	}
}
