package engine

import "slices"

// An analyzer turns conflicts into clauses, as the package comment shows.
//
// During an analysis, needed holds for each cell the digits whose absence the conflict
// rests on. So one of those cells must keep one of those digits: that is the clause.
type analyzer struct {
	needed []digits
	recent []digits // by cell: the digits lost since the last decision
	blamed []int32  // the cells that have needed digits, or had
	open   int      // how many of them need a recent one
	marks  []int    // by cell: the last conflict that blamed it

	conflicts int
	spare     []literal // from which clauses are cut
	causes    []literal
}

// A literal is a compact Literal.
type literal struct {
	cell   int32
	digits digits
}

// makeRoom readies the analyzer, which most puzzles never need.
func (s *Solver) makeRoom() {
	if cells := len(s.possible); len(s.needed) < cells {
		zeroed(&s.needed, cells)
		zeroed(&s.recent, cells)
		zeroed(&s.marks, cells)
		zeroed(&s.watches, cells)
	}
}

// learn undoes decisions until the clause that the conflict teaches forces something.
func (s *Solver) learn() {
	s.makeRoom()
	s.conflicts++
	s.fade()
	start := s.levels[len(s.levels)-1]
	for _, e := range s.trail[start:] {
		s.recent[e.cell] |= e.before &^ e.kept
	}
	s.blamed, s.open = s.blamed[:0], 0
	s.need(literal{s.conflict.cell, ^digits(0)})
	s.resolve(&s.conflict, 0)
	// Replace recent losses by their causes, latest first, until one cell has them all: the first UIP.
	end := len(s.trail)
	for ; s.open > 1; end-- {
		e := &s.trail[end-1]
		s.possible[e.cell] = e.before
		s.resolve(e, e.before&^e.kept)
	}
	var forced int32
	for _, e := range s.trail[start:end] {
		if s.needed[e.cell]&s.recent[e.cell] != 0 {
			forced = e.cell
		}
		s.recent[e.cell] = 0
	}
	s.trail = s.trail[:end]
	s.record(forced)
}

// need adds a literal to the clause.
func (s *Solver) need(l literal) {
	added := l.digits & s.root[l.cell]
	if added&^s.needed[l.cell] == 0 {
		return
	}
	if s.marks[l.cell] != s.conflicts {
		s.marks[l.cell], s.blamed = s.conflicts, append(s.blamed, l.cell)
	}
	about := added // or its opposite, if that is the plainer statement
	if opposite := s.root[l.cell] &^ added; opposite != 0 && opposite.Len() < added.Len() {
		about = opposite
	}
	s.raise(l.cell, about)
	if recent := s.recent[l.cell]; added&recent != 0 && s.needed[l.cell]&recent == 0 {
		s.open++
	}
	s.needed[l.cell] |= added
}

// resolve replaces the digits that an event took by its causes, if the clause needs
// them. The state is that before the event, which has given back the restored digits.
func (s *Solver) resolve(e *event, restored digits) {
	needed, recent := &s.needed[e.cell], &s.recent[e.cell]
	wasOpen := *needed&*recent != 0
	*recent &^= restored
	if *needed&e.before&^e.kept == 0 {
		return
	}
	explained := s.explain(e, *needed)
	if *needed &^= explained; wasOpen && *needed&*recent == 0 {
		s.open--
	}
	for _, cause := range s.causes {
		s.need(cause)
	}
}

// explain sets causes to literals whose failure takes some digits from an event's
// cell, and returns those digits: at least the needed ones that the event took.
func (s *Solver) explain(e *event, needed digits) digits {
	s.causes = s.causes[:0]
	switch index := int(e.why.index); e.why.kind {
	case byPeer:
		s.causes = append(s.causes, literal{e.why.index, e.kept})
	case byHouse:
		for _, cell := range s.houses[index].cells {
			if int32(cell) != e.cell {
				s.causes = append(s.causes, literal{int32(cell), e.kept})
			}
		}
	case byPlaces:
		for _, cell := range s.houses[index].cells {
			if !s.net.Sees[e.cell].Has(cell) {
				s.causes = append(s.causes, literal{int32(cell), ^e.kept})
			}
		}
	case byArc:
		from, taken := index&(1<<cellBits-1), needed&^e.kept
		var supporters digits
		for digit, allowed := range s.net.Arcs[from][index>>cellBits].Support {
			if allowed&taken != 0 {
				supporters |= 1 << digit
			}
		}
		s.causes = append(s.causes, literal{int32(from), supporters})
	case byClause:
		c := &s.clauses[index]
		c.lastUse = s.conflicts
		for _, l := range c.literals {
			if l.cell != e.cell {
				s.causes = append(s.causes, l)
			}
		}
	case byConstraint:
		for _, cell := range s.net.Constraints[index].Cells {
			s.causes = append(s.causes, literal{int32(cell), ^s.possible[cell]})
		}
	}
	return ^e.kept
}

// record stores the clause, goes back to the last decision that it rests on, and applies
// it there. The forced cell is the one with recent digits.
func (s *Solver) record(forced int32) {
	literals := s.spare[:0]
	if cap(literals) < len(s.blamed) {
		literals = make([]literal, 0, 16*len(s.blamed))
	}
	literals = append(literals, literal{forced, s.needed[forced]})
	s.marks[forced] = 0
	// The other cells follow in the order of their last needed loss, latest first.
	level, target, levels := len(s.levels)-1, 0, 0
	for ; level > 0; level-- {
		count := len(literals)
		events := s.trail[s.levels[level-1]:s.levels[level]]
		for i := len(events) - 1; i >= 0; i-- {
			e := &events[i]
			if s.needed[e.cell]&e.before&^e.kept == 0 || s.marks[e.cell] == 0 || s.dropImplied(e) {
				continue
			}
			literals = append(literals, literal{e.cell, s.needed[e.cell]})
			s.marks[e.cell] = 0
		}
		if len(literals) > count {
			target, levels = max(target, level), levels+1
		}
	}
	for _, cell := range s.blamed {
		s.needed[cell] = 0
	}
	s.spare = literals[len(literals):]
	s.backtrack(target)
	s.apply(slices.Clip(literals), levels)
}

// dropImplied shortens the clause by an earlier event whose causes are all in it.
func (s *Solver) dropImplied(e *event) bool {
	if e.why.kind == decided || e.why.kind == byConstraint { // which would need the state of its time
		return false
	}
	explained := s.explain(e, s.needed[e.cell])
	for _, cause := range s.causes {
		if cause.digits&s.root[cause.cell]&^s.needed[cause.cell] != 0 {
			return false
		}
	}
	s.needed[e.cell] &^= explained
	return true
}
