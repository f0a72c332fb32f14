package twosol

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/search/sparse"
)

// Thin erases as many of a grid's clues as it can, so that exactly two solutions
// remain. The grid is a solution, or a puzzle with one solution or two. It never
// adds or changes a clue. A is the grid's solution, or the bytewise lesser of two.
// No further clue can be erased without a third solution, or without Accept
// refusing the result.
//
// If the grid has few clues to spare, it tries every way, and the result is the
// best that there is. Otherwise it searches as [Searcher.Sparsest] does: from a
// full grid, the default Effort of 125,000 steps takes under a second and gives
// 19 clues, sometimes 18. With MaxClues it ends at the first puzzle within the
// bound. With a Symmetry the result is symmetric, so a clue whose partner is
// empty is erased.
//
// The error is that of [Check] for a grid with no solution or more than two;
// [sudoku.ErrOption] for MinClues; [sudoku.ErrImpossible] if it tried every way, or
// for a MaxClues below 16, which is ErrOption too; [sudoku.ErrNotFound]; or the
// context's. The pair that comes with an error may have a clue to spare.
func (s Searcher) Thin(ctx context.Context, grid sudoku.Grid) (sudoku.Pair, error) {
	if err := s.Validate(); err != nil {
		return sudoku.Pair{}, err
	}
	e := classic.New(s.opts.Solver)
	solutions, err := list(ctx, e, grid, 3)
	if err != nil {
		return sudoku.Pair{}, err
	}
	if len(solutions) > 2 {
		return sudoku.Pair{}, tooManyError{}
	}
	solution := slices.MinFunc(solutions, compareGrids)
	pair, err := s.thin(ctx, e, grid, solution)
	return startingWith(pair, solution), err
}

func (s *Searcher) thin(ctx context.Context, e classic.Engine, grid, solution sudoku.Grid) (sudoku.Pair, error) {
	var orbits [][]sudoku.Cell
	for _, cells := range orbit.All(s.opts.Symmetry) {
		if orbit.Set(cells).Minus(grid.Clues()).Empty() {
			orbits = append(orbits, cells)
		} else {
			grid = orbit.Emptied(grid, cells)
		}
	}
	subgrids, err := sparse.Subgrids(ctx, e, grid, orbits, 2)
	if err != nil {
		return sudoku.Pair{}, err
	}
	if subgrids != nil {
		return s.sparsestOf(ctx, subgrids)
	}
	stock, err := sparse.NewStock(ctx, e, grid, solution, orbits)
	if err != nil {
		return sudoku.Pair{}, err
	}
	return s.anneal(ctx, sparse.Search{Stock: stock, Enough: fewestClues})
}

// sparsestOf returns the first of all a grid's subgrids that meets the options.
func (s *Searcher) sparsestOf(ctx context.Context, subgrids []sparse.Subgrid) (sudoku.Pair, error) {
	why := "none leaves exactly two solutions"
	for _, sub := range subgrids {
		if sub.Solutions != 2 {
			continue
		}
		if clues := sub.Grid.Clues().Len(); clues > cmp.Or(s.opts.MaxClues, clues) {
			why = fmt.Sprintf("none that passes has at most %d clues", s.opts.MaxClues)
			break
		}
		if pair, err := admit(ctx, &s.opts, sub.Grid); err != nil || pair != (sudoku.Pair{}) {
			return pair, err
		}
		why = "the filter rejects all that leave two solutions"
	}
	return sudoku.Pair{}, fmt.Errorf("%w: of the ways to erase clues, %s; start from the solution instead", sudoku.ErrImpossible, why)
}
