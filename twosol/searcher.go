package twosol

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/options"
	"github.com/sudoku/sudoku/internal/orbit"
	"github.com/sudoku/sudoku/internal/random"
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
	if _, err := atLeastTwo(ctx, engine.New(s.opts.Solver), keep, 2); err != nil {
		return sudoku.Pair{}, err
	}
	p, err := s.walk(ctx, keep, nil)
	return ordered(p), err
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
	return s.walk(ctx, sudoku.Grid{}, &solution)
}

// Sparsest returns a pair whose Puzzle has as few clues as it can find.
func (s Searcher) Sparsest(ctx context.Context, keep sudoku.Grid) (sudoku.Pair, error) {
	p, err := s.Maximize(ctx, keep)
	if err != nil {
		return p, err
	}
	for c := range p.Puzzle {
		without := p.Puzzle
		without[c] = keep[c]
		if _, err := check(ctx, engine.New(s.opts.Solver), without); err == nil {
			p.Puzzle = without
		}
	}
	return p, nil
}

// walk loosens the best pair by a few clues, and looks among the solutions.
func (s *Searcher) walk(ctx context.Context, keep sudoku.Grid, given *sudoku.Grid) (best sudoku.Pair, err error) {
	e, source := engine.New(s.opts.Solver), random.New(s.opts.Seed)
	if given == nil {
		unique, err := e.Build(ctx, &engine.Plan{Clues: keep, Kept: slices.DeleteFunc(slices.Concat(orbit.All(0)...), keep.Clues().Has), Digits: source})
		if err != nil {
			return best, err
		}
		given = &unique
	}
	total, clues := s.opts.Effort, *given
	if total == 0 {
		total = 2000
	}
	for step := range total {
		loose := clues
		var solutions []sudoku.Grid
		for tries := 0; len(solutions) < 20 && tries < 500; tries++ {
			c := source.Below(81)
			loose[c] = keep[c]
			solutions = solutions[:0]
			err := e.Each(ctx, loose, func(g sudoku.Grid) bool { solutions = append(solutions, g); return len(solutions) < 300 })
			if err != nil {
				return best, err
			}
		}
		if len(solutions) == 300 {
			continue
		}
		slices.SortFunc(solutions, compareGrids)
		for _, b := range solutions {
			if given.Diff(b).Len() < max(1, best.A.Diff(best.B).Len()) {
				continue
			}
			puzzle := b
			for c := range given.Diff(b).All() {
				puzzle[c] = 0
			}
			if _, err := check(ctx, e, puzzle); err == nil {
				best, clues = sudoku.Pair{Puzzle: puzzle, A: *given, B: b}, puzzle
			}
		}
		if s.opts.Progress != nil {
			s.opts.Progress(sudoku.Progress{Done: step + 1, Total: total, Best: best.Puzzle})
		}
	}
	if best == (sudoku.Pair{}) {
		return best, fmt.Errorf("%w: raise Effort", sudoku.ErrNotFound)
	}
	return best, nil
}
