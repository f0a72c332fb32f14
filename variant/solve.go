package variant

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/engine"
)

// Solve returns the one solution of p.
//
// The error is a [*sudoku.OptionError] for a malformed region or rule, or for what is
// [Puzzle.Unread]; a [*ConflictError] for givens that break a rule, [sudoku.ErrNoSolution],
// [sudoku.ErrMultiple], or the context's. To get any one of several solutions, use
// [Solutions].
//
// An ordinary puzzle takes about a tenth of a millisecond. The problem is NP-complete,
// and the hardest published puzzles take seconds, so give it a deadline in a server.
func Solve(ctx context.Context, p Puzzle) (Grid, error) {
	if len(p.Unread) > 0 {
		return p.witness(ctx)
	}
	solution, count, err := p.countToTwo(ctx)
	switch {
	case err != nil:
		return Grid{}, err
	case count == 0:
		return Grid{}, p.noSolution()
	case count > 1:
		return Grid{}, sudoku.ErrMultiple
	}
	return solution, nil
}

// countToTwo returns the number of solutions under the known rules, and the last that it found.
func (p *Puzzle) countToTwo(ctx context.Context) (solution Grid, count int, err error) {
	solution = emptyGrid(p.Givens.size())
	err = p.eachKnownSolution(ctx, func(digits []uint8) bool {
		copy(solution.cells(), digits)
		count++
		return count < 2
	})
	return solution, count, err
}

// noSolution returns the error for a puzzle that is known to have none: its conflict
// if it has one.
func (p *Puzzle) noSolution() error {
	if err := p.Validate(); err != nil {
		return err
	}
	return sudoku.ErrNoSolution
}

// Count returns the number of solutions of p, but at most limit. A limit of 2 tells
// none, one and several apart. Givens that break a rule give 0 and no error.
//
// The error is a [*sudoku.OptionError] for a malformed region or rule, or a limit below
// 1. With the context's error it returns the number counted so far.
func Count(ctx context.Context, p Puzzle, limit int) (count int, err error) {
	if limit < 1 {
		return 0, search.Refuse("limit", "is %d, and must be at least 1", limit)
	}
	err = p.eachSolution(ctx, func([]uint8) bool {
		count++
		return count < limit
	})
	return count, err
}

// Solutions yields each solution of p once, in no promised order, and nothing if there
// is none. It finds them as they are asked for, in bounded memory.
//
// An error ends the sequence: a [*sudoku.OptionError] for a malformed region or rule,
// or the context's.
func Solutions(ctx context.Context, p Puzzle) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := p.eachSolution(ctx, func(digits []uint8) bool {
			solution := emptyGrid(p.Givens.size())
			copy(solution.cells(), digits)
			return yield(solution, nil)
		})
		if err != nil {
			yield(Grid{}, err)
		}
	}
}

// eachSolution visits the digits of each solution until visit returns false.
func (p *Puzzle) eachSolution(ctx context.Context, visit func(digits []uint8) bool) error {
	if len(p.Unread) == 0 {
		return p.eachKnownSolution(ctx, visit)
	}
	solution, err := p.witness(ctx)
	if err == nil {
		visit(solution.cells())
	}
	return err
}

// eachKnownSolution is eachSolution with no regard to what is Unread.
func (p *Puzzle) eachKnownSolution(ctx context.Context, visit func(digits []uint8) bool) error {
	l, err := newLayout(p)
	if err != nil {
		return err
	}
	if l.IsClassic() {
		for solution, err := range sudoku.Solutions(ctx, sudoku.Grid(p.Givens.cells())) {
			if err != nil || !visit(solution[:]) {
				return err
			}
		}
		return nil
	}
	solver, err := l.solver(ctx)
	if err != nil {
		return err
	}
	defer solver.Release()
	solver.Reset(p.Givens.cells())
	return solver.Each(ctx, nil, visit)
}

// solver returns an engine for the layout, with no givens.
func (l *layout) solver(ctx context.Context) (*engine.Solver, error) {
	m, err := l.Compile(ctx)
	if err != nil {
		return nil, err
	}
	return engine.New(ctx, m)
}
