package engine

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// scratch is the memory that a constraint uses while it narrows.
type scratch struct {
	terms   []term
	fitting []digits
	moves   []move
	states  []int32
	visited []int32 // by state: its index in states, if it is in the present layer
	alive   []bool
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

func zeroed[T digits | bool](list *[]T, n int) []T {
	*list = slices.Grow((*list)[:0], n)[:n]
	clear(*list)
	return *list
}

// A table keeps the digits of the tuples that are still possible.
type table model.Table

func (t *table) scope() []int { return t.Cells }

func (t *table) narrow(s *Solver, why reason) bool {
	fitting := zeroed(&s.scratch.fitting, len(t.Cells))
	for tuple := range slices.Chunk(t.Tuples, len(t.Cells)) {
		if slices.EqualFunc(t.Cells, tuple, func(cell, digit int) bool { return s.possible[cell].Has(digit) }) {
			for i, digit := range tuple {
				fitting[i] |= 1 << digit
			}
		}
	}
	return s.spend(len(t.Tuples)/64) && s.keep(t.Cells, fitting, why)
}

// An automaton keeps the digits that lie on a way from its first state to the end.
type automaton model.Automaton

// A move leads from one index of scratch.states to a later one.
type move struct {
	from, to int32
	place    uint16
	digit    uint8
}

func (a *automaton) scope() []int { return a.Cells }

func (a *automaton) narrow(s *Solver, why reason) bool {
	room := &s.scratch
	if len(room.visited) < a.States {
		room.visited = make([]int32, a.States)
	}
	moves, states, first := room.moves[:0], append(room.states[:0], 0), 0
	for place, cell := range a.Cells {
		end := len(states)
		for from := first; from < end; from++ {
			for digit := range s.possible[cell].All() {
				state := a.Next(place, int(states[from]), digit)
				if state == model.Reject {
					continue
				}
				to := room.visited[state]
				if int(to) < end || int(to) >= len(states) || states[to] != int32(state) {
					to, states = int32(len(states)), append(states, int32(state))
					room.visited[state] = to
				}
				moves = append(moves, move{int32(from), to, uint16(place), uint8(digit)})
			}
		}
		if !s.spend((end - first) / 2) {
			return false
		}
		first = end
	}
	room.moves, room.states = moves, states
	alive, fitting := zeroed(&room.alive, len(states)), zeroed(&room.fitting, len(a.Cells))
	for i := first; i < len(states); i++ {
		alive[i] = true
	}
	for _, m := range slices.Backward(moves) {
		if alive[m.to] {
			alive[m.from] = true
			fitting[m.place] |= 1 << m.digit
		}
	}
	return s.keep(a.Cells, fitting, why)
}
