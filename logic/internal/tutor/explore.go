package tutor

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// An exploration takes all the steps of some techniques, round after round. It
// lets in one more technique only when the easier ones are stuck.
type exploration struct {
	search  *deduction.Search
	start   board.Board
	options []*option // every step found, in the order of the rounds
	settled int       // how many of them earlier rounds found
	goals   []int     // the options that place a digit
}

// An option is a step that a plan may use.
type option struct {
	move
	needs, victims board.Candidates // needs are the premises that the start does not meet
	earlier        int              // the options before this index can meet them
	effort         int              // to choose among plans of one length
	plan           []int            // once worked out: the options that it takes, itself last
}

// explore returns a short plan that ends in a digit, or nil. It leaves the board
// as it was.
func explore(s *deduction.Search, order Order) []move {
	e := exploration{search: s, start: s.Board}
	defer func() { s.Board = e.start }()
	for reach := 0; s.Err() == nil; e.settle() {
		e.collectAmong(order[:reach], true)
		if e.goals != nil {
			return e.bestPlan()
		}
		for e.collectAmong(order[:reach], false); len(e.options) == e.settled; reach++ {
			if reach == len(order) || s.Err() != nil {
				return nil
			}
			e.admit(order[reach], reach)
		}
	}
	return nil
}

// collectAmong collects the techniques that always place a digit, or the others.
func (e *exploration) collectAmong(order Order, placing bool) {
	for rank, t := range order {
		if t.Is(deduction.Places) == placing && e.search.Err() == nil {
			e.collect(t, rank)
		}
	}
}

// admit collects a technique for the first time. If it applies, it is also tried
// at the start, where it may do alone what it now does with the help of easier steps.
func (e *exploration) admit(t *deduction.Technique, rank int) {
	e.collect(t, rank)
	if len(e.options) > e.settled && e.settled > 0 {
		now := e.search.Board
		e.search.Board = e.start
		e.collect(t, rank)
		e.search.Board = now
	}
}

func (e *exploration) collect(t *deduction.Technique, rank int) {
	steps := e.search.All(t)
	if len(steps) == 0 {
		return
	}
	foundOn := e.search.Board.Where
	for _, step := range steps {
		if e.search.Err() != nil {
			return
		}
		if step.Place != nil {
			e.goals = append(e.goals, len(e.options))
		}
		e.options = append(e.options, &option{
			move:    move{step, &foundOn},
			needs:   step.Premises().Intersect(e.start.Where),
			victims: board.SetOf(step.Eliminate),
			earlier: e.settled,
			effort:  rank<<8 + len(step.Because),
		})
	}
}

// settle ends a round: the board loses all that its steps rule out.
func (e *exploration) settle() {
	for ; e.settled < len(e.options); e.settled++ {
		for _, c := range e.options[e.settled].Eliminate {
			e.search.Board.Remove(c.Cell, c.Digit)
		}
	}
}

func (e *exploration) bestPlan() (moves []move) {
	var best choice
	for _, goal := range e.goals {
		e.consider(&best, e.planFor(goal), board.Candidates{})
	}
	for _, i := range best.plan {
		moves = append(moves, e.options[i].move)
	}
	return moves
}

// planFor meets an option's needs greedily: it adds the plan of one earlier option
// after another, each time the one that promises the shortest whole.
func (e *exploration) planFor(i int) []int {
	o := e.options[i]
	if o.plan != nil {
		return o.plan
	}
	sofar := choice{unmet: o.needs}
	for !sofar.unmet.Empty() && e.search.Err() == nil {
		var best choice
		for j := range o.earlier {
			if !e.options[j].victims.Intersect(sofar.unmet).Empty() {
				plan := slices.Concat(sofar.plan, e.planFor(j))
				slices.Sort(plan)
				e.consider(&best, slices.Compact(plan), sofar.unmet)
			}
		}
		sofar = best
	}
	o.plan = slices.Concat(sofar.plan, []int{i})
	return o.plan
}

// A choice is the best of the plans so far.
type choice struct {
	plan           []int
	unmet          board.Candidates
	length, effort int // length counts a step for each unmet need
}

func (e *exploration) consider(best *choice, plan []int, needs board.Candidates) {
	c := choice{plan: plan, unmet: needs, length: len(plan)}
	for _, i := range plan {
		c.unmet, c.effort = c.unmet.Minus(e.options[i].victims), c.effort+e.options[i].effort
	}
	for _, cells := range c.unmet {
		c.length += cells.Len()
	}
	if best.plan == nil || cmp.Or(cmp.Compare(c.length, best.length), cmp.Compare(c.effort, best.effort)) < 0 {
		*best = c
	}
}
