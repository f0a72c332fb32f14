package engine

import (
	"slices"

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
	variables := slices.Concat(cells, []int{len(n.values)})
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
	required, anywhere := s.all&^placed, digits(0)
	for rest := s.possible[c.variables[last]]; rest != 0; rest &= rest - 1 {
		set := c.sets[rest.Min()]
		if set&^union|placed&^set != 0 {
			continue
		}
		switch way, fits := share(set&^placed, possible[:n]); {
		case !fits:
			continue
		case way.naked|way.hidden == 0: // as is usual, and then each cell keeps all it has of the set
			anywhere |= way.set
		default:
			way.addTo(fitting[:n], possible[:n])
		}
		required, alive = required&set, alive|rest&-rest
	}
	// Clearing around a digit with four places or more costs more than it tells.
	var once, twice, thrice, often digits
	for i, d := range possible[:n] {
		d = fitting[i] | d&anywhere
		fitting[i], once, twice, thrice, often = d, once|d, twice|once&d, thrice|twice&d, often|thrice&d
	}
	return s.restrict(c.variables[last], alive, why) && s.keep(cells[:n], fitting[:n], why) && s.clearAround(cells[:n], required&^often, why)
}

// A sharing is a set of digits for as many cells, with the singles among them.
type sharing struct {
	set    digits
	naked  digits // all that some cell has of the set
	hidden digits // with one place
}

// share reports whether cells can share out a set, as far as singles tell.
func share(set digits, possible []digits) (_ sharing, fits bool) {
	var once, twice, naked, clash digits
	for _, d := range possible {
		d &= set
		once, twice = once|d, twice|once&d
		if d == 0 {
			clash = set
		}
		if !d.Single() {
			d = 0
		}
		naked, clash = naked|d, clash|naked&d
	}
	return sharing{set, naked, once &^ twice}, once == set && clash == 0
}

// addTo adds to fitting the digits that each cell could hold.
func (way sharing) addTo(fitting, possible []digits) {
	for i, d := range possible {
		d &= way.set
		kept := d &^ way.naked
		if d.Single() {
			kept = d
		}
		if hidden := d & way.hidden; hidden != 0 {
			kept = hidden
		}
		fitting[i] |= kept
	}
}
