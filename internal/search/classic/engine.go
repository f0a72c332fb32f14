// Package classic answers the questions that the searches ask about 9x9 grids: on
// the kernel, or through the caller's Solver. The answers are the same on both.
package classic

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/stop"
)

// An Engine is a kernel or a Solver.
type Engine struct {
	kernel kernel.Kernel
	solver sudoku.Solver // nil: use the kernel
}

// New returns the engine for the value of Options.Solver.
func New(solver sudoku.Solver) Engine {
	if e, ok := solver.(Engine); ok {
		return e
	}
	return Engine{kernel: kernel.Fastest(), solver: solver}
}

// On returns the engine that runs on k. Tests pass it as Options.Solver, to
// compare all kernels in one program.
func On(k kernel.Kernel) Engine { return Engine{kernel: k} }

// Kernel returns the kernel, for a search with a faster way on boards. It
// reports false if the caller's Solver must do the solving.
func (e Engine) Kernel() (kernel.Kernel, bool) { return e.kernel, e.solver == nil }

func (e Engine) load(ctx context.Context, b *kernel.Board, g *sudoku.Grid) error {
	if !e.kernel.Load(b, (*kernel.Grid)(g)) {
		return g.Validate()
	}
	return stop.Err(ctx)
}

// Solutions is [sudoku.Solutions] on this engine. Their order depends on the
// engine, so no result may depend on it.
func (e Engine) Solutions(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		if err := e.Each(ctx, g, func(s sudoku.Grid) bool { return yield(s, nil) }); err != nil {
			yield(sudoku.Grid{}, err)
		}
	}
}

// Each calls visit with each solution of g, until it returns false.
func (e Engine) Each(ctx context.Context, g sudoku.Grid, visit func(sudoku.Grid) bool) error {
	var board kernel.Board
	if err := e.load(ctx, &board, &g); err != nil {
		return err
	}
	if e.solver == nil {
		return e.kernel.Each(ctx, &board, func(s kernel.Grid) bool { return visit(s) })
	}
	return e.eachBySolver(ctx, g, visit)
}

// Count returns the number of g's solutions, up to a positive limit. If there
// are any and one is not nil, it stores one there; which depends on the engine.
func (e Engine) Count(ctx context.Context, g sudoku.Grid, limit int, one *sudoku.Grid) (int, error) {
	if e.solver != nil {
		n, last, err := e.countBySolver(ctx, g, limit)
		if n > 0 && one != nil {
			*one = last
		}
		return n, err
	}
	var board, last kernel.Board
	if err := e.load(ctx, &board, &g); err != nil {
		return 0, err
	}
	n, err := e.kernel.Count(ctx, &board, limit, &last)
	if n > 0 && one != nil {
		e.kernel.Store((*kernel.Grid)(one), &last)
	}
	return n, err
}
