package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Jigsaw is connected regions that cover a grid, each with as many cells as a row.
type Jigsaw struct {
	partition
	cells [][]int // by region, in no order
	band  []int   // by region
}

// Bands returns the number of bands whose height is nearest the square root of a size.
func Bands(size int) int {
	bands := 2
	for bands*(bands+1) < size {
		bands++
	}
	return bands
}

// NewJigsaw cuts the rows into so many bands, and each band into regions, going down one
// column after another. If their number divides the size, the regions are boxes.
func NewJigsaw(size, bands int) *Jigsaw {
	j := &Jigsaw{partition: newPartition(size), band: make([]int, size)}
	cells := make([]int, 0, size*size)
	for band := range bands {
		top := band * size / bands
		height := (band+1)*size/bands - top
		for i := range height * size {
			cell, region := (top+i%height)*size+i/height, top+i/size
			j.part[cell], j.band[region], cells = region, band, append(cells, cell)
		}
	}
	j.cells = slices.Collect(slices.Chunk(cells, size))
	return j
}

// Regions returns the regions, and their cells, in reading order.
func (j *Jigsaw) Regions() [][]int { return j.pieces() }

// rounds is how often each cell is offered in trade, at least.
const rounds = 8

// Shuffle trades cells between any regions, or only within each band, until none is a
// rectangle. The longer a trade would make the borders, the less likely it is: stringy
// regions are hard to read.
func (j *Jigsaw) Shuffle(source *random.Source, withinBands bool) {
	var room [model.MaxSize]int
	for round := 0; round < rounds || j.Rectangles() > 0; round++ {
		for a, sides := range j.sides {
			mine, theirs := j.part[a], j.part[sides[source.Below(len(sides))]]
			if mine == theirs || withinBands && j.band[mine] != j.band[theirs] {
				continue
			}
			offers := room[:0]
			for _, b := range j.cells[theirs] {
				if j.contacts(b, mine) > 0 {
					offers = append(offers, b)
				}
			}
			slices.Sort(offers)
			if b := offers[source.Below(len(offers))]; source.Below(1<<max(0, j.contactsLost(a, b))) == 0 {
				j.trade(a, b)
			}
		}
	}
}

// TradeEquals trades cells that hold the same digit, so that a solution stays one, for
// as long as it can. No cell moves twice.
func (j *Jigsaw) TradeEquals(solution []uint8) {
	moved := make([]bool, len(solution))
	for again := true; again; {
		again = false
		for a, digit := range solution {
			for b := a + 1; b < len(solution) && !moved[a]; b++ {
				if solution[b] == digit && !moved[b] && j.contacts(a, j.part[b]) > 0 && j.trade(a, b) {
					moved[a], moved[b], again = true, true, true
				}
			}
		}
	}
}

// Rectangles returns how many of the regions are one.
func (j *Jigsaw) Rectangles() (n int) {
	for _, cells := range j.cells {
		var rows, cols model.Digits
		for _, cell := range cells {
			rows, cols = rows|1<<(cell/j.size), cols|1<<(cell%j.size)
		}
		if rows.Len()*cols.Len() == len(cells) {
			n++
		}
	}
	return n
}

// contactsLost returns by how much a trade would lower the number of pairs of cells that
// are side by side in one region.
func (j *Jigsaw) contactsLost(a, b int) int {
	mine, theirs := j.part[a], j.part[b]
	lost := j.contacts(a, mine) + j.contacts(b, theirs)
	j.part[a], j.part[b] = theirs, mine
	lost -= j.contacts(a, theirs) + j.contacts(b, mine)
	j.part[a], j.part[b] = mine, theirs
	return lost
}

// trade swaps the regions of two cells if both stay connected, and reports whether they do.
func (j *Jigsaw) trade(a, b int) bool {
	mine, theirs := j.part[a], j.part[b]
	j.part[a], j.part[b] = theirs, mine
	var room [model.MaxSize]int
	if len(j.piece(room[:], a)) < j.size || len(j.piece(room[:], b)) < j.size {
		j.part[a], j.part[b] = mine, theirs
		return false
	}
	j.cells[mine][slices.Index(j.cells[mine], a)] = b
	j.cells[theirs][slices.Index(j.cells[theirs], b)] = a
	return true
}
