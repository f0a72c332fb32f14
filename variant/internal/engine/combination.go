package engine

import (
	"math/bits"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// mostSets is the most sets of digits that a cage goes through. No cage has more up to
// 12x12. Beyond that, the bounds of its sum say nearly as much.
const mostSets = 64

// digitSets returns the sets of count digits that have a total, if they are few.
func digitSets(size, count, total int) (sets []digits, few bool) {
	var choose func(set digits, top, count, total int)
	choose = func(set digits, top, count, total int) {
		switch {
		case total < count*(count+1)/2 || total > count*top-count*(count-1)/2 || count > top || len(sets) > mostSets:
		case count == 0:
			sets = append(sets, set)
		default:
			choose(set|1<<top, top-1, count-1, total-top)
			choose(set, top-1, count, total)
		}
	}
	choose(0, size, count, total)
	return sets, len(sets) <= mostSets
}

// A combination is cells that see each other, and hold one of some sets of digits.
type combination struct {
	cells []int
	sets  []digits
}

func (c *combination) scope() []int { return c.cells }

func (c *combination) narrow(s *Solver, why reason) bool {
	var cells [model.MaxSize]int
	var possible, fitting [model.MaxSize]digits
	var placed, union digits
	n := 0
	for _, cell := range c.cells {
		d := s.possible[cell]
		if union |= d; d.Single() {
			placed |= d
		} else {
			cells[n], possible[n] = cell, d
			n++
		}
	}
	required := ^digits(0)
	for _, set := range c.sets {
		if set&^union|placed&^set == 0 && share(set&^placed, possible[:n], fitting[:n]) {
			required &= set
		}
	}
	if required == ^digits(0) {
		return s.fail(c.cells, why)
	}
	for i, cell := range cells[:n] {
		if !s.restrict(cell, fitting[i], why) {
			return false
		}
	}
	for digit := range (required &^ placed).All() {
		if !s.clearAround(cells[:n], digit, why) {
			return false
		}
	}
	return true
}

// share reports whether cells can share out a set, as far as singles tell, and adds
// the digits that each could then hold to fitting.
func share(set digits, possible, fitting []digits) bool {
	var once, twice, naked digits
	for _, d := range possible {
		if d &= set; d.Single() {
			if d&^naked == 0 {
				return false
			}
			naked |= d
		}
		once, twice = once|d, twice|once&d
	}
	for i, d := range possible {
		if d &= set; d&^twice != 0 {
			d &^= twice
		} else if !d.Single() {
			d &^= naked
		}
		fitting[i] |= d
	}
	return true
}

// clearAround takes a digit that one of some cells must hold from the cells that see
// all its places there.
func (s *Solver) clearAround(cells []int, digit int, why reason) bool {
	for word := range s.words {
		common := ^uint64(0)
		places := 0
		for _, cell := range cells {
			if s.possible[cell].Has(digit) {
				common &= s.sees[cell][word]
				places++
			}
		}
		if places == 0 {
			return s.fail(cells, why)
		}
		for ; common != 0; common &= common - 1 {
			if !s.restrict(64*word+bits.TrailingZeros64(common), ^(digits(1) << digit), why) {
				return false
			}
		}
	}
	return true
}
