package variant

import (
	"fmt"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// The least and the greatest size of a grid: its number of rows, of columns and
// of digits.
const (
	MinSize = 4
	MaxSize = 25
)

const (
	classicSize = rules.ClassicSize
	maxCells    = MaxSize * MaxSize
	symbols     = ".123456789ABCDEFGHIJKLMNOP"
)

// A Grid is a square of cells, each empty or holding a digit from 1 to its size.
// It is a comparable value, and the zero value is the empty 9x9 grid.
//
// In text, JSON and SQL it is the characters of [Grid.String].
type Grid struct {
	oversize int8            // the size less 9, so that the zero value is a grid
	digits   [maxCells]uint8 // row by row, with no gaps; the rest stay 0
}

// NewGrid returns a grid with the digits, row by row, 0 for an empty cell. With
// no digits it returns the empty grid. A size outside 4 to 25 or a wrong number
// of digits is [sudoku.ErrOption], and a digit out of range [sudoku.ErrDigit].
func NewGrid(size int, digits ...int) (Grid, error) {
	if size < MinSize || size > MaxSize {
		return Grid{}, search.Refuse("size", "is %d, and must be from %d to %d", size, MinSize, MaxSize)
	}
	if len(digits) != 0 && len(digits) != size*size {
		return Grid{}, search.Refuse("digits", "are %d, and a %[2]dx%[2]d grid has %d", len(digits), size, size*size)
	}
	g := emptyGrid(size)
	for i, digit := range digits {
		if digit < 0 || digit > size {
			return Grid{}, fmt.Errorf("%w: %v holds %d in a %[4]dx%[4]d grid", sudoku.ErrDigit, cellAt(i, size), digit, size)
		}
		g.digits[i] = uint8(digit)
	}
	return g, nil
}

func emptyGrid(size int) Grid { return Grid{oversize: int8(size - classicSize)} }

// FromClassic returns g as a 9x9 Grid. A value above 9 is [sudoku.ErrDigit].
func FromClassic(g sudoku.Grid) (Grid, error) {
	var digits [len(g)]int
	for i, digit := range g {
		digits[i] = int(digit)
	}
	return NewGrid(classicSize, digits[:]...)
}

// Classic returns a 9x9 grid as package sudoku has it, and false for another size.
func (g Grid) Classic() (sudoku.Grid, bool) {
	if g.Size() != classicSize {
		return sudoku.Grid{}, false
	}
	return sudoku.Grid(g.cells()), true
}

// Size returns the number of rows, of columns and of digits.
func (g Grid) Size() int { return g.size() }

// size and cells spare the package's own loops a copy of the grid.
func (g *Grid) size() int      { return int(g.oversize) + classicSize }
func (g *Grid) cells() []uint8 { return g.digits[:g.size()*g.size()] }

// At returns the digit in a cell, or 0 if it is empty or off the grid.
func (g Grid) At(c Cell) int {
	if !c.on(g.size()) {
		return 0
	}
	return int(g.digits[c.index(g.size())])
}

// With returns the grid with a digit in a cell; 0 empties it. For a cell off the
// grid, or a digit out of its range, it returns g as it is.
func (g Grid) With(c Cell, digit int) Grid {
	if size := g.size(); c.on(size) && 0 <= digit && digit <= size {
		g.digits[c.index(size)] = uint8(digit)
	}
	return g
}

// All yields every cell and its digit, row by row, with 0 for an empty one.
func (g Grid) All() iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		for i, digit := range g.cells() {
			if !yield(cellAt(i, g.size()), int(digit)) {
				return
			}
		}
	}
}

// Diff returns the cells in which g and other differ, row by row. A cell that is
// off one of the grids counts as empty there, so g.Diff(Grid{}) lists g's digits.
func (g Grid) Diff(other Grid) []Cell {
	var differing []Cell
	size := max(g.size(), other.size())
	for i := range size * size {
		if c := cellAt(i, size); g.At(c) != other.At(c) {
			differing = append(differing, c)
		}
	}
	return differing
}

// Equal reports whether g == other. It lets go-cmp compare grids.
func (g Grid) Equal(other Grid) bool { return g == other }

// String returns the cells on one line: 1 to 9, then A to P for 10 to 25, and '.'
// for an empty cell.
func (g Grid) String() string {
	text := g.cells()
	for i, digit := range text {
		text[i] = symbols[digit]
	}
	return string(text)
}
