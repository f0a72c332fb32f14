package main

import (
	"cmp"
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

// solutions lists those of any puzzle, by the engine that -solver names.
func (s *settings) solutions(ctx context.Context, p *puzzle) iter.Seq2[puzzle, error] {
	classic := sudoku.Solutions
	if s.search.Solver != nil {
		classic = s.search.Solver.Solutions
	}
	return func(yield func(puzzle, error) bool) {
		if p.variant == nil {
			classic(ctx, p.grid)(func(g sudoku.Grid, err error) bool { return yield(p.withGrid(g), err) })
		} else {
			variant.Solutions(ctx, *p.variant)(func(g variant.Grid, err error) bool { return yield(p.solvedAs(g), err) })
		}
	}
}

func (p *puzzle) solvedAs(solution variant.Grid) puzzle {
	solved := p.withGivens(solution)
	solved.bare = true
	return solved
}

// listSolutions counts up to the limit, and gives the last solution that it saw. It
// serves -solver dlx, as a sudoku.Solver can only list.
func (s *settings) listSolutions(ctx context.Context, p *puzzle, limit int) (n int, last puzzle, err error) {
	for solution, err := range s.solutions(ctx, p) {
		if err != nil {
			return n, last, err
		}
		if n, last = n+1, solution; n == limit {
			break
		}
	}
	return n, last, nil
}

func (s *settings) onlySolution(ctx context.Context, p *puzzle) (puzzle, error) {
	if p.variant != nil {
		solution, err := variant.Solve(ctx, *p.variant)
		return p.solvedAs(solution), err
	}
	n, solution, err := s.listSolutions(ctx, p, 2)
	return solution, cmp.Or(err, p.notUnique(n))
}

// notUnique says what is wrong with a puzzle that has this many solutions, if anything.
func (p *puzzle) notUnique(solutions int) error {
	switch {
	case solutions == 1:
		return nil
	case solutions > 1:
		return sudoku.ErrMultiple
	case p.variant != nil:
		return cmp.Or(p.variant.Validate(), sudoku.ErrNoSolution)
	}
	return cmp.Or(p.grid.Validate(), sudoku.ErrNoSolution)
}
