package deduce

import "github.com/sudoku/sudoku/variant/internal/model"

// The limits of the deductions on a sum, which are part of the frozen levels.
const (
	mostTried = 3 // open cells of any sum in which every way to fill them is tried

	// Combinations are listed for at most so many open cells, or so many candidates.
	mostCombined, mostCombinedDigits = 5, 12
)

// A sum is a weighted linear equation.
type sum model.Sum

// weight returns that of the cell in a slot.
func (s *sum) weight(i int) int { return (*model.Sum)(s).Weight(i) }

// narrow uses the strongest of three methods that the limits allow. Open cells that all differ have
// their combinations tried. Up to mostTried of any others have every filling tried. With more, bounds
// consistency alternates with the combinations until neither finds anything.
func (s *sum) narrow(b *Board, domains []digits) (required digits) {
	open, due := b.list[:0], s.Total // the places of the open cells, and what they add up to
	for i, cell := range s.Cells {
		if b.filled[cell] == 0 {
			open = append(open, i)
		} else {
			due -= s.weight(i) * int(b.filled[cell])
		}
	}
	b.list = open
	// A full sum can only be broken, which happens under a supposition.
	if len(open) == 0 {
		if due != 0 {
			domains[0] = 0
		}
		return 0
	}
	asCage := s.Cage || s.isCage(b, open)
	if !asCage && len(open) <= mostTried {
		s.tryAll(b, domains, open, due)
		return 0
	}
	for {
		if asCage {
			// Multiplying by the common weight turns a sum of negatives into a plain one.
			required = combine(b, domains, open, due*s.weight(open[0]))
		}
		if len(open) <= mostTried || !s.trim(domains, open, due) || b.stopped(len(open)) {
			break
		}
	}
	return required
}

// isCage reports whether the open cells all see each other, and all weigh 1 or all -1. They then hold
// different digits with a known sum, as a cage does. The cells of an arrow weigh -1 against its
// circle, and so do outies.
func (s *sum) isCage(b *Board, open []int) bool {
	for n, i := range open {
		if w := s.weight(i); w != s.weight(open[0]) || w != 1 && w != -1 {
			return false
		}
		for _, j := range open[:n] {
			if !b.Sees[s.Cells[i]].Has(s.Cells[j]) {
				return false
			}
		}
	}
	return true
}

// trim enforces bounds consistency: it drops the digits that are too great or too small even with the
// other cells at their least or greatest. It reports whether it dropped any.
func (s *sum) trim(domains []digits, open []int, due int) (again bool) {
	// reach returns the range of one term. A negative weight swaps its ends.
	reach := func(i int) (least, most int) {
		low, high := s.weight(i)*domains[i].Min(), s.weight(i)*domains[i].Max()
		return min(low, high), max(low, high)
	}
	var least, most int
	for _, i := range open {
		if domains[i] == 0 {
			return false
		}
		low, high := reach(i)
		least, most = least+low, most+high
	}
	for _, i := range open {
		low, high := reach(i)
		// This term must make up whatever the other terms can leave of the sum.
		from, to := due-(most-high), due-(least-low)
		if from <= low && high <= to {
			continue
		}
		for digit := range domains[i].All() {
			if worth := s.weight(i) * digit; worth < from || worth > to {
				domains[i] &^= 1 << digit
			}
		}
		again = true
	}
	return again
}

// tryAll keeps the digits of every way to fill the open cells in which those that see
// each other differ.
func (s *sum) tryAll(b *Board, domains []digits, open []int, due int) {
	// This is a depth-first search over all the open cells but the last, whose digit then follows by
	// division.
	var chosen, kept [mostTried]digits
	var fill func(n, due int)
	fill = func(n, due int) {
		i := open[n]
		free := domains[i]
		for k, j := range open[:n] {
			if b.Sees[s.Cells[i]].Has(s.Cells[j]) {
				free &^= chosen[k]
			}
		}
		weight := s.weight(i)
		if n < len(open)-1 {
			for ; free != 0; free &= free - 1 {
				chosen[n] = free & -free
				fill(n+1, due-weight*free.Min())
			}
		} else if digit := int(int32(due) / int32(weight)); digit*weight == due && uint(digit) <= model.MaxSize && free.Has(digit) {
			chosen[n] = 1 << digit
			for k := range kept {
				kept[k] |= chosen[k]
			}
		}
	}
	fill(0, due)
	b.work += b.Size * b.Size
	for n, i := range open {
		domains[i] = kept[n]
	}
}

// A dealer tries sets of digits on n cells that all differ. From their domains it gathers in kept the
// digits that some set leaves each cell, and in required those that every fitting set has.
type dealer struct {
	b        *Board
	n        int
	domains  [model.MaxSize]digits
	kept     [model.MaxSize]digits
	required digits
}

// deal tries one set, which has as many digits as there are cells. Each cell's hand is its domain
// within the set, and the naked and hidden singles among the hands are followed to their end. The set
// is dropped if a cell is left no digit, or a digit no cell. That is weaker than a perfect matching,
// and the levels freeze it so.
func (d *dealer) deal(set digits) {
	var buffer [model.MaxSize]digits
	hands := buffer[:d.n]
	for i := range hands {
		hands[i] = d.domains[i] & set
		if hands[i] == 0 {
			return
		}
	}
	// once and twice count each digit's places up to two, and taken has the digits of the hands that are
	// down to one.
	for changed := true; changed; {
		var once, twice, taken digits
		for _, hand := range hands {
			if hand.Single() {
				if hand == 0 || taken&hand != 0 {
					return
				}
				taken |= hand
			}
			once, twice = once|hand, twice|once&hand
		}
		if once != set {
			return
		}
		changed = false
		for i, hand := range hands {
			if hand.Single() {
				continue
			}
			if only := hand &^ twice; only == 0 {
				hands[i] &^= taken // the naked singles
			} else if only.Single() {
				hands[i] = only // a hidden single
			} else {
				return // two digits have no other cell
			}
			changed = changed || hands[i] != hand
		}
	}
	for i, hand := range hands {
		d.kept[i] |= hand
	}
	d.required &= set
	// One set more than a step lists is enough to tell that they are too many.
	if b := d.b; b.trace != nil && len(b.sets) <= mostSets {
		b.sets = append(b.sets, set)
	}
}

// combine keeps what the combinations for a sum allow in some cells that all differ,
// and returns the digits that are in all that fit.
func combine(b *Board, domains []digits, open []int, due int) (required digits) {
	d := dealer{b: b, n: len(open), required: ^digits(0)}
	var offer digits
	for n, i := range open {
		d.domains[n] = domains[i]
		offer |= domains[i]
	}
	// There would be too many sets, for a player and for us.
	if len(open) > mostCombined && offer.Len() > mostCombinedDigits {
		return 0
	}
	b.sets = b.sets[:0]
	eachSet(0, offer, len(open), due, func(set digits) {
		b.work += 4 * d.n
		d.deal(set)
	})
	for n, i := range open {
		domains[i] = d.kept[n]
	}
	return d.required & offer
}

// A choiceOfSets is a group that holds one of some listed sets, as a renban line holds one of the
// runs.
type choiceOfSets model.Group

func (c *choiceOfSets) narrow(b *Board, domains []digits) digits {
	d := dealer{b: b, n: len(domains), required: model.UpTo(b.Size)}
	copy(d.domains[:], domains)
	for _, set := range c.Sets {
		d.deal(set)
	}
	copy(domains, d.kept[:])
	return d.required
}
