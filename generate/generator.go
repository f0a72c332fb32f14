package generate

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// A Generator makes puzzles under one set of Options. It holds no state, so a
// call always gives the same result, and any number of goroutines may share it.
// The zero value is New(sudoku.Options{}).
type Generator struct {
	opts sudoku.Options
}

var _ sudoku.Completer = Generator{}

// New returns a Generator. Bad options surface as errors from its methods, or
// earlier from [Generator.Validate].
func New(opts sudoku.Options) Generator {
	return Generator{search.SerializeProgress(opts)}
}

func (g *Generator) engine() classic.Engine { return classic.New(g.opts.Solver) }

// Validate returns a [*sudoku.OptionError] if no input could make the Options
// good, and otherwise nil. Every method starts with it; call it to check a form
// or a configuration before there is any input.
func (g Generator) Validate() error {
	if err := search.CheckOptions(&g.opts); err != nil {
		return err
	}
	return g.checkBounds()
}

// checkSolvable returns the error for a draft that has no solution.
func (g *Generator) checkSolvable(ctx context.Context, draft sudoku.Grid) error {
	if n, err := g.engine().Count(ctx, draft, 1, nil); err != nil || n > 0 {
		return err
	}
	return search.NoSolution(draft)
}

// solve is [sudoku.Solve], by the Solver if there is one.
func (g *Generator) solve(ctx context.Context, puzzle sudoku.Grid) (solution sudoku.Grid, err error) {
	if n, err := g.engine().Count(ctx, puzzle, 2, &solution); n == 1 || err != nil {
		return solution, err
	}
	return sudoku.Solve(ctx, puzzle) // for its error
}

// checkSymmetry refuses a Symmetry that the cells of a puzzle or pattern lack.
func (g *Generator) checkSymmetry(cells sudoku.CellSet, owner string) error {
	if missing := orbit.Close(g.opts.Symmetry, cells).Minus(cells); !missing.Empty() {
		return search.Refuse("Symmetry", "is %v, which %s lacks: %v is empty and a partner is not", g.opts.Symmetry, owner, missing.First())
	}
	return nil
}

func (g *Generator) report(done, total int, best sudoku.Grid) {
	if g.opts.Progress != nil {
		g.opts.Progress(sudoku.Progress{Done: done, Total: total, Best: best})
	}
}
