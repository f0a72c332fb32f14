package deduce

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// An overhang is where an area and some cages or regions fail to match: the innies, which are the
// area's cells that those leave out, and the outies, by which they stick out. As a sum, the innies
// weigh 1 and come first, and the outies weigh -1.
type overhang struct {
	sum
	houses []int     // of the area, as groups
	inside int       // how many of the cells
	next   *overhang // with the same least cell
}

// overhang returns that of a subject which a tiling has found.
func (s *subject) overhang() *overhang { return s.rule.(*overhang) } //nolint:forcetypeassert // as tiling.add made it

// length measures the adding that a player must do: the terms of the equation, and the houses
// whose cages go into it.
func (o *overhang) length() int { return len(o.Cells) + len(o.houses) }

func (o *overhang) step() *Step {
	return &Step{Cells: o.Cells, Groups: o.houses, Sides: [][]int{o.Cells[:o.inside], o.Cells[o.inside:]}, Sum: o.Total}
}

// signs is a run of 1s and then a run of -1s. The weights of every overhang are a slice of it around
// the middle.
var signs = slices.Concat(slices.Repeat([]int{1}, longestSide), slices.Repeat([]int{-1}, longestSide))

const longestSide = model.MaxSize

// A tiling is cages or regions that share no cell, its tiles. For each area, its user calls measure,
// then choose, and then add.
type tiling struct {
	tiles   []subject
	sets    []cellSet // by tile
	tileOf  []int     // by cell: 1 + the index of its tile, or 0
	counts  []int     // likewise by tile: its cells in the area last measured
	area    cellSet   // that area
	chosen  []int
	found   []subject
	byLeast []*overhang // those found, by their least cell
}

func newTiling(tiles []subject, cells int) *tiling {
	t := &tiling{
		tiles: tiles, sets: make([]cellSet, len(tiles)), tileOf: make([]int, cells), counts: make([]int, len(tiles)+1),
		found: make([]subject, 0, cells), byLeast: make([]*overhang, cells),
	}
	for i, tile := range tiles {
		t.sets[i].add(tile.cells...)
		for _, cell := range tile.cells {
			t.tileOf[cell] = i + 1
		}
	}
	return t
}

// The ways to choose tiles, by how much of each is in an area.
const (
	wholly = iota // which leaves only innies
	partly        // which leaves only outies, if the tiles cover the area
	mostly        // which leaves the fewest of both
	ways
)

// measure returns, for each way to choose tiles, the size of an area's overhang.
func (t *tiling) measure(area []subject) (sizes [ways]int) {
	clear(t.counts)
	t.area = cellSet{}
	for i := range area {
		t.area.add(area[i].cells...)
		for _, cell := range area[i].cells {
			t.counts[t.tileOf[cell]]++
		}
	}
	// A cell in no tile is an innie in any case. A tile that straddles the border adds its inside if it
	// is left out, and its outside if it is taken.
	sizes = [ways]int{t.counts[0], t.counts[0], t.counts[0]}
	for i, inside := range t.counts[1:] {
		if outside := len(t.tiles[i].cells) - inside; inside > 0 && outside > 0 {
			sizes[wholly] += inside
			sizes[partly] += outside
			sizes[mostly] += min(inside, outside)
		}
	}
	return sizes
}

// choose picks tiles for the area last measured.
func (t *tiling) choose(way int) []int {
	t.chosen = t.chosen[:0]
	for i, inside := range t.counts[1:] {
		all := len(t.tiles[i].cells)
		if inside >= [ways]int{wholly: all, partly: 1, mostly: all/2 + 1}[way] {
			t.chosen = append(t.chosen, i)
		}
	}
	return t.chosen
}

// add notes the overhang of that area and some tiles, unless it is known already, perhaps
// with its sides swapped.
func (t *tiling) add(area []subject, chosen []int, total int) {
	var inTiles cellSet
	words := (len(t.tileOf) + 63) / 64
	for _, i := range chosen {
		for w, word := range t.sets[i][:words] {
			inTiles[w] |= word
		}
	}
	// The innies are the area less the tiles, and the outies the tiles less the area.
	var buffer [2 * longestSide]int
	in := appendMinus(buffer[:0], t.area[:words], &inTiles)
	cells := appendMinus(in, inTiles[:words], &t.area)
	in, out := cells[:len(in)], cells[len(in):]
	// An area and the rest of the grid have the same overhang with the sides swapped, and many others
	// agree too. Those found are chained by their least cell, as in a hash table.
	head := &t.byLeast[slices.Min(cells)]
	for o := *head; o != nil; o = o.next {
		one, other := o.Cells[:o.inside], o.Cells[o.inside:]
		if slices.Equal(one, in) && slices.Equal(other, out) || slices.Equal(one, out) && slices.Equal(other, in) {
			return
		}
	}
	// One allocation holds the cells, and after them the area's houses.
	own := append(make([]int, 0, len(cells)+len(area)), cells...)
	for i := range area {
		own = append(own, area[i].index)
	}
	weights := signs[longestSide-len(in) : longestSide+len(out)]
	*head = &overhang{sum{Cells: own[:len(cells)], Weights: weights, Total: total}, own[len(cells):], len(in), *head}
	t.found = append(t.found, subject{cells: (*head).Cells, rule: *head})
}

// appendMinus appends, in order, the cells of some words of a cellSet that another lacks.
func appendMinus(cells []int, words []uint64, other *cellSet) []int {
	for i, word := range words {
		for word &^= other[i]; word != 0; word &= word - 1 {
			cells = append(cells, i*64+bits.TrailingZeros64(word))
		}
	}
	return cells
}
