package logic

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A solver works through one position that has no mistakes.
type solver struct {
	board    board.Board
	solution sudoku.Grid

	// Room for the chain searches, which they keep from step to step.
	trace  trace
	traces *[81][10]*trace // by candidate
}

// start returns a solver at the beginning of a puzzle.
func start(ctx context.Context, puzzle *sudoku.Grid) (*solver, error) {
	solution, err := sudoku.Solve(ctx, *puzzle)
	if err != nil {
		return nil, err
	}
	return &solver{board: board.New(puzzle), solution: solution}, nil
}

// resume returns a solver at a player's position.
func resume(ctx context.Context, p *Position) (*solver, error) {
	solution, err := p.solve(ctx)
	if err != nil {
		return nil, err
	}
	if m := p.mistakes(&solution); m != (Mistakes{}) {
		return nil, &MistakeError{Mistakes: m}
	}
	grid := p.filled()
	s := &solver{board: board.New(&grid), solution: solution}
	for c, digits := range p.Eliminated {
		for digit := range digits.All() {
			s.board.Remove(sudoku.Cell(c), digit)
		}
	}
	return s, nil
}

func (s *solver) solved() bool { return s.board.Open.Empty() }

// A finder returns the easiest step of its techniques, or nil.
type finder func(context.Context, *solver) *Step

// pattern adapts a search that is quick and needs only the candidates.
func pattern(find func(*board.Board, Technique) *Step, t Technique) rung {
	return rung{t, func(_ context.Context, s *solver) *Step { return find(&s.board, t) }}
}

type rung struct {
	easiest Technique
	find    finder
}

// ladder lists the searches in the order of their lowest scores.
//
// The rungs up to XYZWing are frozen. They are also confluent: when other steps
// spoil one of these patterns, what remains of it gives the same result by
// rungs that are no higher. So the position at which the rungs up to any of them
// run out does not depend on the order of a scan, and neither does a score up
// to 4.4.
var ladder = [...]rung{
	pattern(findLastCell, LastCell),
	pattern(findHiddenSingle, HiddenSingleBox),
	pattern(findHiddenSingle, HiddenSingleLine),
	pattern(findIntersection, DirectPointing),
	pattern(findIntersection, DirectClaiming),
	pattern(findDirectHiddenSet, DirectHiddenPair),
	pattern(findNakedSingle, NakedSingle),
	pattern(findDirectHiddenSet, DirectHiddenTriplet),
	pattern(findIntersection, Pointing),
	pattern(findIntersection, Claiming),
	pattern(findNakedSet, NakedPair),
	pattern(findFish, XWing),
	pattern(findHiddenSet, HiddenPair),
	pattern(findNakedSet, NakedTriplet),
	pattern(findFish, Swordfish),
	pattern(findHiddenSet, HiddenTriplet),
	pattern(findWing, XYWing),
	pattern(findWing, XYZWing),
	pattern(findUniqueLoop, UniqueLoop),
	pattern(findNakedSet, NakedQuad),
	pattern(findFish, Jellyfish),
	pattern(findHiddenSet, HiddenQuad),
	pattern(findBivalueGrave, BivalueGrave),
	{AlignedPair, findAlignedPair},
	{XCycle, findChain},
	{AlignedTriplet, findAlignedTriplet},
	forcing(Nishio, unitLinks|dynamic),
	forcing(CellChains, cellLinks|unitLinks),
	forcing(DynamicChains, cellLinks|unitLinks|dynamic),
	forcing(DynamicChainsPlus, cellLinks|unitLinks|dynamic|withLemmas),
}

// next returns the easiest step of an unsolved position, or nil if that scores
// more than limit.
func (s *solver) next(ctx context.Context, limit score) (*Step, error) {
	var best *Step
	stuck := true
	for i := 0; i < len(ladder) && techniques[ladder[i].easiest].base <= limit; i++ {
		step := ladder[i].find(ctx, s)
		if err := stop.Err(ctx); err != nil {
			return nil, err // the search may have been cut short
		}
		stuck = stuck && step == nil
		if step != nil && step.score() <= limit {
			best, limit = step, step.score()-1 // a long chain may yet lose to a later rung
		}
	}
	if stuck && techniques[Trial].base <= limit { // any deduction is better, whatever it scores
		return findTrial(s), nil
	}
	return best, nil
}

// advance takes the step that next returns.
func (s *solver) advance(ctx context.Context, limit score) (*Step, error) {
	step, err := s.next(ctx, limit)
	if step != nil {
		for _, c := range step.Place {
			s.board.Place(c.Cell, c.Digit)
		}
		for _, c := range step.Eliminate {
			s.board.Remove(c.Cell, c.Digit)
		}
	}
	return step, err
}

// findTrial reveals the first cell with the fewest candidates.
func findTrial(s *solver) *Step {
	b := &s.board
	cell := b.Open.First()
	for c := range b.Open.All() {
		if b.Marks[c].Len() < b.Marks[cell].Len() {
			cell = c
		}
	}
	return newStep(Trial, marksIn(b, sudoku.CellSet{}.With(cell), board.AllDigits)).placing(cell, int(s.solution[cell]))
}
