package generate

import (
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// fewestClues is the least that a puzzle with one solution can have (McGuire,
// Tugemann and Civario, 2012).
const fewestClues = 17

func (g *Generator) maxClues() int {
	if g.opts.MaxClues == 0 {
		return 81
	}
	return min(g.opts.MaxClues, 81)
}

func (g *Generator) checkBounds() error {
	fewest, most := g.opts.MinClues, g.maxClues()
	switch {
	case most < fewestClues:
		return search.RefuseImpossible("MaxClues", "is %d, and no puzzle with one solution has under %d", most, fewestClues)
	case fewest > 81:
		return search.RefuseImpossible("MinClues", "is %d, and a grid has 81 cells", fewest)
	case fewest > most:
		return search.RefuseImpossible("MinClues", "is %d, which is above the upper bound of %d", fewest, most)
	case !g.boundsReachable(0, orbit.All(g.opts.Symmetry)):
		return search.RefuseImpossible("Symmetry", "is %v, and no such pattern has from %d to %d clues",
			g.opts.Symmetry, max(fewest, fewestClues), most)
	}
	return nil
}

// checkReachable returns ErrImpossible unless boundsReachable.
func (g *Generator) checkReachable(fixed int, orbits [][]sudoku.Cell) error {
	if g.boundsReachable(fixed, orbits) {
		return nil
	}
	return fmt.Errorf("%w: %d clues must stay, and no choice of the others gives from %d to %d",
		sudoku.ErrImpossible, fixed, max(g.opts.MinClues, fewestClues), g.maxClues())
}

// boundsReachable reports whether adding some of the orbits to a number of
// fixed clues can give a count that a puzzle within the bounds could have.
func (g *Generator) boundsReachable(fixed int, orbits [][]sudoku.Cell) bool {
	layout := orbit.Layout{Fixed: fixed, Optional: orbits}
	return layout.RoundUp(max(g.opts.MinClues, fewestClues)) <= g.maxClues()
}
