package engine

import (
	"github.com/sudoku/sudoku/variant/internal/model"
)

// mostSets is the most sets of digits that a cage goes through: a variable has no more
// values. No cage has more up to 10x10. With more, the bounds of its sum say nearly as much.
const mostSets = 32

// A combination is cells that see each other, and hold one of some sets of digits. Which
// set is a variable of its own, so that one guess can stand for every order of its digits.
type combination struct {
	variables []int // the cells, and then the set
	sets      []digits
}

func (n *network) addCombination(cells []int, sets []digits) {
	if len(sets) == 0 {
		sets = []digits{0} // which fits no cell
	}
	variables := append(cells[:len(cells):len(cells)], len(n.values))
	n.values = append(n.values, 1<<len(sets)-1)
	n.constraints = append(n.constraints, &combination{variables, sets})
}

func (c *combination) scope() []int { return c.variables }

func (c *combination) narrow(s *Solver, why reason) bool {
	cells, possible := &s.scratch.open, &s.scratch.openDigits
	var fitting [model.MaxSize]digits
	var placed, union, alive digits
	n, last := 0, len(c.variables)-1
	for _, cell := range c.variables[:last] {
		d := s.possible[cell]
		cells[n], possible[n] = cell, d
		union |= d
		if !d.Single() {
			n, d = n+1, 0
		}
		placed |= d
	}
	required := s.all &^ placed
	for rest := s.possible[c.variables[last]]; rest != 0; rest &= rest - 1 {
		if set := c.sets[rest.Min()]; set&^union|placed&^set == 0 && share(set&^placed, possible[:n], fitting[:n]) {
			required, alive = required&set, alive|rest&-rest
		}
	}
	return s.restrict(c.variables[last], alive, why) && s.keep(cells[:n], fitting[:n], why) && s.clearAround(cells[:n], required, why)
}

// share reports whether cells can share out a set, as far as singles tell, and adds
// the digits that each could then hold to fitting.
func share(set digits, possible, fitting []digits) bool {
	var once, twice, naked digits
	singles := 0
	for _, d := range possible {
		d &= set
		once, twice = once|d, twice|once&d
		if !d.Single() {
			d, singles = 0, singles-1
		}
		naked, singles = naked|d, singles+1
	}
	if once != set || naked.Len() != singles {
		return false
	}
	for i, d := range possible {
		d &= set
		kept := d &^ naked
		if d.Single() {
			kept = d
		}
		if hidden := d &^ twice; hidden != 0 {
			kept = hidden
		}
		fitting[i] |= kept
	}
	return true
}
