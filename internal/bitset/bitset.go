// Package bitset has the set of cells that inner loops use. Unlike
// sudoku.CellSet it takes only cells on the grid, and has the set algebra.
package bitset

import (
	"iter"
	"math/bits"

	"github.com/sudoku/sudoku"
)

// Cells is a set of cells.
type Cells struct {
	Low, High uint64 // cells 0 to 63, and 64 to 80
}

// Only returns the set that holds only c.
func Only(c sudoku.Cell) Cells { return only[c] }

var only = func() (sets [81]Cells) {
	for c := range sets {
		if c < 64 {
			sets[c].Low = 1 << c
		} else {
			sets[c].High = 1 << (c - 64)
		}
	}
	return sets
}()

// And returns the intersection.
func (s Cells) And(t Cells) Cells { return Cells{s.Low & t.Low, s.High & t.High} }

// Or returns the union.
func (s Cells) Or(t Cells) Cells { return Cells{s.Low | t.Low, s.High | t.High} }

// Minus returns the cells of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.Low &^ t.Low, s.High &^ t.High} }

// Meets reports whether s and t share a cell.
func (s Cells) Meets(t Cells) bool { return s.Low&t.Low|s.High&t.High != 0 }

// Empty reports whether there is no member.
func (s Cells) Empty() bool { return s.Low|s.High == 0 }

// Has reports whether c is a member.
func (s Cells) Has(c sudoku.Cell) bool { return s.Meets(only[c]) }

// Len returns the number of members.
func (s Cells) Len() int { return bits.OnesCount64(s.Low) + bits.OnesCount64(s.High) }

// First returns the least member of a set that is not empty.
func (s Cells) First() sudoku.Cell {
	if s.Low != 0 {
		return sudoku.Cell(bits.TrailingZeros64(s.Low))
	}
	return sudoku.Cell(64 + bits.TrailingZeros64(s.High))
}

// Rest returns the set without its least member.
func (s Cells) Rest() Cells {
	if s.Low != 0 {
		return Cells{s.Low & (s.Low - 1), s.High}
	}
	return Cells{0, s.High & (s.High - 1)}
}

// All yields the members in increasing order.
func (s Cells) All() iter.Seq[sudoku.Cell] {
	return func(yield func(sudoku.Cell) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.Rest()
		}
	}
}
