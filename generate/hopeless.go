package generate

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate/internal/exact"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/search/sparse"
	"github.com/sudoku/sudoku/internal/stop"
)

// The proofs in this file show that no candidate of a series can pass. The plain
// ones come after the first rejection, and those that search after some more.

// proofSteps take about ten milliseconds.
const proofSteps = 1000

// fixedClues returns the cells that hold a clue in every candidate.
func (s *series) fixedClues() sudoku.CellSet {
	return s.plan.Clues.Clues().Union(orbit.Set(s.plan.Kept))
}

// plainProof returns an error if the rejection of one candidate shows that all
// would be rejected.
func (s *series) plainProof(ctx context.Context, rejected *outcome) error {
	g, fixed := &s.generator, s.fixedClues().Len()
	if target := s.plan.Target; target != nil && target.Clues().Len() < g.opts.MinClues {
		return fmt.Errorf("%w: the puzzle has only %d clues, and at least %d are wanted",
			sudoku.ErrImpossible, target.Clues().Len(), g.opts.MinClues)
	}
	if err := g.checkReachable(fixed, s.plan.Orbits); err != nil {
		return err
	}
	if fixed == g.maxClues() && len(s.plan.Kept) == 0 && rejected.Verdict == search.OutOfBounds {
		return fmt.Errorf("%w: the %d clues that must stay are not enough, and no more are allowed", sudoku.ErrImpossible, fixed)
	}
	switch only, err := s.isOnly(ctx, rejected.Puzzle); {
	case err != nil || !only:
		return err
	case rejected.Verdict == search.Filtered:
		return fmt.Errorf("%w: there is only one result, and the filter rejects it", sudoku.ErrImpossible)
	default:
		return fmt.Errorf("%w: there is only one result, and its %d clues are out of bounds", sudoku.ErrImpossible, rejected.Clues)
	}
}

// isOnly reports whether every candidate is this puzzle: because no clue of the
// target can go, or because the clues that stay are enough.
func (s *series) isOnly(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	if s.plan.Target != nil && puzzle == *s.plan.Target {
		return true, nil
	}
	if puzzle.Clues() != s.fixedClues() {
		return false, nil
	}
	n, err := s.generator.engine().Count(ctx, s.plan.Clues, 2, nil)
	return n == 1, err
}

// searchedProof returns an error if a short search shows that no candidate passes.
func (s *series) searchedProof(ctx context.Context, rejected *search.Rejections) error {
	switch g := &s.generator; {
	case s.plan.Target != nil:
		return s.proveNoRemovalPasses(ctx)
	case rejected.Fewest > g.maxClues():
		return s.proveTooManyClues(ctx)
	case rejected.Most < g.opts.MinClues:
		return s.proveTooFewClues(ctx)
	}
	return nil
}

// proveNoRemovalPasses tries every result of Minimize, where there are few.
func (s *series) proveNoRemovalPasses(ctx context.Context) error {
	g := &s.generator
	subgrids, err := sparse.Subgrids(ctx, g.engine(), *s.plan.Target, s.plan.Orbits, 1)
	if subgrids == nil {
		return err
	}
	reachable, results := map[sudoku.Grid]bool{}, 0
	for _, sub := range subgrids { // each comes after those below it
		if sub.Grid.Clues().Len() < g.opts.MinClues {
			continue
		}
		goesOn := slices.ContainsFunc(s.plan.Orbits, func(cells []sudoku.Cell) bool { return reachable[orbit.Emptied(sub.Grid, cells)] })
		reachable[sub.Grid] = true
		if goesOn {
			continue
		}
		results++
		if o := g.judge(ctx, sub.Grid); o.Verdict == search.Passed || o.Err != nil { // Accept's error is for the candidate that meets it
			return stop.Err(ctx)
		}
	}
	return search.Hopeless("removing clues can end in only %d ways, and none passes; keep fewer clues, or start from the solution", results)
}

// proveTooManyClues asks Fewest's proof whether any completion is within MaxClues.
func (s *series) proveTooManyClues(ctx context.Context) error {
	opts, draft := s.generator.opts, s.plan.Clues
	opts.Accept = nil
	proof := exact.New(&opts, draft, sudoku.CellSet{}, leastClues(s.fixedClues(), &draft), proofSteps)
	if _, _, err := proof.Advance(ctx, opts.MaxClues+1, proofSteps); err != nil || !proof.Impossible() {
		return err
	}
	return search.Hopeless("a completion needs at least %d clues, and at most %d are allowed", proof.Bound(), opts.MaxClues)
}

// proveTooFewClues counts the draft's solutions: each added orbit is needed, so
// each rules out one of its own.
func (s *series) proveTooFewClues(ctx context.Context) error {
	g := &s.generator
	solutions, err := g.engine().Count(ctx, s.plan.Clues, len(s.plan.Clues), nil)
	largest := 0
	for _, cells := range s.plan.Orbits {
		largest = max(largest, len(cells))
	}
	if most := s.fixedClues().Len() + (solutions-1)*largest; err == nil && most < g.opts.MinClues {
		return search.Hopeless("only needed clues are added, which makes at most %d, and at least %d are wanted", most, g.opts.MinClues)
	}
	return err
}
