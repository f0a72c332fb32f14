package board

import "github.com/sudoku/sudoku"

// A Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell
	Digit int
}

// Candidates is a set of them: the cells of each digit.
type Candidates [10]sudoku.CellSet

// Cross returns each of digits in each of cells.
func Cross(cells sudoku.CellSet, digits Mask) (set Candidates) {
	for digit := range (digits & AllDigits).All() {
		set[digit] = cells
	}
	return set
}

// SetOf returns the candidates of a list.
func SetOf(list []Candidate) (set Candidates) {
	for _, c := range list {
		set.Add(c)
	}
	return set
}

// Span returns the cells and the digits that occur in a list.
func Span(list []Candidate) (cells sudoku.CellSet, digits Mask) {
	for _, c := range list {
		cells, digits = cells.With(c.Cell), digits|Bit(c.Digit)
	}
	return cells, digits
}

// Add makes c a member.
func (s *Candidates) Add(c Candidate) { s[c.Digit] = s[c.Digit].With(c.Cell) }

// Has reports whether c is a member.
func (s *Candidates) Has(c Candidate) bool { return s[c.Digit].Has(c.Cell) }

// Empty reports whether there is no member.
func (s Candidates) Empty() bool { return s == Candidates{} }

// Union returns the members of either set.
func (s Candidates) Union(other Candidates) Candidates {
	for digit := range s {
		s[digit] = s[digit].Union(other[digit])
	}
	return s
}

// Intersect returns the members of both sets.
func (s Candidates) Intersect(other Candidates) Candidates {
	for digit := range s {
		s[digit] = s[digit].Intersect(other[digit])
	}
	return s
}

// Minus returns the members of s that are not in other.
func (s Candidates) Minus(other Candidates) Candidates {
	for digit := range s {
		s[digit] = s[digit].Minus(other[digit])
	}
	return s
}

// List returns the members, cell by cell.
func (s Candidates) List() (list []Candidate) {
	var cells sudoku.CellSet
	for _, holding := range s {
		cells = cells.Union(holding)
	}
	for c := range cells.All() {
		for digit := range s {
			if s[digit].Has(c) {
				list = append(list, Candidate{c, digit})
			}
		}
	}
	return list
}

// List returns those of digits that are candidates in cells, cell by cell.
func (b *Board) List(cells sudoku.CellSet, digits Mask) (list []Candidate) {
	var buffer [32]Candidate // so that the list is allocated once
	found := buffer[:0]
	for c := range cells.All() {
		for digit := range (b.Marks[c] & digits).All() {
			found = append(found, Candidate{c, digit})
		}
	}
	return append(list, found...)
}

// ListCell is List for one cell.
func (b *Board) ListCell(c sudoku.Cell, digits Mask) []Candidate {
	return b.List(sudoku.CellSet{}.With(c), digits)
}
