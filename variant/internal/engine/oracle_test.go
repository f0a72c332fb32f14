package engine

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// An oracle lists solutions by brute force. It knows that the cells of a group differ, and
// leaves all else to model.Holds, which it asks about the last empty cell of each constraint.
type oracle struct {
	model     *model.Model
	checks    [][]check // by cell
	grid      []uint8
	solutions [][]uint8
	nodes     int
}

// A check is one constraint, as a model of its own.
type check struct {
	cells []int
	alone *model.Model
}

const mostOracleNodes, mostOracleSolutions = 4000, 150

// bruteForce returns all solutions of a model, unless that is too much work.
func bruteForce(m *model.Model) (solutions [][]uint8, done bool) {
	o := oracle{model: m, checks: make([][]check, m.Size*m.Size), grid: make([]uint8, m.Size*m.Size)}
	add := func(alone model.Model, cells ...int) {
		for _, cell := range cells {
			o.checks[cell] = append(o.checks[cell], check{cells, &alone})
		}
	}
	for _, c := range m.Groups {
		add(model.Model{Groups: []model.Group{c}}, c.Cells...)
	}
	for _, c := range m.Pairs {
		add(model.Model{Pairs: []model.Pair{c}}, c.A, c.B)
	}
	for _, c := range m.Sums {
		add(model.Model{Sums: []model.Sum{c}}, c.Cells...)
	}
	for _, c := range m.Tables {
		add(model.Model{Tables: []model.Table{c}}, c.Cells...)
	}
	for _, c := range m.Automata {
		add(model.Model{Automata: []model.Automaton{c}}, c.Cells...)
	}
	options := slices.Repeat([]digits{model.UpTo(m.Size)}, len(o.grid))
	for _, f := range m.Filters {
		options[f.Cell] &= f.Digits
	}
	done = o.fill(options)
	return o.solutions, done
}

func (o *oracle) fill(options []digits) (done bool) {
	cell := -1
	for c, digit := range o.grid {
		if digit == 0 && (cell < 0 || options[c].Len() < options[cell].Len()) {
			cell = c
		}
	}
	if cell < 0 {
		if o.model.Holds(o.grid) {
			o.solutions = append(o.solutions, slices.Clone(o.grid))
		}
		return len(o.solutions) <= mostOracleSolutions
	}
	for digit := range options[cell].All() {
		o.nodes++
		o.grid[cell] = uint8(digit)
		if o.nodes > mostOracleNodes || !o.fill(o.optionsAfter(cell, options)) {
			return false
		}
	}
	o.grid[cell] = 0
	return true
}

func (o *oracle) optionsAfter(filled int, options []digits) []digits {
	options = slices.Clone(options)
	for _, c := range o.checks[filled] {
		empty, last := 0, 0
		for _, cell := range c.cells {
			if o.grid[cell] == 0 {
				empty, last = empty+1, cell
			}
			if c.alone.Groups != nil {
				options[cell] &^= 1 << o.grid[filled]
			}
		}
		if empty != 1 {
			continue
		}
		for digit := range options[last].All() {
			o.grid[last] = uint8(digit)
			if !c.alone.Holds(o.grid) {
				options[last] &^= 1 << digit
			}
		}
		o.grid[last] = 0
	}
	return options
}
