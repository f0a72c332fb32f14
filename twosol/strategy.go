package twosol

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
)

// A strategy says how a stage of the search pairs up solutions: each with its image
// in a mirror, each with a given grid, or else freely. Steps only read it.
type strategy struct {
	engine   classic.Engine
	keep     sudoku.Grid // the clues that stay, with their images
	mirror   mirror      // the identity, unless mirrored
	mirrored bool
	given    *sudoku.Grid // Rival's solution, or nil
	size     stepSize
}

// A stepSize is measured in listed solutions.
type stepSize struct {
	enough int // clues are dropped until there are this many
	limit  int // a grid with this many is too loose to list
}

var (
	mirroredSize = stepSize{enough: 15, limit: 2000}
	plainSize    = stepSize{enough: 40, limit: 500}
	followUpSize = stepSize{enough: 30, limit: 3000} // for the sparse drafts that a mirrored stage leaves
)

const (
	mirrorDraws  = 256 // how many mirrors are tried for one that suits keep
	mirroredKeep = 14  // with more fixed clues than this, a free strategy does better
)

// fitMirror makes the strategy a mirrored one, if it finds a mirror of the kind
// whose image of keep adds few clues and leaves solutions.
func (s *strategy) fitMirror(ctx context.Context, kind mirrorKind, source *random.Source) error {
	keep, fewest := s.keep, mirroredKeep+1
	for i, own := 0, keep.Clues().Len(); i < mirrorDraws && fewest > own; i++ {
		m := kind.draw(source)
		both, ok := m.complete(&keep)
		if !ok || both.Clues().Len() >= fewest {
			continue
		}
		n, err := s.engine.Count(ctx, both, 2, nil)
		if err != nil {
			return err
		}
		if n == 2 {
			s.keep, s.mirror, s.mirrored, s.size = both, m, true, mirroredSize
			fewest = both.Clues().Len()
		}
	}
	return nil
}

// list sets the solutions of a pairing from its clues, in an order that depends
// on the engine. With a mirror it lists only those that lead, which is
// half the work. If there are limit or more it reports so, with a list of no use.
func (s *strategy) list(ctx context.Context, into *pairing, limit int) (tooMany bool, err error) {
	into.solutions = into.solutions[:0]
	k, ok := s.engine.Kernel()
	if !ok {
		return s.listBySolver(ctx, into, limit)
	}
	into.solutions, err = s.listOnKernel(ctx, k, into.solutions, &into.clues, limit)
	return len(into.solutions) == limit, err
}

func (s *strategy) listBySolver(ctx context.Context, into *pairing, limit int) (tooMany bool, err error) {
	followers := 0 // each has an image that leads, which may come billions of solutions later
	err = s.engine.Each(ctx, into.clues, func(solution sudoku.Grid) bool {
		if s.mirror.leads(&solution) {
			into.solutions = append(into.solutions, solution)
		} else {
			followers++
		}
		tooMany = max(len(into.solutions), followers) == limit
		return !tooMany
	})
	return tooMany, err
}

// listOnKernel never visits the solutions that do not lead. It searches once for
// each unmoved cell that could be the first with a swapped digit.
func (s *strategy) listOnKernel(ctx context.Context, k kernel.Kernel, solutions []sudoku.Grid,
	clues *sudoku.Grid, limit int) ([]sudoku.Grid, error) {
	var (
		listing      kernel.Search
		rest, solved kernel.Board
	)
	collect := func(b *kernel.Board) error {
		for listing.Start(k, b); len(solutions) < limit; {
			if found, err := listing.Advance(ctx, 1, &solved); found == 0 {
				return err
			}
			solutions = append(solutions, sudoku.Grid{})
			k.Store((*kernel.Grid)(&solutions[len(solutions)-1]), &solved)
		}
		return nil
	}
	k.Load(&rest, (*kernel.Grid)(clues))
	for cell, image := range &s.mirror.cell {
		if !s.mirrored || int(image) != cell || clues[cell] != 0 {
			continue
		}
		first := rest
		for digit := uint8(1); digit <= 9; digit++ {
			if digit >= s.mirror.digit[digit] {
				first.Forbid(cell, digit)
			}
			if digit != s.mirror.digit[digit] {
				rest.Forbid(cell, digit)
			}
		}
		if err := collect(&first); err != nil {
			return solutions, err
		}
	}
	err := collect(&rest)
	return solutions, err
}
