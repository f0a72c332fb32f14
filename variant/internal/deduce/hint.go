package deduce

import (
	"context"
	"math"
	"slices"

	"github.com/sudoku/sudoku/logic"
)

// trialScore is that of a digit taken from the solution, as in package logic.
const trialScore = 95

// Hint takes the steps that the next digit needs, and returns them: the last places it.
// Where no technique leads to a digit, that is one trial. The board is not solved, and
// agrees with the solution. The only error is the context's.
func (b *Board) Hint(ctx context.Context, solution []uint8) ([]*Step, error) {
	b.begin(ctx)
	b.solution = solution
	steps := b.wayTo(func(s *Step) bool { return s.Placed.Digits != 0 }, math.MaxInt)
	if b.err != nil {
		return nil, b.err
	}
	if steps == nil {
		steps = []*Step{b.trial()}
	}
	return steps, nil
}

// wayTo takes the easiest steps, up to a score, until one is a goal. It then goes back,
// and takes only those that the goal needs. If there is none, the board stays as it was.
func (b *Board) wayTo(isGoal func(*Step) bool, top int) []*Step {
	start := Board{marks: slices.Clone(b.marks), filled: slices.Clone(b.filled), open: b.open}
	b.trace = &trace{}
	defer func() { b.trace = nil }()
	for len(b.trace.steps) == 0 || !isGoal(b.trace.last()) {
		if !b.advance(top) || b.broken && !isGoal(b.trace.last()) {
			b.copyFrom(&start)
			return nil
		}
	}
	way := b.relevant(b.trace.steps)
	replay := func(plan []*Step, detailed bool) []*Step {
		b.copyFrom(&start)
		return b.replay(plan, isGoal, detailed)
	}
	for i := len(way) - 2; i >= 0 && b.err == nil; i-- {
		if shorter := replay(slices.Concat(way[:i], way[i+1:]), false); shorter != nil {
			// Those before i are as they were, and each of those after it is still needed.
			way, i = shorter, min(i, len(shorter)-1)
		}
	}
	return replay(way, true)
}

// relevant returns the last step, and those that changed a cell that a later one of
// them looks at.
func (b *Board) relevant(steps []*Step) (kept []*Step) {
	var watched cellSet
	for _, s := range slices.Backward(steps) {
		matters := kept == nil || s.Placed.Digits != 0 || slices.ContainsFunc(s.Struck, func(m Marks) bool { return watched.has(m.Cell) })
		if !matters {
			continue
		}
		kept = append(kept, s)
		watched.add(s.Cells...)
		watched.add(s.subject.cells...)
		for _, group := range s.Groups[:s.confined] {
			watched.add(b.Groups[group].Cells...)
		}
		if s.Technique == logic.Contradiction {
			for cell := range b.marks {
				watched.add(cell)
			}
		}
	}
	slices.Reverse(kept)
	return kept
}

// replay finds each step of a plan again, if it can, and returns those up to a goal. It
// returns nil if they reach none.
func (b *Board) replay(plan []*Step, isGoal func(*Step) bool, detailed bool) []*Step {
	b.trace = &trace{detailed: detailed, steps: make([]*Step, 0, len(plan))}
	for _, s := range plan {
		before := b.changes
		b.trace.only = s.key
		if s.rung.find(b, s.subject); b.stopped(10 * b.Size) {
			return nil
		}
		if b.changes != before {
			if b.trace.last().setSource(s.rung, s.subject); isGoal(b.trace.last()) {
				return b.trace.steps
			}
		}
	}
	return nil
}

// trial fills the first of the cells that have the fewest candidates.
func (b *Board) trial() *Step {
	best := slices.Index(b.filled, 0)
	for cell, marks := range b.marks {
		if marks != 0 && marks.Len() < b.marks[best].Len() {
			best = cell
		}
	}
	s := &Step{Technique: logic.Trial, Score: trialScore, Because: []Marks{{best, b.marks[best]}}, Placed: Marks{best, 1 << b.solution[best]}}
	b.place(best, int(b.solution[best]))
	return s
}

// supposedTop is the highest score of a step under a supposition.
const supposedTop = 31

// suppose returns a copy of the board with a digit in a cell.
func (b *Board) suppose(cell, digit int) *Board {
	if b.child == nil {
		b.child = b.newBoard()
		b.child.supposing = true
	}
	c := b.child
	c.begin(b.ctx)
	c.copyFrom(b)
	c.place(cell, digit)
	return c
}

// refutes reports whether a digit in a cell leads to a fault, and after how many changes.
func (b *Board) refutes(cell, digit, within int) (changes int, refuted bool) {
	c := b.suppose(cell, digit)
	for c.changes = 0; !c.broken && c.changes < within && c.advance(supposedTop); {
	}
	b.err = c.err
	return c.changes, c.broken && c.changes < within
}

// contradiction rules out a candidate that leads to a fault: in a cell with as few
// candidates as can be, the one that does so soonest. The key is the candidate.
func contradiction(b *Board, _ *subject) {
	var best Marks
	soonest := math.MaxInt
	for n := 2; n <= b.Size && best.Digits == 0; n++ {
		for cell, marks := range b.marks {
			if marks.Len() != n {
				continue
			}
			for digit := range (marks &^ (1 << b.solution[cell])).All() {
				if b.err != nil || b.skips(uint64(cell<<8|digit)) {
					continue
				}
				if changes, refuted := b.refutes(cell, digit, soonest); refuted {
					best, soonest = Marks{cell, 1 << digit}, changes
				}
			}
		}
	}
	if best.Digits == 0 {
		return
	}
	step := &Step{key: uint64(best.Cell<<8 | best.Digits.Min())}
	if b.trace.detailed {
		c := b.suppose(best.Cell, best.Digits.Min())
		step.Proof = c.wayTo(func(s *Step) bool { return s.Fault }, supposedTop)
		b.err = c.err
	}
	b.strike(best.Cell, best.Digits)
	b.record(step)
}
