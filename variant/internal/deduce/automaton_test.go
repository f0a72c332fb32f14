package deduce

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// supported walks every word within the domains, and notes the digits of those that the automaton accepts.
func supported(a *model.Automaton, domains, kept []digits, place, state int) (accepts bool) {
	if place == len(domains) {
		return true
	}
	for digit := range domains[place].All() {
		if next := a.Next(place, state, digit); next != model.Reject && supported(a, domains, kept, place+1, next) {
			kept[place], accepts = kept[place]|1<<digit, true
		}
	}
	return accepts
}

// An automaton keeps arcs between calls, whose domains may narrow or widen. One among very many keeps none.
func TestAutomatonKeepsTheDigitsOfItsWordsCallAfterCall(t *testing.T) {
	const size, states = 4, 3
	crowd := make([]model.Automaton, mostKeptArcs/2)
	sudokutest.Check(t, func(t *rapid.T) {
		cells := rapid.IntRange(1, 4).Draw(t, "cells")
		table := rapid.SliceOfN(rapid.IntRange(model.Reject, states-1), cells*states*size, cells*states*size).Draw(t, "table")
		a := &automaton{Automaton: &model.Automaton{States: states, Next: func(place, state, digit int) int {
			return table[(place*states+state)*size+digit-1]
		}}}
		b := (&geometry{Model: &model.Model{Size: size, Automata: crowd[:1]}}).newBoard()
		if rapid.Bool().Draw(t, "crowded") {
			b.Automata = crowd
		}
		b.begin(t.Context())
		domains := make([]digits, cells)
		for call := range 8 {
			widens := call == 0 || rapid.Bool().Draw(t, "widens")
			for i := range domains {
				if widens {
					domains[i] = model.UpTo(size)
				}
				domains[i] &^= 1 << rapid.IntRange(0, 2*size).Draw(t, "lost")
			}
			want := make([]digits, cells)
			supported(a.Automaton, domains, want, 0, 0)
			a.narrow(b, domains)
			if diff := cmp.Diff(want, domains); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}
