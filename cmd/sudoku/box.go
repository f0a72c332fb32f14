package main

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// markedBox draws a puzzle's clues in a frame, with some cells in brackets.
func markedBox(p *puzzle, marked cellList) []string {
	side := p.side()
	height, width := p.boxShape()
	rule := strings.Repeat("+"+strings.Repeat("---", width), side/width) + "+"
	lines, row := []string{rule}, "|"
	for i, digit := range p.String() {
		cell := cellAt(i, side)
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

// boxShape returns the rows and columns of a box. A jigsaw is drawn as one.
func (p *puzzle) boxShape() (height, width int) {
	side := p.side()
	if p.variant != nil && p.variant.Regions != nil {
		return side, side
	}
	corner := variant.Boxes(side)[0][side-1]
	return corner.Row + 1, corner.Col + 1
}
