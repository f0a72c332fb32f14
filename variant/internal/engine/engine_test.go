package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant/internal/engine/board"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// extremes force on, from the first node, what small models would seldom reach.
var extremes = []struct {
	name   string
	change func(*tuning)
}{
	{"usual", func(*tuning) {}},
	{"only learn", func(t *tuning) { t.mostBoardSize, t.firstRestart = 0, 1<<30 }},
	{"learn, restart and forget at once", func(t *tuning) {
		t.mostBoardSize, t.firstRestart, t.restartUnit, t.leastClauses, t.clausesGrowth = 0, 0, 1, 2, 1
	}},
	{"only the board", func(t *tuning) { t.patience, t.headStart, t.conflictsPerTurn = 0, 0, 0 }},
	{"the board restarts and rests at once", func(t *tuning) {
		t.patience, t.headStart, t.conflictsPerTurn, t.board = 0, 0, 0, board.Tuning{DiveShare: 4}
	}},
	{"take short turns", func(t *tuning) { t.patience, t.headStart, t.conflictsPerTurn, t.probesPerTurn = 0, 0, 1, 1 }},
	{"relax at once", func(t *tuning) { t.patience, t.headStart, t.probesPerTurn, t.relaxAfter = 0, 0, 0, 0 }},
}

// enoughLooks turns a search that would never end into an error.
const enoughLooks = 20_000

// An exam puts random questions to a Solver, and knows the answers.
type exam struct {
	*rapid.T
	*rand.Rand
	name      string
	solver    *Solver
	size      int
	solutions [][]uint8 // under the facts
}

func TestAnswersAreThoseOfBruteForce(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{9, 6, 5, 4, 7, 9, 10}).Draw(t, "size")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		first, ofFirst := randomModel(rng, size)
		second, ofSecond := randomModel(rng, size)
		for _, extreme := range extremes {
			tuned := usualTuning
			extreme.change(&tuned)
			solver, err := newTuned(t.Context(), first, tuned)
			e := exam{t, rng, extreme.name, solver, size, nil}
			e.must(err)
			e.askMuch(ofFirst)
			e.must(solver.Load(t.Context(), second))
			e.askMuch(ofSecond)
			solver.Release()
		}
	})
}

func (e *exam) must(err error) {
	if err != nil {
		e.Fatalf("%s: %v", e.name, err)
	}
}

// askMuch asks one question after another, so that each meets what the earlier ones left behind.
func (e *exam) askMuch(all [][]uint8) {
	e.solutions = all
	e.askEach()
	for range 12 {
		switch e.IntN(8) {
		case 0:
			l := e.literal()
			e.solver.Fix(l)
			e.solutions = where(e.solutions, l)
		case 1:
			e.reset(all)
		case 2:
			e.askPossible()
		case 3:
			e.askOther()
		case 4, 5:
			e.askFind(e.literal(), e.literal())
		default:
			e.askEach([]Literal{e.literal(), e.literal(), e.literal()}[e.IntN(3):]...)
		}
	}
}

// literal returns one that mostly leaves solutions, and at times holds already or cannot hold.
func (e *exam) literal() Literal {
	cell := e.IntN(e.size * e.size)
	switch e.IntN(4) {
	case 0:
		return Literal{cell, digits(e.Uint32())}
	case 1:
		return Literal{cell, model.UpTo(e.size)}
	}
	return Is(cell, 1+e.IntN(e.size)).Not()
}

func where(solutions [][]uint8, literals ...Literal) [][]uint8 {
	return slices.DeleteFunc(slices.Clone(solutions), func(solution []uint8) bool {
		return slices.ContainsFunc(literals, func(l Literal) bool { return !l.Digits.Has(int(solution[l.Cell])) })
	})
}

func (e *exam) reset(all [][]uint8) {
	givens := make([]uint8, e.size*e.size)
	e.solutions = all
	if len(all) > 0 {
		cell := e.IntN(len(givens))
		givens[cell] = all[e.IntN(len(all))][cell]
		e.solutions = where(all, Is(cell, int(givens[cell])))
	}
	e.solver.Reset(givens)
}

func (e *exam) askEach(assumptions ...Literal) {
	var got []string
	e.must(e.solver.Each(sudokutest.EndsAfter(enoughLooks), assumptions, func(solution []uint8) bool {
		got = append(got, string(solution))
		return true
	}))
	var want []string
	for _, solution := range where(e.solutions, assumptions...) {
		want = append(want, string(solution))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(want, got) {
		e.Fatalf("%s: Each under %v (-want +got):\n%s", e.name, assumptions, cmp.Diff(want, got))
	}
}

func (e *exam) askFind(assumptions ...Literal) {
	found, err := e.solver.Find(sudokutest.EndsAfter(enoughLooks), assumptions...)
	e.must(err)
	e.wantOneOf("Find", where(e.solutions, assumptions...), found)
}

func (e *exam) askOther() {
	if len(e.solutions) == 0 {
		return
	}
	i := e.IntN(len(e.solutions))
	found, err := e.solver.Other(sudokutest.EndsAfter(enoughLooks), e.solutions[i])
	e.must(err)
	e.wantOneOf("Other", slices.Concat(e.solutions[:i], e.solutions[i+1:]), found)
}

func (e *exam) wantOneOf(call string, wanted [][]uint8, found []uint8) {
	isFound := func(solution []uint8) bool { return slices.Equal(solution, found) }
	if (found != nil || len(wanted) > 0) && !slices.ContainsFunc(wanted, isFound) {
		e.Fatalf("%s: %s gives %v; want one of %d solutions", e.name, call, found, len(wanted))
	}
}

func (e *exam) askPossible() {
	possible, err := e.solver.Possible(e.Context())
	e.must(err)
	for _, solution := range e.solutions {
		for cell, digit := range solution {
			if possible == nil || !possible[cell].Has(int(digit)) {
				e.Fatalf("%s: Possible rules out %v in cell %d", e.name, solution, cell)
			}
		}
	}
}
