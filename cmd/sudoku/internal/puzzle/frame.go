package puzzle

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/sudoku/sudoku/variant"
)

// This file draws the grids that the library's box cannot, which is 9x9 and has room for digits alone.

// Framed draws the givens with some cells in brackets.
func (p *Puzzle) Framed(marked Cells) []string { return p.frame(marked, nil) }

// sketch is Framed with the dots and signs between the cells.
func (p *Puzzle) sketch(marked Cells) []string {
	return p.frame(marked, slices.DeleteFunc(slices.Clone(p.rules()), func(r variant.Rule) bool { return edgeMark(r) == 0 }))
}

func (p *Puzzle) frame(marked Cells, onEdges []variant.Rule) (lines []string) {
	side := p.Side()
	height, width := p.boxShape()
	// A cell is three characters wide. Edges have room where boxes meet, or everywhere if there are marks.
	rowsPerEdge, colsPerEdge := height, width
	if len(onEdges) > 0 {
		rowsPerEdge, colsPerEdge = 1, 1
	}
	top := func(row int) int { return row + row/rowsPerEdge }
	left := func(col int) int { return 3*col + col/colsPerEdge }
	canvas := make([][]byte, top(side)+1)
	for y := range canvas {
		blank, border := " ", byte('|')
		if y%top(height) == 0 {
			blank, border = "-", '+'
		}
		canvas[y] = bytes.Repeat([]byte(blank), left(side)+1)
		for x := 0; x <= left(side); x += left(width) {
			canvas[y][x] = border
		}
	}
	for i, digit := range []byte(p.String()) {
		cell := CellAt(i, side)
		text := []byte{' ', digit, ' '}
		if slices.Contains(marked, cell) {
			text = []byte{'[', digit, ']'}
		}
		copy(canvas[top(cell.Row)+1][left(cell.Col)+1:], text)
	}
	for _, r := range onEdges {
		a, b := r.Cells[0], r.Cells[1]
		canvas[(top(a.Row)+top(b.Row))/2+1][(left(a.Col)+left(b.Col))/2+2] = edgeMark(r)
	}
	for _, row := range canvas {
		lines = append(lines, string(row))
	}
	return lines
}

// edgeMark returns what stands for a rule between two cells, or 0 for any other.
func edgeMark(r variant.Rule) byte {
	switch r.Kind {
	case variant.KindDifference:
		return 'o'
	case variant.KindRatio:
		return '*'
	case variant.KindXV:
		return map[int]byte{5: 'V', 10: 'X'}[r.Values[0]]
	case variant.KindGreater:
		toLesser := [2]int{r.Cells[1].Row - r.Cells[0].Row, r.Cells[1].Col - r.Cells[0].Col}
		return map[[2]int]byte{{0, 1}: '>', {0, -1}: '<', {1, 0}: 'v', {-1, 0}: '^'}[toLesser]
	}
	return 0
}

// Pencilled lays out the candidates of each cell as a grid, with '-' for a given, and in
// brackets the other digits that are found already.
func (p *Puzzle) Pencilled(candidates []variant.DigitSet, found variant.Grid) (lines []string) {
	const symbols = ".123456789ABCDEFGHIJKLMNOP"
	side := p.Side()
	height, width := p.boxShape()
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 1, ' ', 0)
	for i, given := range p.String() {
		var text string
		for digit := range candidates[i].All() {
			text += symbols[digit : digit+1]
		}
		if digit := found.At(CellAt(i, side)); given != '.' {
			text = "-"
		} else if digit != 0 {
			text = "[" + symbols[digit:digit+1] + "]"
		}
		after := "\t"
		if (i+1)%side == 0 {
			after = "\n"
		} else if (i+1)%width == 0 {
			after = "\t|\t"
		}
		_, _ = io.WriteString(columns, text+after) // a Builder never fails
	}
	_ = columns.Flush()
	rows := strings.Split(table.String(), "\n")[:side]
	rule := strings.Repeat("-", len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) })))
	for band := range slices.Chunk(rows, height) {
		lines = append(append(lines, rule), band...)
	}
	return lines[1:]
}

// boxShape returns the rows and columns of a box. A jigsaw is drawn as one.
func (p *Puzzle) boxShape() (height, width int) {
	side := p.Side()
	if p.variant != nil && p.variant.Regions != nil {
		return side, side
	}
	corner := variant.Boxes(side)[0][side-1]
	return corner.Row + 1, corner.Col + 1
}
