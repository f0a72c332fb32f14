package engine

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// addSum adds the strongest kind of constraint that fits a sum.
func (n *network) addSum(s *model.Sum) {
	if s.Weights == nil && n.Distinct(s.Cells) {
		if sets, few := model.SetsWithSum(n.all, len(s.Cells), s.Total, mostSets); few {
			n.addCombination(s.Cells, sets)
			return
		}
	}
	n.constraints = append(n.constraints, n.newSum(s))
}

// A sum adds some cells and subtracts others. It reads a subtracted digit d as size+1-d,
// and raises the total to match, so that it only ever adds.
type sum struct {
	cells []int
	parts []part
	total int
}

// A part is cells that count alike, and all see each other.
type part struct {
	cells []int
	worth
}

type worth struct {
	weight   int // above 0
	negative bool
}

// steps returns how far a digit may move within some slack.
func (w worth) steps(slack int) int {
	if w.weight == 1 { // dividing is slow
		return slack
	}
	return slack / w.weight
}

// newSum cuts the cells of each weight into parts.
func (n *network) newSum(s *model.Sum) *sum {
	p := &sum{cells: s.Cells, total: s.Total}
	for first := range s.Cells {
		weight := s.Weight(first)
		if first > max(0, slices.Index(s.Weights, weight)) {
			continue // an earlier cell has this weight
		}
		var room [model.MaxWords]uint64
		alike, w := cellSet(room[:n.Words]), worth{max(weight, -weight), weight < 0}
		for i, cell := range s.Cells {
			if s.Weight(i) == weight {
				alike.Add(cell)
			}
		}
		if w.negative {
			p.total += alike.Len() * w.weight * (n.model.Size + 1)
		}
		for alike.Len() > 0 {
			p.parts = append(p.parts, part{n.takePart(alike), w})
		}
	}
	return p
}

// takePart removes from a set some cells that all see each other. Large parts bound a
// sum best, so it starts with those of the house that has the most.
func (n *network) takePart(rest cellSet) []int {
	best, most := cellSet(nil), 0
	for i := range n.houses {
		if count := rest.Shares(n.houses[i].set); count >= most { // in a tie a region, which leaves less scattered
			best, most = n.houses[i].set, count
		}
	}
	all := model.AppendCells(make([]int, 0, model.MaxSize), rest)
	taken := make([]int, 0, most)
	for _, inHouse := range [...]bool{true, false} {
		for _, cell := range all {
			if best.Has(cell) == inHouse && n.SeesAll(cell, taken) {
				taken = append(taken, cell)
				rest.Remove(cell)
			}
		}
	}
	return taken
}

// mirror returns total-d for each d in a set.
func mirror(set digits, total int) digits {
	return digits(uint64(bits.Reverse32(uint32(set))) << uint(total) >> 31)
}

// between returns the numbers from low to high, as far as a set has room for them.
func between(low, high int) digits { return (1<<max(high+1, 0) - 1) &^ (1<<max(low, 0) - 1) }

// A term is an open cell of a sum.
type term struct {
	cell int
	worth
	digits   digits // as the sum reads them
	low, top int    // the least and the greatest digit in the bounds of its part
}

func (p *sum) scope() []int { return p.cells }

func (p *sum) narrow(s *Solver, why reason) bool {
	terms, rest := s.scratch.terms[:0], p.total
	var least, most, plainLeast, plainMost int // of the open cells: with and without regard to their parts
	weights := 0
	for _, part := range p.parts {
		first := len(terms)
		var union digits
		for _, cell := range part.cells {
			d := s.possible[cell]
			if part.negative {
				d = mirror(d, s.model.Size+1)
			}
			if d.Single() {
				rest -= part.weight * d.Min()
			} else {
				terms, union = append(terms, term{cell: cell, worth: part.worth, digits: d}), union|d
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
			least, most = least+part.weight*up.Min(), most+part.weight*down.Max()
			plainLeast, plainMost, weights = plainLeast+part.weight*low, plainMost+part.weight*high, weights+part.weight
		}
		for i := first; i < len(terms); i++ {
			terms[i].low, terms[i].top = highest.Min(), lowest.Max()
		}
	}
	s.scratch.terms = terms
	switch {
	case rest < least || rest > most:
		return s.fail(p.cells, why)
	case len(terms) == 2 && weights == 2:
		terms[0].digits = s.addUp(terms[0], terms[1], rest)
		terms[1].digits = mirror(terms[0].digits, rest)
	case len(terms) == 3 && weights == 3:
		s.addUpThree(terms, rest)
	default:
		for i, t := range terms {
			low := max(t.digits.Max()-t.steps(plainMost-rest), t.low-t.steps(most-rest))
			high := min(t.digits.Min()+t.steps(rest-plainLeast), t.top+t.steps(rest-least))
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
	return a.negative == b.negative && s.Sees[a.cell].Has(b.cell)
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
