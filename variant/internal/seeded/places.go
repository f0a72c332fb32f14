package seeded

import (
	"maps"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A place is where a clue stands: a site, and the set of cells that it is drawn in or between. Cells
// are numbered row by row in the grid with a margin of one, where the clues outside it stand.
//
// As a string it is the site and then the rising numbers, a rune each. So it can be a map's key, and
// places sort by their site and then in reading order. Seeds depend on that order.
type place string

func placeAt(site rules.Site, cells []int) place {
	slices.Sort(cells)
	runes := append(make([]rune, 0, 8), rune(site))
	for _, cell := range slices.Compact(cells) {
		runes = append(runes, rune(cell))
	}
	return place(runes)
}

// placeOf returns the room that a rule takes up.
func placeOf(r rules.Rule, size int) place {
	if r.Kind.Site == rules.Outside {
		return placeAt(rules.Outside, []int{numberOf(cellBefore(r), size)})
	}
	return footprintOf(r, size)
}

// footprintOf returns what a symmetry must map onto a partner. Beside its place, a clue outside the
// grid has the first cell that it looks at, so that the arrows of little killers are symmetric too.
func footprintOf(r rules.Rule, size int) place {
	cells := make([]int, 0, 8)
	for _, c := range r.Cells {
		cells = append(cells, numberOf(c, size))
	}
	if r.Kind.Site == rules.Outside {
		cells = append(cells, numberOf(cellBefore(r), size))
	}
	return placeAt(r.Kind.Site, cells)
}

func numberOf(c rules.Cell, size int) int { return (c.Row+1)*(size+2) + c.Col + 1 }

func cellBefore(outside rules.Rule) rules.Cell {
	rows, cols := rules.Direction(outside.Values[1]).Step()
	return outside.Cells[0].Plus(rules.Cell{Row: -rows, Col: -cols})
}

// orbit returns the places that a symmetry maps this one onto, itself included, in order.
func (p place) orbit(symmetry sudoku.Symmetry, size int) []place {
	if symmetry == sudoku.NoSymmetry {
		return []place{p}
	}
	runes := []rune(string(p))
	cells := make([]int, len(runes)-1)
	for i := range cells {
		cells[i] = int(runes[i+1])
	}
	var places []place
	for _, image := range orbit.Images(symmetry, size+2, cells) {
		places = append(places, placeAt(rules.Site(runes[0]), image))
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// wholeOrbits returns the orbits all of whose places are keys of a map, in the order of their first places.
func wholeOrbits[T any](at map[place]T, symmetry sudoku.Symmetry, size int) (orbits [][]place) {
	isMissing := func(p place) bool {
		_, present := at[p]
		return !present
	}
	for _, p := range slices.Sorted(maps.Keys(at)) {
		if places := p.orbit(symmetry, size); places[0] == p && !slices.ContainsFunc(places, isMissing) {
			orbits = append(orbits, places)
		}
	}
	return orbits
}
