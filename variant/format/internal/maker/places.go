package maker

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// This file reads numbers and lists. Cells, edges, corners and places outside the grid
// are each numbered in reading order, from 0.

func (d *decoder) countItem() {
	if d.items++; d.items > maxItems {
		d.overLimit("items in its constraints", maxItems)
	}
}

// list yields a list's items until there is an error. A missing list is empty.
func (d *decoder) list(v value) iter.Seq2[int, value] {
	return func(yield func(int, value) bool) {
		if !v.IsList() && !v.IsNull() {
			d.fail(v, "%.20s is not a list", v.Text)
		}
		for i, item := range v.Items() {
			if d.countItem(); d.err != nil || !yield(i, item) {
				return
			}
		}
	}
}

func (d *decoder) numberOr(v value, usual int) int {
	n, ok := v.Int()
	if !ok && v.String() != "" {
		d.fail(v, "%.20s is not a whole number", v.Text)
	}
	if !ok {
		return usual
	}
	return n
}

func (d *decoder) numbers(list value) (numbers []int) {
	for _, v := range d.list(list) {
		numbers = append(numbers, d.numberOr(v, 0))
	}
	return numbers
}

// placeIn reads the number of a place among so many rows and columns.
func (d *decoder) placeIn(v value, what string, rows, cols int) variant.Cell {
	n, ok := v.Int()
	if !ok || n < 0 || n >= rows*cols {
		d.fail(d.current.value, "%.20q is no %s of the %[3]dx%[3]d grid", v.Text, what, d.size)
		return variant.Cell{}
	}
	return cells.At(n, cols)
}

func (d *decoder) cells(list value) (found []variant.Cell) {
	for _, v := range d.list(list) {
		found = append(found, d.placeIn(v, "cell", d.size, d.size))
	}
	return found
}

// lines leaves out those of one cell, which are stray clicks.
func (d *decoder) lines(list value) (lines [][]variant.Cell) {
	for _, v := range d.list(list) {
		if line := d.cells(v); len(line) > 1 {
			lines = append(lines, line)
		}
	}
	return lines
}

// An edge is two cells side by side, in reading order.
type edge [2]variant.Cell

// edge reads a number of which each row has the left sides of its cells, and then the lower.
func (d *decoder) edge(v value) edge {
	at := d.placeIn(v, "edge", d.size, 2*d.size)
	e := edge{{Row: at.Row, Col: at.Col - 1}, at}
	if at.Col >= d.size {
		e = edge{{Row: at.Row, Col: at.Col - d.size}, {Row: at.Row + 1, Col: at.Col - d.size}}
	}
	if !cells.OnGrid(e[0], d.size) || !cells.OnGrid(e[1], d.size) {
		d.fail(v, "the edge %.20s is not between two cells", v.Text)
	}
	return e
}

// corner returns the cells that meet at a corner.
func (d *decoder) corner(v value) []variant.Cell {
	at := d.placeIn(v, "corner", d.size+1, d.size+1)
	round := squareAt(variant.Cell{Row: at.Row - 1, Col: at.Col - 1})
	return slices.DeleteFunc(round, func(c variant.Cell) bool { return !cells.OnGrid(c, d.size) })
}

func squareAt(c variant.Cell) []variant.Cell {
	return []variant.Cell{c, {Row: c.Row, Col: c.Col + 1}, {Row: c.Row + 1, Col: c.Col}, {Row: c.Row + 1, Col: c.Col + 1}}
}

// A view is where a clue stands outside the grid, and how it looks in.
type view struct {
	from, first variant.Cell
	direction   variant.Direction
}

// directions has the ways to look, by a clue's "diagonal": 1 rises to the right.
var directions = map[int][]variant.Direction{
	0:  {variant.Up, variant.Right, variant.Down, variant.Left},
	1:  {variant.UpRight, variant.DownLeft},
	-1: {variant.DownRight, variant.UpLeft},
}

func (d *decoder) view(clue value) view {
	at := d.placeIn(clue.Get("outerCell"), "outer cell", d.size+2, d.size+2)
	from := variant.Cell{Row: at.Row - 1, Col: at.Col - 1}
	for _, direction := range directions[d.numberOr(clue.Get("diagonal"), 0)] {
		if first := step(from, direction, 1); cells.OnGrid(first, d.size) && !cells.OnGrid(from, d.size) {
			return view{from, first, direction}
		}
	}
	d.fail(clue, "the clue at %v does not look into the grid", from)
	return view{}
}

func step(c variant.Cell, direction variant.Direction, times int) variant.Cell {
	rows, cols := direction.Step()
	return variant.Cell{Row: c.Row + times*rows, Col: c.Col + times*cols}
}

// A digitMask has bit n set for the number n.
type digitMask uint64

func (m digitMask) has(n int) bool { return m>>uint(n)&1 != 0 }

func (d *decoder) masks(list value) (masks []digitMask) {
	for _, n := range d.numbers(list) {
		masks = append(masks, digitMask(n)&(1<<(d.size+1)-2))
	}
	return masks
}

// tuples lists the digits that so many cells may hold, at most four.
func (d *decoder) tuples(length int, allowed func(digits []int) bool) (tuples [][]int) {
	digits := slices.Repeat([]int{1}, length)
	for digits[0] <= d.size {
		if allowed(digits) {
			tuples = append(tuples, slices.Clone(digits))
		}
		last := length - 1
		for ; last > 0 && digits[last] == d.size; last-- {
			digits[last] = 1
		}
		digits[last]++
	}
	return tuples
}

func (d *decoder) addTable(tuples [][]int, cells ...variant.Cell) {
	if d.err == nil {
		d.add(variant.Table(cells, tuples))
	}
}
