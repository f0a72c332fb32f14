package twosol

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

// A mirror moves cells and renames digits so that a valid grid stays valid, and
// undoes itself. The solutions of clues that it leaves unchanged are images of
// each other in pairs, and such a pair seldom agrees anywhere else.
type mirror struct {
	cell  [81]uint8
	digit [10]uint8
}

// A mirrorKind is all the mirrors that differ only by an order of the rows,
// columns and digits.
type mirrorKind struct {
	transpose     bool
	bands, stacks int // how many have two of their rows, or columns, swapped
	digitSwaps    int
}

// mirrorKinds are the kinds richest in pairs that differ in 61 cells or more.
var mirrorKinds = [...]mirrorKind{
	{transpose: true, digitSwaps: 1},
	{bands: 3, stacks: 2, digitSwaps: 2},
	{bands: 3, stacks: 2, digitSwaps: 3},
	{bands: 3, stacks: 1, digitSwaps: 2},
}

// draw returns a random mirror of the kind.
func (k mirrorKind) draw(source *random.Source) (m mirror) {
	rows, cols := lineOrder(source), lineOrder(source)
	for r := range 9 {
		for c := range 9 {
			toRow, toCol := swapLine(r, k.bands), swapLine(c, k.stacks)
			if k.transpose {
				toRow, toCol = c, r
			}
			m.cell[9*rows[r]+cols[c]] = 9*rows[toRow] + cols[toCol]
		}
	}
	m.digit = [10]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	digits := [9]uint8(m.digit[1:])
	random.Shuffle(source, digits[:])
	for i := range k.digitSwaps {
		a, b := digits[2*i], digits[2*i+1]
		m.digit[a], m.digit[b] = b, a
	}
	return m
}

// swapLine swaps the first two lines in each of the first groups of three.
func swapLine(line, groups int) int {
	if line/3 >= groups {
		return line
	}
	return line + [3]int{1, -1, 0}[line%3]
}

// lineOrder returns a random order of nine lines that keeps each three together.
func lineOrder(source *random.Source) (lines [9]uint8) {
	groups := [3]uint8{0, 3, 6}
	random.Shuffle(source, groups[:])
	for i, first := range groups {
		lines[3*i], lines[3*i+1], lines[3*i+2] = first, first+1, first+2
		random.Shuffle(source, lines[3*i:3*i+3])
	}
	return lines
}

// identity returns the mirror that changes nothing.
func identity() mirror { return mirrorKind{}.draw(new(random.Source)) }

// put writes a digit, or 0, to a cell and its image to the image of the cell. It
// reports false if the two overwrite each other.
func (m *mirror) put(g *sudoku.Grid, cell int, digit uint8) bool {
	g[cell], g[m.cell[cell]] = digit, m.digit[digit]
	return g[cell] == digit
}

// complete returns keep together with its image, if they do not conflict.
func (m *mirror) complete(keep *sudoku.Grid) (g sudoku.Grid, ok bool) {
	for cell, digit := range keep {
		if digit != 0 && (g[cell] != 0 && g[cell] != digit || !m.put(&g, cell, digit)) {
			return g, false
		}
	}
	return g, g.Validate() == nil
}

// leads reports whether a solution stands for itself and its image: whether it
// has the lesser digit in the first unmoved cell where they differ. If there is
// no such cell, both lead.
func (m *mirror) leads(solution *sudoku.Grid) bool {
	for cell, digit := range solution {
		if int(m.cell[cell]) == cell && m.digit[digit] != digit {
			return digit < m.digit[digit]
		}
	}
	return true
}
