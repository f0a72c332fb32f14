package twosol

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/options"
	"github.com/sudoku/sudoku/internal/sparse"
)

// A Searcher searches under one set of Options.
type Searcher struct {
	opts sudoku.Options
}

var _ sudoku.Maximizer = Searcher{}

// New returns a Searcher. Bad options surface as errors from its methods.
func New(opts sudoku.Options) Searcher {
	return Searcher{options.SerializeProgress(opts)}
}

func notFound(o *sudoku.Options, effort int) error {
	return fmt.Errorf("%w in %d steps: raise Effort", sudoku.ErrNotFound, effort)
}

func (s *Searcher) checkDifference() error {
	if err := options.Check(&s.opts); err != nil {
		return err
	}
	if s.opts.Symmetry != sudoku.NoSymmetry || s.opts.MinClues != 0 || s.opts.MaxClues != 0 {
		return fmt.Errorf("%w: the search for a large difference takes no Symmetry, MinClues or MaxClues", sudoku.ErrOption)
	}
	return nil
}

// Maximize returns a pair whose solutions differ in as many cells as it can find.
func (s Searcher) Maximize(ctx context.Context, keep sudoku.Grid) (sudoku.Pair, error) {
	if err := s.checkDifference(); err != nil {
		return sudoku.Pair{}, err
	}
	search := newSearch(&s.opts, cmp.Or(s.opts.Effort, 4096))
	solutions, err := atLeastTwo(ctx, search.engine, keep, 2000)
	if err != nil {
		return sudoku.Pair{}, err
	}
	if len(solutions) < 2000 {
		return search.result(search.exhaust(ctx, keep, solutions))
	}
	return search.result(search.explore(ctx, keep, nil))
}

// Rival is Maximize with A given.
func (s Searcher) Rival(ctx context.Context, solution sudoku.Grid) (sudoku.Pair, error) {
	if err := s.checkDifference(); err != nil {
		return sudoku.Pair{}, err
	}
	if err := solution.Validate(); err != nil {
		return sudoku.Pair{}, err
	}
	if i := slices.Index(solution[:], 0); i >= 0 {
		return sudoku.Pair{}, fmt.Errorf("%w: Rival needs a full grid, and %v is empty", sudoku.ErrOption, sudoku.Cell(i))
	}
	search := newSearch(&s.opts, cmp.Or(s.opts.Effort, 4096))
	pair, err := search.result(search.explore(ctx, sudoku.Grid{}, &solution))
	if pair.B == solution {
		pair.A, pair.B = pair.B, pair.A
	}
	return pair, err
}

// Sparsest returns a pair whose Puzzle has as few clues as it can find.
func (s Searcher) Sparsest(ctx context.Context, keep sudoku.Grid) (sudoku.Pair, error) {
	if err := options.Check(&s.opts); err != nil {
		return sudoku.Pair{}, err
	}
	e := engine.New(s.opts.Solver)
	if _, err := atLeastTwo(ctx, e, keep, 2); err != nil {
		return sudoku.Pair{}, err
	}
	s.opts.Effort = cmp.Or(s.opts.Effort, 100_000)
	puzzle, err := sparse.Search{Options: s.opts, Solutions: 2, Keep: keep}.Run(ctx)
	if puzzle == (sudoku.Grid{}) {
		return sudoku.Pair{}, cmp.Or(err, notFound(&s.opts, s.opts.Effort))
	}
	pair, checkErr := check(context.WithoutCancel(ctx), e, puzzle)
	return pair, cmp.Or(err, checkErr)
}
