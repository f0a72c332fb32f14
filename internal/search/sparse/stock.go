package sparse

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// A Stock is a grid from which every clue must come.
//
// With its digits given, a walk has few moves, and is lured by drafts that leave
// few candidates but need a clue for each handful. So it also counts the solution's
// unavoidable sets that a draft misses, and puts new clues into those.
type Stock struct {
	grid        sudoku.Grid
	orbits      [][]sudoku.Cell
	orbitOf     [81][]sudoku.Cell
	unavoidable []sudoku.CellSet // each cut down to the grid's clues
}

// missedSetCost is what an unavoidable set without a clue costs, in candidates.
const missedSetCost = 8

// NewStock returns the stock of a grid whose clues are the given orbits, and one
// of whose solutions is given.
func NewStock(ctx context.Context, e classic.Engine, grid, solution sudoku.Grid, orbits [][]sudoku.Cell) (*Stock, error) {
	sets, err := unavoidableSets(ctx, e, solution)
	if err != nil {
		return nil, err
	}
	s := &Stock{grid: grid, orbits: orbits}
	for _, set := range sets {
		set = set.Intersect(grid.Clues())
		if !set.Empty() {
			s.unavoidable = append(s.unavoidable, set)
		}
	}
	for _, cells := range orbits {
		for _, cell := range cells {
			s.orbitOf[cell] = cells
		}
	}
	return s, nil
}

// startInStock begins at a random part of the stock that has no orbit to spare.
func (w *walk) startInStock(ctx context.Context) error {
	puzzle, orbits := w.search.Stock.grid, slices.Clone(w.layout.Optional)
	random.Shuffle(&w.source, orbits)
	for _, cells := range orbits {
		without := orbit.Emptied(puzzle, cells)
		solutions, err := w.count(ctx, without)
		if err != nil {
			return err
		}
		if solutions <= w.search.Solutions {
			puzzle = without
		}
	}
	return w.descend(ctx, puzzle, min(puzzle.Clues().Len(), w.most))
}

// exchange is relocate for clues from the stock.
func (w *walk) exchange(next *draft) (improved bool) {
	stock, grid := w.search.Stock, w.current.grid
	w.emptyOrbit(&grid)
	var rest draft
	rest.load(&grid)
	kept := grid.Clues()
	w.missed = w.missed[:0]
	for _, set := range stock.unavoidable {
		if set.Intersect(kept).Empty() {
			w.missed = append(w.missed, set)
		}
	}
	least := w.cost(&w.current) + w.missedCost(w.current.grid.Clues())
	for range w.moves().tries {
		trial, clues := rest, kept
		for clues.Len() < w.limit {
			cells := w.remedy(&trial.grid, w.limit-clues.Len())
			if cells == nil {
				break
			}
			for _, cell := range cells {
				w.nodes += nodesPerDeduction
				trial.place(&trial, cell, stock.grid[cell])
				clues = clues.With(cell)
			}
		}
		if cost := w.cost(&trial) + w.missedCost(clues); cost < least && trial.grid != w.current.grid {
			*next, least, improved = trial, cost, true
		}
	}
	return improved
}

func (w *walk) missedCost(clues sudoku.CellSet) (cost int) {
	for _, set := range w.missed {
		if set.Intersect(clues).Empty() {
			cost += missedSetCost
		}
	}
	return cost
}

// remedy is vacancy, but tries a missed set first, and rather a small one.
func (w *walk) remedy(grid *sudoku.Grid, room int) []sudoku.Cell {
	if len(w.missed) > 0 {
		set := w.missed[w.source.Below(1+w.source.Below(len(w.missed)))]
		for range w.source.Below(set.Len()) {
			set = set.Without(set.First())
		}
		if cells := w.search.Stock.orbitOf[set.First()]; len(cells) <= room && grid[cells[0]] == 0 {
			return cells
		}
	}
	return w.vacancy(grid, room)
}
