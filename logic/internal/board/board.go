// Package board keeps a position's candidates, indexed in the three ways that
// human techniques look at them: by cell, by unit and by digit.
package board

import "github.com/sudoku/sudoku"

// A Board is a position. It is a plain value: assignment copies it. Change it
// only through Place and Remove, which keep the views in step. Arrays indexed
// by a digit leave index 0 unused.
type Board struct {
	Open  sudoku.CellSet  // the empty cells
	Marks [81]Mask        // the candidates of a cell
	Spots [Units][10]Mask // the slots of a unit that can take a digit
	Where Candidates      // the cells that can take a digit
}

// New returns the board of a valid grid, with every candidate that the rules
// allow.
func New(g *sudoku.Grid) (b Board) {
	for i, digits := range g.Candidates() {
		c := sudoku.Cell(i)
		if g[c] == 0 {
			b.Open = b.Open.With(c)
		}
		for digit := range digits.All() {
			b.Marks[c] |= Bit(digit)
			b.Where[digit] = b.Where[digit].With(c)
			for _, seat := range &seats[c] {
				b.Spots[seat.Unit][digit] |= Bit(int(seat.Slot))
			}
		}
	}
	return b
}

// Remove rules digit out of c.
func (b *Board) Remove(c sudoku.Cell, digit int) {
	b.Marks[c] &^= Bit(digit)
	b.Where[digit] = b.Where[digit].Without(c)
	for _, seat := range &seats[c] {
		b.Spots[seat.Unit][digit] &^= Bit(int(seat.Slot))
	}
}

// Place fills c with digit, and rules the digit out of c's peers.
func (b *Board) Place(c sudoku.Cell, digit int) {
	b.Open = b.Open.Without(c)
	for mark := range b.Marks[c].All() {
		b.Remove(c, mark)
	}
	for peer := range c.Peers().Intersect(b.Where[digit]).All() {
		b.Remove(peer, digit)
	}
}

// Holding returns the cells that can take any of digits.
func (b *Board) Holding(digits Mask) (cells sudoku.CellSet) {
	for digit := range digits.All() {
		cells = cells.Union(b.Where[digit])
	}
	return cells
}

// WithMarks returns the cells that have exactly n candidates, for n from 1 to 3.
func (b *Board) WithMarks(n int) sudoku.CellSet {
	var one, two, three, four sudoku.CellSet // or more
	for _, cells := range b.Where[1:] {
		four = four.Union(three.Intersect(cells))
		three = three.Union(two.Intersect(cells))
		two = two.Union(one.Intersect(cells))
		one = one.Union(cells)
	}
	atLeast := [...]sudoku.CellSet{one, two, three, four}
	return atLeast[n-1].Minus(atLeast[n])
}
