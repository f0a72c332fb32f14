package generate

import (
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// fewestClues is the least that a puzzle with one solution can have (McGuire,
// Tugemann and Civario, 2012).
const fewestClues = 17

// A boundsError is for clue bounds that no puzzle at all can meet. That is a
// fault of the options, and also a proof.
type boundsError string

func (e boundsError) Error() string { return sudoku.ErrImpossible.Error() + ": " + string(e) }
func (boundsError) Unwrap() []error { return []error{sudoku.ErrOption, sudoku.ErrImpossible} }

func (g *Generator) maxClues() int {
	if g.opts.MaxClues == 0 {
		return 81
	}
	return min(g.opts.MaxClues, 81)
}

func (g *Generator) withinBounds(clues int) bool {
	return g.opts.MinClues <= clues && clues <= g.maxClues()
}

func (g *Generator) checkBounds() error {
	fewest, most := g.opts.MinClues, g.maxClues()
	switch {
	case most < fewestClues:
		return boundsError(fmt.Sprintf("MaxClues is %d, and no puzzle with one solution has under %d", most, fewestClues))
	case fewest > 81:
		return boundsError(fmt.Sprintf("MinClues is %d, and a grid has 81 cells", fewest))
	case fewest > most:
		return boundsError(fmt.Sprintf("MinClues %d is above MaxClues %d", fewest, most))
	case !g.boundsReachable(0, orbit.All(g.opts.Symmetry)):
		return boundsError(fmt.Sprintf("no pattern with %v has from %d to %d clues", g.opts.Symmetry, max(fewest, fewestClues), most))
	}
	return nil
}

// boundsReachable reports whether adding some of the orbits to a number of
// fixed clues can give a count that a puzzle within the bounds could have.
func (g *Generator) boundsReachable(fixed int, orbits [][]sudoku.Cell) bool {
	layout := orbit.Layout{Fixed: fixed, Optional: orbits}
	return layout.RoundUp(max(g.opts.MinClues, fewestClues)) <= g.maxClues()
}
