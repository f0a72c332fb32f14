package puzzle

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// Framed draws the clues with some cells in brackets. It is for the grids that the library's
// box cannot show, which is 9x9 and has no room for brackets.
func (p *Puzzle) Framed(marked Cells) []string {
	side := p.Side()
	height, width := p.BoxShape()
	rule := strings.Repeat("+"+strings.Repeat("---", width), side/width) + "+"
	lines, row := []string{rule}, "|"
	for i, digit := range p.String() {
		cell := CellAt(i, side)
		if slices.Contains(marked, cell) {
			row += "[" + string(digit) + "]"
		} else {
			row += " " + string(digit) + " "
		}
		if (cell.Col+1)%width == 0 {
			row += "|"
		}
		if cell.Col+1 == side {
			lines, row = append(lines, row), "|"
			if (cell.Row+1)%height == 0 {
				lines = append(lines, rule)
			}
		}
	}
	return lines
}

// BoxShape returns the rows and columns of a box. A jigsaw is drawn as one.
func (p *Puzzle) BoxShape() (height, width int) {
	side := p.Side()
	if p.variant != nil && p.variant.Regions != nil {
		return side, side
	}
	corner := variant.Boxes(side)[0][side-1]
	return corner.Row + 1, corner.Col + 1
}
