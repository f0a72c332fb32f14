package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/logic"
)

// This file looks for the shortest way to a goal, which is a digit or, under a supposition, a
// fault. Taking the easiest step each time wanders all over the grid, and ends at whichever goal
// comes first. So once that has shown which techniques it takes, a breadth-first search goes
// over the same ground, as a planner does with a relaxed planning graph:
//
//  1. Each round lists every step that the board offers, and then applies all but the goals at once.
//  2. From each goal it works backwards. It finds the losses that a step cannot do without,
//     and covers those with few steps of earlier rounds.
//  3. The cheapest plan is replayed and pruned, like any other way.

// A state is a cell's domain, with the bit unfilled while the cell is open. So whatever a step
// does, even placing a digit, is a loss of bits.
type state = digits

const unfilled state = 1 // no digit has this bit

// A round is the steps that one board offers.
type round struct {
	states []state // that board, by cell
	goals  []*Step
	moves  []move // the other steps
}

// A move is a step, and all the bits of state that it takes.
type move struct {
	*Step
	losses []Marks
}

// roundsWithGoals is how many the search goes through. Later ones seldom have a shorter way.
const roundsWithGoals = 2

// shorten returns the best way that it finds from start to a goal, with no score above top.
// It is given one to beat. It leaves the board in any state.
func (b *Board) shorten(start *Board, way []*Step, isGoal func(*Step) bool, top int) []*Step {
	b.copyFrom(start)
	rounds, best := b.explore(isGoal, top, effortOf(way...)), way
	for i, r := range rounds {
		for _, goal := range r.goals {
			if plan := b.planFor(goal, rounds[:i+1], effortOf(best...)); plan != nil {
				best = plan
			}
		}
	}
	// A plan can fail, where one of its steps does more than planned and spoils a later pattern.
	if pruned := b.prune(start, best, isGoal); pruned != nil {
		return pruned
	}
	return way
}

// stepEffort is the effort of the plainest step.
const stepEffort = 10

// effortOf estimates what it takes a player to follow some steps. Beside their number it
// counts how hard they are, and how much adding the rule of 45 asks for.
func effortOf(steps ...*Step) (effort int) {
	for _, s := range steps {
		effort += stepEffort + s.Score/10 + effortOf(s.Proof...)
		if s.Technique == logic.RuleOf45 {
			effort += 3 * (s.subject.overhang().length() - 2)
		}
	}
	return effort
}

// explore lists rounds, as long as a way with a step of each could be less than an effort.
func (b *Board) explore(isGoal func(*Step) bool, top, effort int) (rounds []round) {
	states := make([]state, len(b.marks))
	for cell := range states {
		states[cell] = b.domain(cell)
		if b.filled[cell] == 0 {
			states[cell] |= unfilled
		}
	}
	for withGoals := 0; withGoals < roundsWithGoals && (len(rounds)+1)*stepEffort < effort && b.err == nil; {
		r := round{states: slices.Clone(states)}
		b.setStates(states)
		for _, s := range b.listSteps(top) {
			if isGoal(s) {
				r.goals = append(r.goals, s)
			} else if m, ok := b.apply(s, states); ok {
				r.moves = append(r.moves, m)
			}
		}
		rounds = append(rounds, r)
		withGoals += min(1, len(r.goals))
		if r.moves == nil {
			break
		}
	}
	return rounds
}

func (b *Board) setStates(states []state) {
	for cell, s := range states {
		b.setState(cell, s)
	}
	b.forget()
}

// setState leaves the count of open cells wrong, which no finder reads.
func (b *Board) setState(cell int, s state) {
	if s&unfilled != 0 {
		b.marks[cell], b.filled[cell] = s&^unfilled, 0
	} else {
		b.marks[cell], b.filled[cell] = 0, uint8(s.Min())
	}
}

// apply takes a step's losses from the next round's states. Under a false supposition two
// steps of a round can clash, and the later is then left out.
func (b *Board) apply(s *Step, next []state) (m move, ok bool) {
	m = move{s, s.Struck}
	if placed := s.Placed; placed.Digits != 0 {
		// A placement takes its cell's other bits, and its digit from the peers.
		m.losses = []Marks{{placed.Cell, (b.marks[placed.Cell] | unfilled) &^ placed.Digits}}
		for _, peer := range b.Peers[placed.Cell] {
			if b.marks[peer]&placed.Digits != 0 {
				m.losses = append(m.losses, Marks{int(peer), placed.Digits})
			}
		}
	}
	for _, lost := range m.losses {
		if next[lost.Cell]&^lost.Digits == 0 {
			return m, false
		}
	}
	for _, lost := range m.losses {
		next[lost.Cell] &^= lost.Digits
	}
	return m, true
}

// listSteps returns all the steps up to a score that the board offers, and takes none.
func (b *Board) listSteps(top int) []*Step {
	b.trace = &trace{dry: true}
	for i := range ladder {
		if ladder[i].score > top {
			continue
		}
		subjects := ladder[i].subjects(b)
		for j := 0; j < len(subjects) && !b.stopped(10*len(subjects[j].cells)); j++ {
			b.findAll(&ladder[i], &subjects[j])
		}
	}
	return b.trace.steps
}

// findAll runs a finder under a dry trace until it has no new pattern in a subject.
func (b *Board) findAll(r *rung, s *subject) {
	t := b.trace
	for t.known = t.known[:0]; !b.stopped(len(t.known)); {
		before := len(t.steps)
		r.find(b, s)
		b.broken = false
		if len(t.steps) == before {
			return
		}
		if slices.Contains(t.known, t.last().key) { // the finder has one step for a subject, and no keys
			t.steps = t.steps[:before]
			return
		}
		t.last().setSource(r, s)
		t.known = append(t.known, t.last().key)
	}
}

// planFor returns steps of the rounds that lead to a goal in the last of them, or nil if
// they take a given effort or more.
func (b *Board) planFor(goal *Step, rounds []round, tooMuch int) []*Step {
	plan, effort := []*Step{goal}, effortOf(goal)
	if effort+(len(rounds)-1)*stepEffort >= tooMuch { // it takes a step of each round
		return nil
	}
	needed := make([]state, len(b.marks)) // by cell: the losses that no step of the plan causes yet
	b.addPremises(needed, goal, nil, rounds)
	// This is a greedy set cover in each round, from the last to the first. A step that joins the plan
	// brings premises of its own, which lie in earlier rounds.
	for i := len(rounds) - 2; i >= 0; i-- {
		for m := bestCover(rounds[i].moves, needed); m != nil; m = bestCover(rounds[i].moves, needed) {
			plan, effort = append(plan, m.Step), effort+effortOf(m.Step)
			if effort+i*stepEffort >= tooMuch || b.stopped(len(rounds[i].moves)) {
				return nil
			}
			// The step need only strike what the plan needs, which may take fewer premises than all it
			// struck.
			var duty []Marks
			for _, lost := range m.Struck {
				duty = append(duty, Marks{lost.Cell, lost.Digits & needed[lost.Cell]})
			}
			for _, lost := range m.losses {
				needed[lost.Cell] &^= lost.Digits
			}
			b.addPremises(needed, m.Step, duty, rounds[:i+1])
		}
	}
	slices.Reverse(plan)
	return plan
}

// bestCover returns the move that causes the most needed losses for its effort, or nil if
// none causes any.
func bestCover(moves []move, needed []state) (best *move) {
	most := 0
	for i, m := range moves {
		count := 0
		for _, lost := range m.losses {
			count += (lost.Digits & needed[lost.Cell]).Len()
		}
		if count > 0 && (best == nil || count*effortOf(best.Step) > most*effortOf(m.Step)) {
			best, most = &moves[i], count
		}
	}
	return best
}

// addPremises adds to needed the losses without which a step of the last round would not
// reach its digit or fault, or strike its duty. It gives the others back one by one, the latest
// first, since those have the longest ways.
func (b *Board) addPremises(needed []state, s *Step, duty []Marks, rounds []round) {
	states := slices.Clone(rounds[len(rounds)-1].states)
	b.setStates(states)
	canSpare := func(cell int, lost state) bool {
		if (states[cell]|lost)&unfilled == 0 {
			return true // the step that fills the cell has premises of its own
		}
		b.setState(cell, states[cell]|lost)
		spared := b.stillDoes(s, duty)
		if spared {
			states[cell] |= lost
		}
		b.setState(cell, states[cell])
		return spared
	}
	var watched cellSet
	b.watch(&watched, s)
	for i := len(rounds) - 2; i >= 0; i-- {
		for cell, before := range rounds[i].states {
			// What is needed anyway costs nothing more. The rest is tried all at once, and failing that bit
			// by bit.
			lost := before &^ rounds[i+1].states[cell] &^ needed[cell]
			if lost == 0 || !watched.has(cell) || canSpare(cell, lost) {
				continue
			}
			for bit := range lost.All() {
				if lost.Single() || !canSpare(cell, 1<<bit) {
					needed[cell] |= 1 << bit
				}
			}
		}
	}
}

// stillDoes reports whether a step's finder has its pattern on this board, with the same digit
// or fault, and strikes at least some candidates.
func (b *Board) stillDoes(s *Step, duty []Marks) bool {
	b.forget()
	b.trace = &trace{dry: true, only: s}
	s.rung.find(b, s.subject)
	if b.stopped(20*b.Size) || b.trace.steps == nil {
		return false
	}
	again := b.trace.last()
	for _, m := range duty {
		covers := func(struck Marks) bool { return struck.Cell == m.Cell && m.Digits&^struck.Digits == 0 }
		if m.Digits != 0 && !slices.ContainsFunc(again.Struck, covers) {
			return false
		}
	}
	return again.Placed == s.Placed && again.Fault == s.Fault
}
