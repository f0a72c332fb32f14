package puzzle

import (
	"cmp"
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
)

// A Solver solves puzzles of either kind.
type Solver struct {
	Engine sudoku.Solver // for classic ones; nil is the library's own
}

// Solve sets solution to the puzzle with every cell given, if there is just one way.
func (s Solver) Solve(ctx context.Context, p, solution *Puzzle) (err error) {
	switch {
	case p.variant != nil:
		var givens variant.Grid
		givens, err = variant.Solve(ctx, *p.variant)
		*solution = p.solvedAs(givens)
	case s.Engine == nil:
		*solution = Puzzle{}
		solution.heading, solution.unique = p.heading, true
		solution.grid, err = sudoku.Solve(ctx, p.grid)
	default:
		var n int
		n, *solution, err = s.list(ctx, p, 2)
		err = cmp.Or(err, p.NotUnique(n))
	}
	return err
}

// Solutions lists them all.
func (s Solver) Solutions(ctx context.Context, p *Puzzle) iter.Seq2[Puzzle, error] {
	if p.variant != nil {
		return convert(variant.Solutions(ctx, *p.variant), p.solvedAs)
	}
	solutions := sudoku.Solutions
	if s.Engine != nil {
		solutions = s.Engine.Solutions
	}
	return func(yield func(Puzzle, error) bool) {
		for grid, err := range solutions(ctx, p.grid) {
			if !yield(Puzzle{grid: grid, heading: p.heading, unique: true}, err) {
				return
			}
		}
	}
}

// Count counts the solutions up to a limit.
func (s Solver) Count(ctx context.Context, p *Puzzle, limit int) (int, error) {
	switch {
	case p.variant != nil:
		return variant.Count(ctx, *p.variant, limit)
	case s.Engine == nil:
		return sudoku.Count(ctx, p.grid, limit)
	}
	n, _, err := s.list(ctx, p, limit)
	return n, err
}

// list counts up to the limit, and gives the last solution that it saw. It serves an
// Engine, since a sudoku.Solver can only list.
func (s Solver) list(ctx context.Context, p *Puzzle, limit int) (n int, last Puzzle, err error) {
	for solution, err := range s.Solutions(ctx, p) {
		if err != nil {
			return n, last, err
		}
		n, last = n+1, solution
		if n == limit {
			break
		}
	}
	return n, last, nil
}

func (p *Puzzle) solvedAs(solution variant.Grid) Puzzle {
	solved := p.WithGivens(solution)
	solved.bare, solved.unique = true, true
	return solved
}

// NotUnique says what is wrong with a puzzle that has this many solutions, if anything.
func (p *Puzzle) NotUnique(solutions int) error {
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

// Diagnose says what is wrong with a draft. A classic one's lists of rules are nil.
func (p *Puzzle) Diagnose(ctx context.Context) (variant.Diagnosis, error) {
	if p.variant != nil {
		return variant.Diagnose(ctx, *p.variant)
	}
	d, err := generate.Diagnose(ctx, p.grid)
	return variant.Diagnosis{
		Solutions: d.Solutions, Culprits: CellsOf(d.Culprits), Redundant: CellsOf(d.Redundant), Open: CellsOf(d.Open),
	}, err
}

// convert applies a function to each value of a sequence that has no error.
func convert[From, To any](values iter.Seq2[From, error], to func(From) To) iter.Seq2[To, error] {
	return func(yield func(To, error) bool) {
		for value, err := range values {
			var converted To
			if err == nil {
				converted = to(value)
			}
			if !yield(converted, err) {
				return
			}
		}
	}
}
