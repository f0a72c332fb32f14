package engine

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// addSum adds the strongest kind of constraint that fits a sum.
func (n *network) addSum(sum *model.Sum) {
	if slices.ContainsFunc(sum.Weights, func(weight int) bool { return weight != 1 && weight != -1 }) {
		n.constraints = append(n.constraints, (*weightedSum)(sum))
		return
	}
	plain := n.newPlainSum(sum)
	if len(plain.parts) == 1 && !plain.parts[0].negative {
		if sets, few := digitSets(n.model.Size, len(sum.Cells), sum.Total); few {
			n.constraints = append(n.constraints, &combination{sum.Cells, sets})
			return
		}
	}
	n.constraints = append(n.constraints, plain)
}

// A plainSum adds some cells and subtracts others. It reads a subtracted digit d as
// size+1-d, and raises the total to match, so that it only ever adds.
type plainSum struct {
	cells []int
	parts []part
	total int
}

// A part is cells of one sign that all see each other.
type part struct {
	cells    []int
	negative bool
}

func (n *network) newPlainSum(sum *model.Sum) *plainSum {
	p := &plainSum{cells: sum.Cells, total: sum.Total}
	for i, cell := range sum.Cells {
		negative := sum.Weight(i) < 0
		if negative {
			p.total += n.model.Size + 1
		}
		at := slices.IndexFunc(p.parts, func(other part) bool {
			return other.negative == negative && !slices.ContainsFunc(other.cells, func(c int) bool { return !n.sees[cell].has(c) })
		})
		if at < 0 {
			at, p.parts = len(p.parts), append(p.parts, part{make([]int, 0, min(len(sum.Cells)-i, n.model.Size)), negative})
		}
		p.parts[at].cells = append(p.parts[at].cells, cell)
	}
	return p
}

// mirror returns total-d for each d in a set.
func mirror(set digits, total int) digits {
	return digits(uint64(bits.Reverse32(uint32(set))) << uint(total) >> 31)
}

// between returns the numbers from low to high, as far as a set has room for them.
func between(low, high int) digits { return (1<<max(high+1, 0) - 1) &^ (1<<max(low, 0) - 1) }

// A term is an open cell of a plainSum.
type term struct {
	cell     int
	negative bool
	digits   digits // as the sum reads them
	low, top int    // the least and the greatest digit in the bounds of its part
}

func (p *plainSum) scope() []int { return p.cells }

func (p *plainSum) narrow(s *Solver, why reason) bool {
	terms, rest := s.scratch.terms[:0], p.total
	var least, most, plainLeast, plainMost int // of the open cells: with and without regard to their parts
	for _, part := range p.parts {
		first := len(terms)
		var union digits
		for _, cell := range part.cells {
			d := s.possible[cell]
			if part.negative {
				d = mirror(d, s.model.Size+1)
			}
			if d.Single() {
				rest -= d.Min()
			} else {
				terms, union = append(terms, term{cell: cell, negative: part.negative, digits: d}), union|d
			}
		}
		var lowest, highest digits // the digits of the part's least and greatest sums
		for _, t := range terms[first:] {
			low, high := t.digits.Min(), t.digits.Max()
			up, down := (union&^lowest)>>low<<low, union&^highest&(2<<high-1)
			if up == 0 || down == 0 {
				return s.fail(p.cells, why)
			}
			lowest, highest = lowest|up&-up, highest|1<<down.Max()
			least, most, plainLeast, plainMost = least+up.Min(), most+down.Max(), plainLeast+low, plainMost+high
		}
		for i := first; i < len(terms); i++ {
			terms[i].low, terms[i].top = highest.Min(), lowest.Max()
		}
	}
	s.scratch.terms = terms
	switch {
	case rest < least || rest > most:
		return s.fail(p.cells, why)
	case len(terms) == 2:
		terms[0].digits = s.addUp(terms[0], terms[1], rest)
		terms[1].digits = mirror(terms[0].digits, rest)
	case len(terms) == 3:
		s.addUpThree(terms, rest)
	default:
		for i, t := range terms {
			low := max(t.digits.Max()-(plainMost-rest), t.low-(most-rest))
			high := min(t.digits.Min()+(rest-plainLeast), t.top+(rest-least))
			terms[i].digits &= between(low, high)
		}
	}
	for _, t := range terms {
		if t.negative {
			t.digits = mirror(t.digits, s.model.Size+1)
		}
		if !s.restrict(t.cell, t.digits, why) {
			return false
		}
	}
	return true
}

// differ reports whether two terms cannot be read as the same digit.
func (s *Solver) differ(a, b term) bool {
	return a.negative == b.negative && s.sees[a.cell].has(b.cell)
}

// addUp returns the digits of a that make a total with one of b.
func (s *Solver) addUp(a, b term, total int) digits {
	fitting := a.digits & mirror(b.digits, total)
	if total%2 == 0 && s.differ(a, b) {
		fitting &^= 1 << uint(total/2)
	}
	return fitting
}

// addUpThree keeps the digits of three terms that have a part in making a total.
func (s *Solver) addUpThree(terms []term, total int) {
	var fitting [3]digits
	a := terms[0]
	differsB, differsC := s.differ(a, terms[1]), s.differ(a, terms[2])
	for digit := range (a.digits & between(0, total)).All() {
		b, c := terms[1], terms[2]
		if differsB {
			b.digits &^= 1 << digit
		}
		if differsC {
			c.digits &^= 1 << digit
		}
		if inB := s.addUp(b, c, total-digit); inB != 0 {
			fitting = [3]digits{fitting[0] | 1<<digit, fitting[1] | inB, fitting[2] | mirror(inB, total-digit)}
		}
	}
	for i, d := range fitting {
		terms[i].digits = d
	}
}

// A weightedSum has any weights, and keeps each cell within the slack of the others.
type weightedSum model.Sum

func (w *weightedSum) scope() []int { return w.Cells }

func (w *weightedSum) narrow(s *Solver, why reason) bool {
	span := func(i int) (low, high int) {
		d := s.possible[w.Cells[i]]
		low, high = w.Weights[i]*d.Min(), w.Weights[i]*d.Max()
		return min(low, high), max(low, high)
	}
	above, below := w.Total, -w.Total // the slack over the least sum, and under the greatest
	for i := range w.Cells {
		low, high := span(i)
		above, below = above-low, below+high
	}
	for i, cell := range w.Cells {
		low, high := span(i)
		var kept digits
		for digit := range s.possible[cell].All() {
			if worth := w.Weights[i] * digit; worth-low <= above && high-worth <= below {
				kept |= 1 << digit
			}
		}
		if !s.restrict(cell, kept, why) {
			return false
		}
	}
	return true
}
