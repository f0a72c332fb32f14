package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A constraint is a primitive of the model.
type constraint interface {
	// narrow cuts down its cells' domains, and empties one if it cannot be obeyed. It
	// returns digits that the open cells must hold. With one open cell it is exact.
	narrow(b *Board, domains []digits) (required digits)
}

// scratch is memory that the finders reuse, so that a level runs without allocating.
type scratch struct {
	list    []int
	domains []digits
	kept    []digits
	sets    []digits // the first combinations that fit
	states  []int32  // of an automaton, layer after layer
	arcs    []arc    // likewise
	reached []int32  // by state
}

// domainsOf returns the cells' domains for narrow to work on, in the board's scratch.
func (b *Board) domainsOf(cells []int) []digits {
	b.domains, b.sets = b.domains[:0], b.sets[:0]
	for _, cell := range cells {
		b.domains = append(b.domains, b.domain(cell))
	}
	return b.domains
}

// noneKept returns n empty sets.
func (b *Board) noneKept(n int) []digits {
	b.kept = append(b.kept[:0], make([]digits, n)...)
	return b.kept
}

// openIn returns how many of the cells are open, and the place of the last.
func (b *Board) openIn(cells []int) (n, last int) {
	for i, cell := range cells {
		if b.filled[cell] == 0 {
			n, last = n+1, i
		}
	}
	return n, last
}

// keep leaves the cells only their narrowed domains. An empty one is a fault.
func (b *Board) keep(cells []int, domains []digits) {
	if b.err != nil {
		return
	}
	if slices.Contains(domains, 0) {
		b.fail()
		return
	}
	for i, cell := range cells {
		b.strike(cell, ^domains[i])
	}
}

// finish narrows the last open cell of a constraint by the filled ones alone, and
// fills it if that leaves one digit.
func (b *Board) finish(s *subject, last int) {
	cell, domains := s.cells[last], b.domainsOf(s.cells)
	// The cell's own candidates are left out, so that "forced" means by the rule alone. That is what
	// makes this an Easy step.
	domains[last] = model.UpTo(b.Size)
	s.rule.narrow(b, domains)
	forced := domains[last].Single()
	domains[last] &= b.marks[cell]
	if forced && domains[last] != 0 {
		b.place(cell, domains[last].Min())
	} else {
		b.keep(s.cells, domains)
	}
}

// lastInRule is forward checking: it acts on a constraint once all its cells but one are filled.
func lastInRule(b *Board, s *subject) {
	if open, last := b.openIn(s.cells); open == 1 {
		b.finish(s, last)
	}
	if b.owesStep() {
		b.record(&Step{Cells: s.cells, Rules: []Citation{{s.index, s.cells}}})
	}
}

// mostSets is the most combinations that a step lists.
const mostSets = 6

// obey rules out what a constraint forbids.
func obey(b *Board, s *subject) {
	domains := b.domainsOf(s.cells)
	s.rule.narrow(b, domains)
	b.keep(s.cells, domains)
	if !b.owesStep() {
		return
	}
	cells := s.cells
	if _, isChain := s.rule.(chain); isChain && !b.broken { // only the stretch that changed matters, and the cells beside it
		struck := b.trace.struck
		first, last := slices.Index(cells, struck[0].Cell), slices.Index(cells, struck[len(struck)-1].Cell)
		cells = cells[max(0, first-1):min(len(cells), last+2)]
	}
	step := &Step{Cells: cells, Rules: []Citation{{s.index, cells}}}
	total, isSum := s.rule.(*sum)
	isCage := isSum && total.Cage
	if isCage && len(b.sets) <= mostSets {
		// narrow has dealt the open cells alone, and a player reads the whole cage.
		for _, set := range b.sets {
			step.Sets = append(step.Sets, set|b.held(s.cells))
		}
	}
	b.record(step)
	if isCage && b.trace.detailed && step.Sets != nil {
		b.explainCage(step, s, func(set digits) bool { return !slices.Contains(step.Sets, set) })
	}
}

// A pair is a binary constraint.
type pair struct {
	*model.Relation
	cells  [2]int
	differ bool // the cells see each other
}

// narrow enforces arc consistency: it keeps each digit that has a partner in the other cell.
func (p *pair) narrow(_ *Board, domains []digits) digits {
	var first, second digits
	for digit := range domains[0].All() {
		partners := p.Forward[digit] & domains[1]
		if p.differ {
			partners &^= 1 << digit
		}
		if partners != 0 {
			first, second = first|1<<digit, second|partners
		}
	}
	domains[0], domains[1] = first, second
	return 0
}

// A chain is pairs of which each begins where the last ends.
type chain []pair

// narrow goes forward and then back. The pairs form a path, so that is enough for all to be
// consistent.
func (c chain) narrow(b *Board, domains []digits) digits {
	for i := range c {
		c[i].narrow(b, domains[i:])
	}
	for i := range slices.Backward(c) {
		c[i].narrow(b, domains[i:])
	}
	return 0
}

// A table lists the tuples that its cells may hold.
type table model.Table

// narrow keeps the digits of the tuples that the domains allow.
func (t *table) narrow(b *Board, domains []digits) digits {
	kept := b.noneKept(len(domains))
	for tuple := range slices.Chunk(t.Tuples, len(domains)) {
		if b.stopped(len(tuple)) {
			return 0
		}
		if slices.EqualFunc(domains, tuple, digits.Has) {
			for i, digit := range tuple {
				kept[i] |= 1 << digit
			}
		}
	}
	copy(domains, kept)
	return 0
}
