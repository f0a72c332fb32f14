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
	bands int
}

// NewJigsaw cuts the rows into bands about as high as the square root of the size, and
// each band into regions, going down one column after another. Region i starts in the
// band of row i.
func NewJigsaw(size int) *Jigsaw {
	j := &Jigsaw{partition: newPartition(size), bands: 2}
	for j.bands*(j.bands+1) < size {
		j.bands++
	}
	cells := make([]int, 0, size*size)
	for top, height := 0, 0; top < size; top += height {
		for height = 1; top+height < size && j.band(top+height) == j.band(top); {
			height++
		}
		for i := range height * size {
			cell := (top+i%height)*size + i/height
			j.part[cell], cells = top+i/size, append(cells, cell)
		}
	}
	j.cells = slices.Collect(slices.Chunk(cells, size))
	return j
}

func (j *Jigsaw) band(row int) int { return row * j.bands / j.size }

// Regions returns the regions, and their cells, in reading order.
func (j *Jigsaw) Regions() [][]int { return j.pieces() }

// rounds is how often each cell is offered in trade, at least.
const rounds = 8

// Shuffle trades cells between any regions, or only within each band, until none is a
// rectangle. The longer a trade would make the borders, the less likely it is: stringy
// regions are hard to read.
func (j *Jigsaw) Shuffle(source *random.Source, withinBands bool) {
	var room [model.MaxSize]int
	for round := 0; round < rounds || slices.ContainsFunc(j.cells, j.isRectangle); round++ {
		for a, sides := range j.sides {
			mine, theirs := j.part[a], j.part[sides[source.Below(len(sides))]]
			if mine == theirs || withinBands && j.band(mine) != j.band(theirs) {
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

// BreakBands trades cells across the borders of the bands. They hold the same digit, so
// that a solution stays one.
func (j *Jigsaw) BreakBands(solution []uint8) {
	for b := j.size; b < len(solution); b++ {
		row := b / j.size
		if j.band(row) != j.band(row-1) {
			above := (row - 1) * j.size
			j.trade(above+slices.Index(solution[above:], solution[b]), b)
		}
	}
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

// trade swaps the regions of two cells if both stay connected.
func (j *Jigsaw) trade(a, b int) {
	mine, theirs := j.part[a], j.part[b]
	j.part[a], j.part[b] = theirs, mine
	var room [model.MaxSize]int
	if len(j.piece(room[:], a)) < j.size || len(j.piece(room[:], b)) < j.size {
		j.part[a], j.part[b] = mine, theirs
		return
	}
	j.cells[mine][slices.Index(j.cells[mine], a)] = b
	j.cells[theirs][slices.Index(j.cells[theirs], b)] = a
}

func (j *Jigsaw) isRectangle(cells []int) bool {
	var rows, cols model.Digits
	for _, cell := range cells {
		rows, cols = rows|1<<(cell/j.size), cols|1<<(cell%j.size)
	}
	return rows.Len()*cols.Len() == len(cells)
}
