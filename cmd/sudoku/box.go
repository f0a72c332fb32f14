package main

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// markedBox draws a puzzle's clues in a frame, with some cells in brackets.
func markedBox(p *puzzle, marked cellList) []string {
	whole := p.whole()
	side := whole.Givens.Size()
	height, width := side, side // a jigsaw has no boxes
	if whole.Regions == nil {
		corner := variant.Boxes(side)[0][side-1]
		height, width = corner.Row+1, corner.Col+1
	}
	rule := strings.Repeat("+"+strings.Repeat("---", width), side/width) + "+"
	lines, row := []string{rule}, "|"
	for i, digit := range p.String() {
		cell := variant.Cell{Row: i / side, Col: i % side}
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
