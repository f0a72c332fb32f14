package twosol

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
)

// The default efforts take about a second.
const (
	maximizeEffort = 4_000
	rivalEffort    = 10_000
)

// exhaustible is the most solutions of which Maximize tries every pair.
const exhaustible = 2000

// Maximize returns a pair whose solutions differ in as many cells as it can
// find, and whose Puzzle holds keep's clues. The empty grid means from scratch.
// Puzzle has a clue in every cell on which A and B agree, and A is bytewise less
// than B.
//
// From scratch the default Effort of 4,000 steps takes about a second and gives
// a difference of about 61. If keep has at most 2,000 solutions, it takes one
// step for each and ends early, with the best pair that there is. It uses up to
// 64 Workers, and about 100 MB however long it runs.
//
// The error is [sudoku.ErrDigit], [sudoku.ErrNoSolution] or [sudoku.ErrUnique]
// for such a keep, at once; [sudoku.ErrOption] for a Symmetry or a clue bound;
// [sudoku.ErrImpossible] if it tried every pair and none passed;
// [sudoku.ErrNotFound]; or the context's.
func (s Searcher) Maximize(ctx context.Context, keep sudoku.Grid) (sudoku.Pair, error) {
	if err := s.checkDifferenceOptions(); err != nil {
		return sudoku.Pair{}, err
	}
	climb := newClimb(&s.opts, cmp.Or(s.opts.Effort, maximizeEffort))
	solutions, err := atLeastTwo(ctx, climb.engine, keep, exhaustible+1)
	if err != nil {
		return sudoku.Pair{}, err
	}
	if len(solutions) <= exhaustible {
		return climb.result(climb.tryAllPairs(ctx, keep, solutions))
	}
	return climb.result(climb.explore(ctx, keep, nil))
}

// Rival is [Searcher.Maximize] with one solution given: A is that full grid, and
// B is as far from it as the search can find.
//
// The default Effort of 10,000 steps takes about a second, and gives a
// difference of about 56 on a random grid.
//
// The error is [sudoku.ErrDigit] or a [*sudoku.ConflictError] for a grid that
// breaks the rules; [sudoku.ErrOption] for an empty cell, a Symmetry or a clue
// bound; [sudoku.ErrNotFound]; or the context's.
func (s Searcher) Rival(ctx context.Context, solution sudoku.Grid) (sudoku.Pair, error) {
	if err := cmp.Or(s.checkDifferenceOptions(), solution.Validate()); err != nil {
		return sudoku.Pair{}, err
	}
	if i := slices.Index(solution[:], 0); i >= 0 {
		return sudoku.Pair{}, search.Refuse("solution", "must be a full grid, and %v is empty", sudoku.Cell(i))
	}
	climb := newClimb(&s.opts, cmp.Or(s.opts.Effort, rivalEffort))
	pair, err := climb.result(climb.explore(ctx, sudoku.Grid{}, &solution))
	return startingWith(pair, solution), err
}

// checkDifferenceOptions refuses every constraint on the clues: they are
// wherever the two solutions agree.
func (s *Searcher) checkDifferenceOptions() error {
	const reason = "cannot be set in the search for a large difference, whose clues lie wherever the two solutions agree"
	switch {
	case s.opts.Symmetry != sudoku.NoSymmetry:
		return search.Refuse("Symmetry", reason)
	case s.opts.MaxClues != 0:
		return search.Refuse("MaxClues", reason)
	}
	return s.Validate()
}
