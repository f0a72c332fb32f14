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
	steps := b.wayToDigit(math.MaxInt)
	if b.err != nil {
		return nil, b.err
	}
	if steps == nil {
		steps = []*Step{b.trial()}
	}
	return steps, nil
}

func placesDigit(s *Step) bool { return s.Placed.Digits != 0 }

// wayToDigit takes a short way to a digit, with no score above top and no level above the
// lowest that has a way. If there is none, it returns nil, and the board stays as it was.
func (b *Board) wayToDigit(top int) []*Step {
	start := b.snapshot()
	way := b.wayTo(placesDigit, top)
	if way == nil {
		return nil
	}
	// A way with a contradiction is too slow to search again, and a single plain step cannot be
	// bettered.
	hardest := slices.MaxFunc(way, func(x, y *Step) int { return x.Score - y.Score }).Score
	if level := LevelOf(hardest); hardest < contradictionScore && effortOf(way...) > 2*stepEffort {
		top = contradictionScore - 1
		if level < logic.Master {
			top = topScores[level]
		}
		way = b.shorten(start, way, placesDigit, top)
	}
	return b.tell(start, way, placesDigit)
}

// tell takes a way again from its start, and returns its steps with all that a player is told.
func (b *Board) tell(start *Board, way []*Step, isGoal func(*Step) bool) []*Step {
	b.copyFrom(start)
	return b.replay(way, isGoal, true)
}

// wayTo takes the easiest steps, up to a score, until one is a goal. It then goes back,
// and takes only those that the goal needs. If there is none, the board stays as it was.
func (b *Board) wayTo(isGoal func(*Step) bool, top int) []*Step {
	start := b.snapshot()
	b.trace = &trace{}
	defer func() { b.trace = nil }()
	for len(b.trace.steps) == 0 || !isGoal(b.trace.last()) {
		if b.advance(top) == nil || b.broken && !isGoal(b.trace.last()) {
			b.copyFrom(start)
			return nil
		}
	}
	if len(b.trace.steps) == 1 {
		return b.trace.steps
	}
	return b.prune(start, b.relevant(b.trace.steps), isGoal)
}

// prune drops each step without which the others still lead from a start to a goal, as a deletion
// filter does, and takes the rest. It returns nil if the steps do not lead there at all.
func (b *Board) prune(start *Board, way []*Step, isGoal func(*Step) bool) []*Step {
	replay := func(plan []*Step) []*Step {
		b.copyFrom(start)
		return b.replay(plan, isGoal, false)
	}
	way = replay(way)
	for i := len(way) - 2; i >= 0 && b.err == nil; i-- {
		if shorter := replay(slices.Concat(way[:i], way[i+1:])); shorter != nil {
			// Those before i are as they were, and each of those after it is still needed.
			way, i = shorter, min(i, len(shorter)-1)
		}
	}
	return replay(way)
}

// snapshot returns a copy of the cells, for copyFrom.
func (b *Board) snapshot() *Board {
	return &Board{marks: slices.Clone(b.marks), filled: slices.Clone(b.filled), open: b.open}
}

// relevant is a backward slice, which spares prune most of its work. It returns the last step, and
// those that changed a cell that a later one of them looks at.
func (b *Board) relevant(steps []*Step) (kept []*Step) {
	var watched cellSet
	for _, s := range slices.Backward(steps) {
		// A placement changes all its peers, so it always counts.
		matters := kept == nil || s.Placed.Digits != 0 || slices.ContainsFunc(s.Struck, func(m Marks) bool { return watched.has(m.Cell) })
		if !matters {
			continue
		}
		kept = append(kept, s)
		b.watch(&watched, s)
		for _, link := range s.Proof {
			b.watch(&watched, link)
		}
	}
	slices.Reverse(kept)
	return kept
}

// watch adds the cells that a step looks at.
func (b *Board) watch(watched *cellSet, s *Step) {
	watched.add(s.Cells...)
	watched.add(s.subject.cells...)
	for _, group := range s.Groups[:s.confined] {
		watched.add(b.Groups[group].Cells...)
	}
}

// replay finds each step of a plan again, if it can, and returns those up to a goal. It
// returns nil if they reach none.
func (b *Board) replay(plan []*Step, isGoal func(*Step) bool, detailed bool) []*Step {
	b.trace = &trace{detailed: detailed, steps: make([]*Step, 0, len(plan))}
	defer func() { b.trace = nil }()
	for _, s := range plan {
		before := b.changes
		b.trace.only = s
		s.rung.find(b, s.subject)
		if b.stopped(10 * b.Size) {
			return nil
		}
		// A step whose pattern is gone, or that has nothing left to strike, is passed over.
		if b.changes != before {
			b.trace.last().setSource(s.rung, s.subject)
			if isGoal(b.trace.last()) {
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
