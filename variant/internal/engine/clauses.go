package engine

import (
	"cmp"
	"slices"
)

// A clause is literals of which one must hold. Only its first two are watched: while
// both can hold, it forces nothing.
type clause struct {
	literals []literal
	levels   int // its LBD: the number of levels that it tied together; few make it valuable
	lastUse  int
}

// A watch is a clause's literal, in the list of its cell.
type watch struct {
	digits digits
	clause int32
	other  literal // of the clause; if it holds, there is no need to look
}

// A database has the learnt clauses.
type database struct {
	clauses    []clause
	watches    [][]watch // by cell
	reductions int
}

func (d *database) reset() {
	d.reductions = 0
	if len(d.clauses) == 0 {
		return
	}
	clear(d.clauses)
	d.clauses = d.clauses[:0]
	for cell := range d.watches {
		d.watches[cell] = d.watches[cell][:0]
	}
}

func (s *Solver) holds(l literal) bool { return s.possible[l.cell]&^l.digits == 0 }
func (s *Solver) fails(l literal) bool { return s.possible[l.cell]&l.digits == 0 }

func (s *Solver) addClause(c clause) int32 {
	index, first, second := int32(len(s.clauses)), c.literals[0], c.literals[1]
	s.clauses = append(s.clauses, c)
	s.watches[first.cell] = append(s.watches[first.cell], watch{first.digits, index, second})
	s.watches[second.cell] = append(s.watches[second.cell], watch{second.digits, index, first})
	return index
}

// apply keeps a new clause, whose first literal is forced.
func (s *Solver) apply(literals []literal, levels int) {
	var why reason
	if len(literals) > 1 {
		why = reason{byClause, s.addClause(clause{literals, levels, s.conflicts})}
	}
	s.restrict(int(literals[0].cell), literals[0].digits, why)
}

// visitWatches looks at the clauses whose watched literal in a cell has failed.
func (s *Solver) visitWatches(cell int, now digits) bool {
	list := s.watches[cell]
	for i := 0; i < len(list); i++ {
		w := &list[i]
		if w.digits&now != 0 || s.holds(w.other) {
			continue
		}
		literals := s.clauses[w.clause].literals
		if int(literals[0].cell) == cell {
			literals[0], literals[1] = literals[1], literals[0]
		}
		if w.other = literals[0]; s.holds(w.other) {
			continue
		}
		next := 2
		for next < len(literals) && s.fails(literals[next]) {
			next++
		}
		if next == len(literals) {
			if !s.restrict(int(w.other.cell), w.other.digits, reason{byClause, w.clause}) {
				s.watches[cell] = list
				return false
			}
			continue
		}
		l := literals[next]
		literals[1], literals[next] = l, literals[1]
		s.watches[l.cell] = append(s.watches[l.cell], watch{l.digits, w.clause, w.other})
		list[i] = list[len(list)-1]
		list = list[:len(list)-1]
		i--
	}
	s.watches[cell] = list
	return true
}

// reduce forgets the worse half of the clauses, if there are many. It needs a state with no decision,
// in which nothing is waiting to be propagated. It reports false on a conflict, or if the context has ended.
func (s *Solver) reduce() bool {
	if len(s.clauses) < min(s.tuning.leastClauses+s.reductions*s.tuning.clausesGrowth, s.tuning.mostClauses) {
		return true
	}
	all, typical := s.clauses, medianClause(s.clauses)
	s.clauses = all[:0]
	s.reductions++
	for cell := range s.watches {
		s.watches[cell] = s.watches[cell][:0]
	}
	defer func() { clear(all[len(s.clauses):]) }()
	for _, c := range all {
		if byWorth(c, typical) >= 0 {
			continue
		}
		c.literals = slices.Clone(c.literals) // lets go of the block that it was cut from
		if !s.net.Spend(1) || !s.adopt(c) {
			return false
		}
	}
	return true
}

// byWorth puts first the clauses of one or two levels, and then those that were used last.
func byWorth(a, b clause) int {
	return cmp.Or(cmp.Compare(min(a.levels, 3), min(b.levels, 3)), cmp.Compare(b.lastUse, a.lastUse))
}

// medianClause judges by a sample, since sorting all would keep a search from stopping for milliseconds.
func medianClause(all []clause) clause {
	var sample [101]clause
	for i := range sample {
		sample[i] = all[i*len(all)/len(sample)]
	}
	slices.SortFunc(sample[:], byWorth)
	return sample[len(sample)/2]
}

// adopt adds a clause where there is no decision, and reports false if it fails.
func (s *Solver) adopt(c clause) bool {
	if slices.ContainsFunc(c.literals, s.holds) {
		return true
	}
	if c.literals = slices.DeleteFunc(c.literals, s.fails); len(c.literals) > 1 {
		s.addClause(c)
		return true
	}
	return len(c.literals) == 1 && s.restrict(int(c.literals[0].cell), c.literals[0].digits, reason{})
}
