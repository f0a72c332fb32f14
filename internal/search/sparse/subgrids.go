package sparse

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// Subgrids gives up after this much work, some tens of milliseconds, and at once
// if more orbits can go than it could combine.
const (
	subgridNodes = 2000 * classic.NodesPerStep
	mostSpare    = 24
)

// A Subgrid is what is left of a grid when some orbits are emptied.
type Subgrid struct {
	Grid      sudoku.Grid
	Solutions int
}

// Subgrids returns every way to empty some of the orbits, or none, that leaves a
// solvable grid at most so many solutions: the fewest clues first. It returns nil
// if there are too many to list, so it only serves near a minimal puzzle.
func Subgrids(ctx context.Context, e classic.Engine, grid sudoku.Grid, orbits [][]sudoku.Cell, most int) ([]Subgrid, error) {
	l := subgridLister{engine: e, most: most, nodes: subgridNodes}
	n, err := e.Count(ctx, grid, most+1, nil)
	if err != nil {
		return nil, err
	}
	if n > most {
		return []Subgrid{}, nil
	}
	if complete, err := l.list(ctx, Subgrid{grid, n}, orbits); !complete {
		return nil, err
	}
	slices.SortStableFunc(l.found, func(a, b Subgrid) int { return a.Grid.Clues().Len() - b.Grid.Clues().Len() })
	return l.found, nil
}

type subgridLister struct {
	engine classic.Engine
	most   int
	nodes  int // the work left
	found  []Subgrid
}

// list adds a subgrid and those below it. An orbit that cannot go now cannot go
// later, so each level tries only the orbits that the one above could spare.
func (l *subgridLister) list(ctx context.Context, top Subgrid, orbits [][]sudoku.Cell) (complete bool, err error) {
	l.found = append(l.found, top)
	var (
		spare [][]sudoku.Cell
		below []Subgrid
	)
	for _, cells := range orbits {
		without := orbit.Emptied(top.Grid, cells)
		n, nodes, err := l.engine.Measure(ctx, without, l.most+1)
		l.nodes -= max(nodes, classic.NodesPerStep)
		if err != nil || l.nodes < 0 || len(spare) > mostSpare {
			return false, err
		}
		if n <= l.most {
			spare, below = append(spare, cells), append(below, Subgrid{without, n})
		}
	}
	for i := range below {
		if complete, err := l.list(ctx, below[i], spare[i+1:]); !complete {
			return false, err
		}
	}
	return true, nil
}
