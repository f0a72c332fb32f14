package engine

import (
	"github.com/sudoku/sudoku/variant/internal/model"
)

// scratch is the memory that a constraint uses while it narrows.
type scratch struct {
	open       [model.MaxSize]int
	openDigits [model.MaxSize]digits
	holders    [model.MaxSize * model.MaxSize]uint16
	terms      []term
	fitting    []digits
	moves      []move
	nodes      []node
	visited    []int32 // by state: its index in nodes, if it is in the present layer
}

// keep narrows each cell to the digits that fit.
func (s *Solver) keep(cells []int, fitting []digits, why reason) bool {
	for i, cell := range cells {
		if !s.restrict(cell, fitting[i], why) {
			return false
		}
	}
	return true
}

// A table keeps the digits of the cases that are still possible.
type table struct {
	cells []int
	cases []digits // one after another, each with a set for every cell
	house bool     // the cells hold every digit
}

func (n *network) addTable(t *model.Table) {
	cases := make([]digits, len(t.Tuples))
	for i, digit := range t.Tuples {
		cases[i] = 1 << digit
	}
	n.constraints = append(n.constraints, &table{cells: t.Cells, cases: cases})
}

func (t *table) scope() []int { return t.cells }

func (t *table) narrow(s *Solver, why reason) bool {
	n := len(t.cells)
	room := zeroed(&s.scratch.fitting, 3*n)
	possible, fitting, left := room[:n], room[n:2*n], room[2*n:]
	for i, cell := range t.cells {
		possible[i] = s.possible[cell]
	}
cases:
	for rest := t.cases; len(rest) > 0; rest = rest[n:] {
		for i, allowed := range rest[:n] {
			if left[i] = allowed & possible[i]; left[i] == 0 {
				continue cases
			}
		}
		if t.house {
			if way, fits := share(s.all, left); fits {
				way.addTo(fitting, left)
			}
			continue
		}
		for i, d := range left {
			fitting[i] |= d
		}
	}
	return s.spend(len(t.cases)/64) && s.keep(t.cells, fitting, why)
}
