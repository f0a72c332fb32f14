package generate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/orbit"
	"github.com/sudoku/sudoku/internal/random"
)

// Pattern returns a puzzle with one solution whose clues lie in exactly the
// given cells, and include the draft's.
func (g Generator) Pattern(ctx context.Context, cells sudoku.CellSet, draft sudoku.Grid) (sudoku.Grid, error) {
	if err := g.checkOptions(); err != nil {
		return sudoku.Grid{}, err
	}
	if err := g.checkPattern(cells, draft); err != nil {
		return sudoku.Grid{}, err
	}
	source := random.New(g.opts.Seed)
	free := slices.DeleteFunc(slices.Collect(cells.All()), draft.Clues().Has)
	var puzzle sudoku.Grid
	if n, err := g.engine().Count(ctx, draft, 1, &puzzle); n == 0 {
		return sudoku.Grid{}, cmp.Or(err, engine.NoSolution(draft))
	}
	for cell := range sudoku.Cell(81) {
		if !cells.Has(cell) {
			puzzle[cell] = 0
		}
	}
	size, k := 729, kernel.Portable()
	for step := 0; step < cmp.Or(g.opts.Effort, 1_000_000) && len(free) > 0; step++ {
		next := puzzle
		for range 2 {
			next[free[source.Below(len(free))]] = uint8(1 + source.Below(9))
		}
		var board kernel.Board
		k.Load(&board, (*kernel.Grid)(&next))
		if k.Propagate(&board) == kernel.Dead || board.Size() > size+source.Below(8) {
			continue
		}
		n, err := g.engine().Count(ctx, next, 2, nil)
		pass := n == 1
		if pass && err == nil && g.opts.Accept != nil {
			pass, err = g.opts.Accept(ctx, next)
		}
		if err != nil {
			return sudoku.Grid{}, err
		}
		if pass {
			return next, nil
		}
		if n > 0 {
			puzzle, size = next, board.Size()
		}
	}
	return sudoku.Grid{}, fmt.Errorf("%w: raise Effort or add cells", sudoku.ErrNotFound)
}

// checkPattern refuses cells that disagree with the draft or the options.
func (g *Generator) checkPattern(cells sudoku.CellSet, draft sudoku.Grid) error {
	for cell := range draft.Clues().All() {
		if !cells.Has(cell) {
			return fmt.Errorf("%w: the draft has a clue in %v, outside the pattern", sudoku.ErrOption, cell)
		}
	}
	for cell := range orbit.Close(g.opts.Symmetry, cells).All() {
		if !cells.Has(cell) {
			return fmt.Errorf("%w: the pattern lacks the symmetry %v: %v is left out and a partner is not",
				sudoku.ErrOption, g.opts.Symmetry, cell)
		}
	}
	switch n := cells.Len(); {
	case n < g.opts.MinClues:
		return fmt.Errorf("%w: the pattern has %d cells, and MinClues is %d", sudoku.ErrOption, n, g.opts.MinClues)
	case n > g.maxClues():
		return fmt.Errorf("%w: the pattern has %d cells, and MaxClues is %d", sudoku.ErrOption, n, g.opts.MaxClues)
	case n < fewestClues:
		return fmt.Errorf("%w: the pattern has %d cells, and no puzzle with one solution has under %d", sudoku.ErrImpossible, n, fewestClues)
	}
	return nil
}
