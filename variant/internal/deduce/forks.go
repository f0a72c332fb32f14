package deduce

import "github.com/sudoku/sudoku/variant/internal/model"

// A fork is two pairs that meet in a cell, its hub, and whose other cells see each other.
// So the cell between two white dots in a row is not 1: both its neighbours would be 2.

// An arm is a pair, as seen from one of its cells.
type arm struct {
	rule, end int
	partners  *[model.MaxSize + 1]digits // by the hub's digit: those that the end may hold
}

// hubs returns the cells that are in several pairs. A subject has the hub as its index
// and its first cell, and then the ends of its arms.
func hubs(b *Board) []subject {
	if b.arms != nil || len(b.Pairs) == 0 {
		return b.hubs
	}
	byCell := make([][]arm, len(b.marks))
	// Each pair is an arm of both its cells.
	for _, p := range b.Pairs {
		byCell[p.A] = append(byCell[p.A], arm{p.Rule, p.B, &p.Forward})
		byCell[p.B] = append(byCell[p.B], arm{p.Rule, p.A, &p.Backward})
		if b.stopped(10) {
			return nil
		}
	}
	var found []subject
	for hub, arms := range byCell {
		cells := append(make([]int, 0, 1+len(arms)), hub)
		for _, a := range arms {
			cells = append(cells, a.end)
		}
		if len(arms) > 1 {
			found = append(found, subject{cells: cells, index: hub})
		}
		if b.stopped(len(arms)) {
			return nil
		}
	}
	b.arms, b.hubs = byCell, found
	return found
}

// forks keeps, in each fork of a hub, the digits of every way to fill its three cells.
func forks(b *Board, s *subject) {
	hub, arms := s.index, b.arms[s.index]
	for i, left := range arms {
		for j, right := range arms[i+1:] {
			if b.broken || b.stopped(b.Size) {
				return
			}
			key := uint64(i)<<32 | uint64(j)
			if !b.Sees[left.end].Has(right.end) || b.skips(key) {
				continue
			}
			kept := b.fillFork(hub, left, right)
			b.keep([]int{left.end, hub, right.end}, kept[:])
			if b.owesStep() {
				cited := []Citation{{left.rule, []int{left.end, hub}}, {right.rule, []int{hub, right.end}}}
				b.record(&Step{Cells: []int{left.end, hub, right.end}, Rules: cited, key: key})
				return
			}
		}
	}
}

// fillFork returns what one end, the hub and the other end can hold.
func (b *Board) fillFork(hub int, left, right arm) (kept [3]digits) {
	// reach returns what an end may hold beside a digit in the hub.
	reach := func(a arm, digit int) digits {
		partners := a.partners[digit] & b.domain(a.end)
		if b.Sees[hub].Has(a.end) {
			partners &^= 1 << digit
		}
		return partners
	}
	for digit := range b.domain(hub).All() {
		one, other := reach(left, digit), reach(right, digit)
		// The ends differ, so one that is down to a single digit takes that from the other.
		if one.Single() {
			other &^= one
		}
		if other.Single() {
			one &^= other
		}
		if one != 0 && other != 0 {
			kept = [3]digits{kept[0] | one, kept[1] | 1<<digit, kept[2] | other}
		}
	}
	return kept
}

// isFork reports whether a step is about one.
func (s *Step) isFork() bool { return len(s.Rules) == 2 }
