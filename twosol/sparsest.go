package twosol

import (
	"cmp"
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/search/sparse"
)

// sparsestEffort takes about a second.
const sparsestEffort = 125_000

// fewestClues is the least that a puzzle with two solutions can have: one more
// clue makes it unique, and that takes 17 (McGuire, Tugemann and Civario, 2012).
const fewestClues = 16

// Sparsest returns a pair whose Puzzle has as many empty cells as it can find,
// and holds keep's clues. The empty grid means from scratch. A is bytewise less
// than B. No clue outside keep can be removed without a third solution, or
// without Accept refusing the result.
//
// With a Symmetry the pattern of clues is symmetric: the partners of keep's
// clues are filled, and no other orbit can be removed. With MaxClues, which
// counts all clues, it ends at the first puzzle within the bound. From scratch
// the default Effort of 125,000 steps takes about a second and gives about 17
// clues. It ends early at a number of clues that it knows to be the least.
//
// The error is [sudoku.ErrDigit], [sudoku.ErrNoSolution] or [sudoku.ErrUnique]
// for such a keep, at once; [sudoku.ErrOption] for MinClues;
// [sudoku.ErrImpossible] for a Symmetry or MaxClues that it sees keep rule out,
// or a MaxClues below 16, which is ErrOption too; [sudoku.ErrNotFound]; or the
// context's. The pair that comes with an error may have a clue to spare.
func (s Searcher) Sparsest(ctx context.Context, keep sudoku.Grid) (sudoku.Pair, error) {
	if err := s.Validate(); err != nil {
		return sudoku.Pair{}, err
	}
	e := classic.New(s.opts.Solver)
	solutions, err := atLeastTwo(ctx, e, keep, 3)
	if err != nil {
		return sudoku.Pair{}, err
	}
	layout := orbit.NewLayout(s.opts.Symmetry, &keep, sudoku.CellSet{})
	if len(solutions) == 2 {
		if keep, err = fillPartners(keep, layout.Pinned, solutions); err != nil {
			return sudoku.Pair{}, err
		}
	}
	if pair, err := s.nearest(ctx, keep); err != nil || pair != (sudoku.Pair{}) {
		return pair, err
	}
	least := layout.RoundUp(max(keep.Clues().Len()+2, fewestClues))
	if most := s.opts.MaxClues; most != 0 && most < least {
		return sudoku.Pair{}, fmt.Errorf("%w: no puzzle of at most %d clues holds the %d clues to keep and passes",
			sudoku.ErrImpossible, most, keep.Clues().Len())
	}
	return s.anneal(ctx, sparse.Search{Keep: keep, Enough: least})
}

// anneal runs a search for few clues under the Searcher's options.
func (s *Searcher) anneal(ctx context.Context, annealing sparse.Search) (sudoku.Pair, error) {
	annealing.Options, annealing.Solutions = s.opts, 2
	annealing.Options.Effort = cmp.Or(s.opts.Effort, sparsestEffort)
	puzzle, err := annealing.Run(ctx)
	if puzzle == (sudoku.Grid{}) {
		return sudoku.Pair{}, cmp.Or(err, notFound(&s.opts, annealing.Options.Effort))
	}
	// A stopped search still owes its best, and listing two solutions is quick.
	pair, checkErr := check(context.WithoutCancel(ctx), classic.New(s.opts.Solver), puzzle)
	return pair, cmp.Or(err, checkErr)
}

// fillPartners writes what both of keep's solutions hold to the cells that the
// symmetry demands.
func fillPartners(keep sudoku.Grid, cells []sudoku.Cell, solutions []sudoku.Grid) (sudoku.Grid, error) {
	for _, cell := range cells {
		keep[cell] = solutions[0][cell]
		if keep[cell] != solutions[1][cell] {
			return keep, fmt.Errorf("%w: the symmetry needs a clue in %v, which would leave one solution", sudoku.ErrImpossible, cell)
		}
	}
	return keep, nil
}

// nearest tries keep, and then keep with each single clue. The walk is drawn to
// puzzles with one solution, and can miss these, the best of all.
func (s *Searcher) nearest(ctx context.Context, keep sudoku.Grid) (sudoku.Pair, error) {
	try := func(puzzle sudoku.Grid) (sudoku.Pair, error) {
		clues := puzzle.Clues()
		if n := clues.Len(); n < fewestClues || n > cmp.Or(s.opts.MaxClues, n) || orbit.Close(s.opts.Symmetry, clues) != clues {
			return sudoku.Pair{}, nil
		}
		return admit(ctx, &s.opts, puzzle)
	}
	pair, err := try(keep)
	for p := placement(0); p < allPlacements && err == nil && pair == (sudoku.Pair{}); p++ {
		if puzzle := keep; keep[p.cell()] == 0 {
			puzzle[p.cell()] = p.digit()
			pair, err = try(puzzle)
		}
	}
	return pair, err
}
