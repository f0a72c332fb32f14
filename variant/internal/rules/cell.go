package rules

import (
	"cmp"
	"strconv"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// The sizes of a grid.
const (
	ClassicSize = 9
	MaxSize     = model.MaxSize
	gridCells   = MaxSize * MaxSize
)

// A Cell is a variant.Cell: a row and a column, from 0.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return "r" + strconv.Itoa(c.Row+1) + "c" + strconv.Itoa(c.Col+1) }

// On reports whether a grid of that size has the cell.
func (c Cell) On(size int) bool { return uint(c.Row) < uint(size) && uint(c.Col) < uint(size) }

// Plus returns the cell that is one step further.
func (c Cell) Plus(step Cell) Cell { return Cell{c.Row + step.Row, c.Col + step.Col} }

// Index numbers the cells of a grid row by row, from 0.
func (c Cell) Index(size int) int { return c.Row*size + c.Col }

// CellAt is the inverse of [Cell.Index].
func CellAt(index, size int) Cell { return Cell{index / size, index % size} }

// ReadingOrder compares cells row by row.
func ReadingOrder(a, b Cell) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) }

// Boxes returns the usual regions of a size, and their cells, in reading order.
func Boxes(size int) [][]Cell {
	height := BoxHeight(size)
	width := size / height
	boxes, cells := make([][]Cell, size), make([]Cell, size*size)
	for b := range boxes {
		boxes[b] = cells[b*size : (b+1)*size : (b+1)*size]
		for k := range size {
			boxes[b][k] = Cell{b/height*height + k/width, b%height*width + k%width}
		}
	}
	return boxes
}

// BoxHeight is the greatest divisor of the size that is not above its square root.
func BoxHeight(size int) (height int) {
	for h := 1; h*h <= size; h++ {
		if size%h == 0 {
			height = h
		}
	}
	return height
}

// A Direction is a variant.Direction.
type Direction int

// The directions, clockwise from 1.
const (
	Up Direction = iota + 1
	UpRight
	Right
	DownRight
	Down
	DownLeft
	Left
	UpLeft
)

var directionSteps = [...]Cell{
	Up: {-1, 0}, UpRight: {-1, 1}, Right: {0, 1}, DownRight: {1, 1},
	Down: {1, 0}, DownLeft: {1, -1}, Left: {0, -1}, UpLeft: {-1, -1},
}

// Step returns what one step adds to a cell's row and column: -1, 0 or 1. Both
// are 0 for a value that is none of the constants.
func (d Direction) Step() (rows, cols int) {
	if uint(d) >= uint(len(directionSteps)) {
		return 0, 0
	}
	return directionSteps[d].Row, directionSteps[d].Col
}
