package engine

import (
	"math/bits"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A house holds every digit once.
type house struct {
	cells   []int
	set     model.CellSet
	scarce  digits // those that had two places when it was last looked at
	matched int    // the number of its candidates at its last matching
}

// narrowHouse places the digits that have one place left in a house, and clears around
// those that have just come down to two.
func (s *Solver) narrowHouse(index int) bool {
	h, possible := &s.houses[index], s.possible
	once, twice, thrice, placed := tally(possible, h.cells)
	why := reason{byHouse, int32(index)}
	if missing := s.net.All &^ once; missing != 0 {
		return s.restrict(h.cells[0], missing&-missing, why)
	}
	if hidden := once &^ twice &^ placed; hidden != 0 {
		for i := 0; hidden != 0; i++ {
			if here := possible[h.cells[i]] & hidden; here != 0 {
				s.restrict(h.cells[i], here&-here, why)
				hidden &^= here
			}
		}
		return true
	}
	fresh := twice &^ thrice &^ h.scarce
	h.scarce = twice &^ thrice
	return fresh == 0 || s.clearAroundTwo(index, fresh)
}

// clearAroundTwo is clearAround for digits with two places in a house, which is by far its commonest use.
func (s *Solver) clearAroundTwo(index int, scarce digits) bool {
	h := &s.houses[index]
	for ; scarce != 0; scarce &= scarce - 1 {
		digit, places := scarce.Min()&31, uint32(0)
		for i, cell := range h.cells {
			places |= uint32(s.possible[cell]>>digit&1) << (i & 31)
		}
		// The other cells of the house lack the digit already.
		first, last := s.net.Sees[h.cells[bits.TrailingZeros32(places)]], s.net.Sees[h.cells[bits.Len32(places)-1]]
		for word, own := range h.set {
			for common := first[word] & last[word] &^ own; common != 0; common &= common - 1 {
				if !s.restrict(64*word+bits.TrailingZeros64(common), ^(digits(1) << digit), reason{byPlaces, int32(index)}) {
					return false
				}
			}
		}
	}
	return true
}

// tally returns the digits that have at least so many places among some cells, and those
// that are placed. Inlined, its loop would run out of registers.
//
//go:noinline
func tally(possible []digits, cells []int) (once, twice, thrice, placed digits) {
	for _, cell := range cells {
		d := possible[cell]
		thrice |= twice & d
		twice |= once & d
		once |= d
		if !d.Single() {
			d = 0
		}
		placed |= d
	}
	return once, twice, thrice, placed
}

// clearAround takes each digit that some cells must hold from the cells that see all its
// places among them.
func (s *Solver) clearAround(cells []int, required digits, why reason) bool {
	for ; required != 0; required &= required - 1 {
		var places [model.MaxSize + 1]uint16
		digit, count := required&-required, 0
		for _, cell := range cells {
			places[count] = uint16(cell)
			count += int(s.possible[cell] >> (required.Min() & 31) & 1)
		}
		if count == 0 {
			return s.fail(cells, why)
		}
		for word, common := range s.net.Sees[places[0]] {
			for _, place := range places[1:count] {
				common &= s.net.Sees[place][word]
			}
			for ; common != 0; common &= common - 1 {
				if !s.restrict(64*word+bits.TrailingZeros64(common), ^digit, why) {
					return false
				}
			}
		}
	}
	return true
}
