package constraint

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// addSum adds the strongest kind of constraint that fits a sum.
func (n *Network) addSum(s *model.Sum) {
	if s.Weights != nil || !n.Distinct(s.Cells) {
		n.addBounded(s)
		return
	}
	if n.fitsHall(len(s.Cells)) {
		n.add(cageHall(len(s.Cells), s.Total), s.Cells)
		return
	}
	switch sets, few := model.SetsWithSum(n.All, len(s.Cells), s.Total, mostSets); {
	case !few:
		n.addBounded(s)
	case n.Model.Size <= 9:
		n.add(&wideCage{sets, s.Total}, s.Cells)
	default:
		n.add(combination(sets), s.Cells)
	}
}

// A sum adds some cells and subtracts others. It keeps each cell within the slack that the
// least and the greatest total leave, and is exact once three cells are open.
//
// It reads a subtracted digit d as pivot-d, and raises the total to match, so that it only
// ever adds. The same mirror turns the greatest total into a least one.
type sum struct {
	cells         []int // part by part
	parts         []part
	total         int // as the sum reads its digits
	mirroredTotal int
	pivot         int
	unit          bool // every weight is 1 or -1
}

// A part is a run of a sum's cells that have one weight, and all see each other.
type part struct {
	from, to int
	weight   int // above 0
	turn     int // 32 if the cells are subtracted, which swaps the halves of a twoWays
}

// addBounded cuts the cells of each weight into parts.
func (n *Network) addBounded(s *model.Sum) {
	p := &sum{cells: make([]int, 0, len(s.Cells)), total: s.Total, pivot: 31, unit: true}
	if n.Model.Size <= 9 {
		p.pivot = 10
	}
	for first := range s.Cells {
		weight := s.Weight(first)
		if first > max(0, slices.Index(s.Weights, weight)) {
			continue // an earlier cell has this weight
		}
		var words [model.MaxWords]uint64
		alike, each := cellSet(words[:n.Words]), part{weight: max(weight, -weight)}
		for i, cell := range s.Cells {
			if s.Weight(i) == weight {
				alike.Add(cell)
			}
		}
		reach := alike.Len() * each.weight * p.pivot
		p.mirroredTotal += reach
		if weight < 0 {
			each.turn, p.total = 32, p.total+reach
		}
		p.unit = p.unit && each.weight == 1
		for alike.Len() > 0 {
			each.from = len(p.cells)
			p.cells = n.appendPart(p.cells, alike)
			each.to = len(p.cells)
			p.parts = append(p.parts, each)
		}
	}
	p.mirroredTotal -= p.total
	n.Constraints = append(n.Constraints, Constraint{Propagator: p, Cells: p.cells})
}

// appendPart moves from a set to a list some cells that all see each other. Large parts
// bound a sum best, so it starts with those of the house that has the most.
func (n *Network) appendPart(cells []int, rest cellSet) []int {
	best, most := cellSet(nil), 0
	for i := range n.Houses {
		if count := rest.Shares(n.Houses[i].Set); count >= most { // in a tie a region, which leaves less scattered
			best, most = n.Houses[i].Set, count
		}
	}
	all, from := model.AppendCells(make([]int, 0, model.MaxSize), rest), len(cells)
	for _, inHouse := range [...]bool{true, false} {
		for _, cell := range all {
			if best.Has(cell) == inHouse && n.SeesAll(cell, cells[from:]) {
				cells = append(cells, cell)
				rest.Remove(cell)
			}
		}
	}
	return cells
}

// A twoWays has a set of digits in its low half and their mirror image in its high half, so
// that one calculation bounds a sum from below and from above.
type twoWays uint64

const (
	halves twoWays = 1 | 1<<32    // the lowest bit of each
	beyond         = halves << 31 // a digit that no cell has, which stops a borrow
)

// least returns the least digit of each half.
func (w twoWays) least() twoWays { return w &^ (w - halves) }

func (w twoWays) turned(by int) twoWays { return twoWays(bits.RotateLeft64(uint64(w), by)) }

// Tables serve the sets of digits up to 9.
var mirrors, totals = func() (mirrors [1024]uint16, totals [1024]uint8) {
	for set := range digits(1024) {
		for digit := range (set &^ 1).All() {
			mirrors[set] |= 1 << (10 - digit)
			totals[set] += uint8(digit)
		}
	}
	return mirrors, totals
}()

func sumOf(set digits) int {
	if set < 1024 {
		return int(totals[set])
	}
	total := 0
	for ; set != 0; set &= set - 1 {
		total += set.Min()
	}
	return total
}

// mirror returns pivot-d for each d in a set.
func (p *sum) mirror(set digits) digits {
	if p.pivot == 10 {
		return digits(mirrors[set&1023])
	}
	return digits(bits.Reverse32(uint32(set)))
}

func (p *sum) Narrow(n *Network, candidates []digits) (_ digits, ok bool) {
	if len(n.scratch.both) < 2*len(candidates) {
		n.scratch.both = make([]twoWays, 2*len(candidates))
	}
	both, tops := n.scratch.both[:len(candidates)], n.scratch.both[len(candidates):]
	above, below, open := p.total, p.mirroredTotal, 0
	for i := range p.parts {
		part := &p.parts[i]
		cells := both[part.from:part.to]
		var union, taken, placed twoWays
		for j, d := range candidates[part.from:part.to] {
			w := (twoWays(d) | twoWays(p.mirror(d))<<32).turned(part.turn)
			cells[j], union = w, union|w
			isOpen := (uint64(d&(d-1)) + 1<<32 - 1) >> 32
			open, placed = open+int(isOpen), placed|w&twoWays(isOpen-1)
		}
		// For the least total, each cell takes the first free digit from its own least up.
		for _, w := range cells {
			taken |= (union&^(taken|(w-halves)&^w) | beyond).least()
		}
		if taken&beyond != 0 {
			return 0, false
		}
		above -= part.weight * sumOf(digits(taken))
		below -= part.weight * sumOf(digits(taken>>32))
		tops[i] = taken &^ placed
	}
	switch {
	case above < 0 || below < 0:
		return 0, false
	case open == 0:
	case open <= 3 && p.unit:
		p.addUpExactly(n, candidates, both)
	case !p.unit || min(above, below) < n.Model.Size-1:
		p.trim(candidates, tops, above, below)
	}
	return 0, true
}

// trim keeps each open cell within the slack above the least total, and below the greatest.
func (p *sum) trim(candidates []digits, tops []twoWays, above, below int) {
	for i := range p.parts {
		part := &p.parts[i]
		if tops[i] == 0 {
			continue
		}
		up, down := above, below
		if part.weight != 1 { // dividing is slow
			up, down = up/part.weight, down/part.weight
		}
		// No cell can exceed the greatest digit that the part's open cells took by more than the slack.
		low, high := upTo(digits(tops[i]).Max()+up), upTo(digits(tops[i]>>32).Max()+down)
		if part.turn != 0 {
			low, high = high, low
		}
		allowed := low & p.mirror(high)
		for j, d := range candidates[part.from:part.to] {
			candidates[part.from+j] = d&allowed | lone(d)
		}
	}
}

// upTo returns the numbers from 0 to n, as far as a set has room for them.
func upTo(n int) digits { return 2<<(min(n, 31)&31) - 1 }

// A term is an open cell of a sum.
type term struct {
	index  int // among the sum's cells
	turn   int
	digits twoWays
}

// addUpExactly narrows up to three open cells, which have weights of 1 or -1.
func (p *sum) addUpExactly(n *Network, candidates []digits, both []twoWays) {
	var terms [4]term
	count, rest := 0, p.total
	for i := range p.parts {
		part := &p.parts[i]
		for j := part.from; j < part.to; j++ {
			d := digits(both[j])
			terms[count&3] = term{j, part.turn, both[j]}
			if !d.Single() {
				count, d = count+1, 0
			}
			rest -= sumOf(d)
		}
	}
	// differ is all digits if two terms cannot be read as the same one.
	differ := func(a, b *term) twoWays {
		if a.turn == b.turn && n.Sees[p.cells[a.index]].Has(p.cells[b.index]) {
			return ^twoWays(0)
		}
		return 0
	}
	var fitting [3]digits
	switch a, b, c := &terms[0], &terms[1], &terms[2]; count {
	case 1:
		fitting[0] = 1 << rest
	case 2:
		fitting[0], fitting[1] = p.addUp(a.digits, b.digits, differ(a, b), rest)
	default:
		ab, ac, bc := differ(a, b), differ(a, c), differ(b, c)
		for left := digits(a.digits) & upTo(rest); left != 0; left &= left - 1 {
			digit := left.Min() & 31
			same := twoWays(1)<<digit | 1<<((32+p.pivot-digit)&63)
			inB, inC := p.addUp(b.digits&^(same&ab), c.digits&^(same&ac), bc, rest-digit)
			fitting[1] |= inB
			fitting[2] |= inC
			fitting[0] |= digits((uint64(inB)+1<<32-1)>>32) << digit
		}
	}
	for i := range count {
		t, d := &terms[i], fitting[i]
		if t.turn != 0 {
			d = p.mirror(d)
		}
		candidates[t.index] &= d
	}
}

// addUp returns the digits of two terms that have a part in making a total.
func (p *sum) addUp(a, b, differ twoWays, total int) (inA, inB digits) {
	// The mirror image has pivot-d, and a shift makes that total-d.
	shift := uint(min(total, 62)) & 63
	half := digits(differ) & digits(uint64(^total&1)<<(shift/2))
	inA = digits(a) & digits(b>>32<<shift>>(p.pivot&31)) &^ half
	inB = digits(b) & digits(a>>32<<shift>>(p.pivot&31)) &^ half
	return inA, inB
}
