package sparse

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/orbit"
)

// A space is the drafts that a Search may visit. Its walks only read it.
type space struct {
	*Search
	engine   engine.Engine
	pinned   []sudoku.Cell   // always filled, with any digit
	optional [][]sudoku.Cell // the orbits that may be filled or empty
	fixed    int             // the number of clues outside the optional orbits
	most     int             // the most clues that a result may have
	enough   int             // a result with no more clues ends the search
}

func newSpace(search *Search) *space {
	opts := &search.Options
	s := &space{Search: search, engine: engine.New(opts.Solver), most: min(cmp.Or(opts.MaxClues, 81), 81)}
	isRequired := func(cell sudoku.Cell) bool { return s.Keep[cell] != 0 || s.Cells.Has(cell) }
	for _, cells := range orbit.All(opts.Symmetry) {
		if !slices.ContainsFunc(cells, isRequired) {
			s.optional = append(s.optional, cells)
			continue
		}
		s.fixed += len(cells)
		for _, cell := range cells {
			if s.Keep[cell] == 0 {
				s.pinned = append(s.pinned, cell)
			}
		}
	}
	s.enough = max(orbit.Reach(s.fixed, s.optional, max(s.Enough, opts.MinClues)), s.most*min(opts.MaxClues, 1))
	return s
}
