package generate

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/engine"
)

// A Generator makes puzzles under one set of Options. It holds no state, so a
// call always gives the same result, and any number of goroutines may share it.
// The zero value is New(sudoku.Options{}).
type Generator struct {
	opts sudoku.Options
}

var _ sudoku.Completer = Generator{}

// New returns a Generator. Bad options surface as errors from its methods.
func New(opts sudoku.Options) Generator {
	return Generator{engine.SerializeProgress(opts)}
}

func (g *Generator) engine() engine.Engine { return engine.New(g.opts.Solver) }

// checkOptions refuses options that no draft could make sense of.
func (g *Generator) checkOptions() error {
	if err := engine.CheckOptions(&g.opts); err != nil {
		return err
	}
	return g.checkBounds()
}

func (g *Generator) report(done, total int, best sudoku.Grid) {
	if g.opts.Progress != nil {
		g.opts.Progress(sudoku.Progress{Done: done, Total: total, Best: best})
	}
}
