package dlx_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/dlx"
)

// A problem is an exact-cover problem as plain data.
type problem struct {
	primary, secondary int
	rows               [][]int
}

func (p problem) matrix(tb testing.TB) *dlx.Matrix {
	tb.Helper()
	m := dlx.New(p.primary, p.secondary)
	for want, items := range p.rows {
		if row, err := m.AddRow(items...); row != want || err != nil {
			tb.Fatalf("AddRow(%v) = %d, %v; want %d", items, row, err, want)
		}
	}
	return m
}

// queens needs a queen in each rank and file, and at most one on a diagonal.
func queens(n int) problem {
	diagonals := 2*n - 1
	p := problem{primary: 2 * n, secondary: 2 * diagonals}
	for rank := range n {
		for file := range n {
			p.rows = append(p.rows, []int{rank, n + file, 2*n + rank + file, 2*n + diagonals + rank - file + n - 1})
		}
	}
	return p
}

// shidoku is the empty 4x4 Sudoku.
func shidoku() problem {
	p := problem{primary: 64}
	for cell := range 16 {
		row, col := cell/4, cell%4
		for d := range 4 {
			p.rows = append(p.rows, []int{cell, 16 + 4*row + d, 32 + 4*col + d, 48 + 4*(row/2*2+col/2) + d})
		}
	}
	return p
}

// sudokuProblem has a row for each clue, and nine for each empty cell.
func sudokuProblem(g [81]uint8) problem {
	p := problem{primary: 324}
	for cell, clue := range g {
		row, col := cell/9, cell%9
		for d := range 9 {
			if clue == 0 || int(clue) == d+1 {
				p.rows = append(p.rows, []int{cell, 81 + 9*row + d, 162 + 9*col + d, 243 + 9*(row/3*3+col/3) + d})
			}
		}
	}
	return p
}

// pigeons has no solution, and takes (n-1)! steps to show it.
func pigeons(n int) problem {
	p := problem{primary: n, secondary: n - 1}
	for pigeon := range n {
		for hole := range n - 1 {
			p.rows = append(p.rows, []int{pigeon, n + hole})
		}
	}
	return p
}

const cross = ".#./###/.#."

var pieces = []string{
	".##/##./.#.", "#####", "####/#...", "##../.###", "##/##/#.", "###/.#./.#.",
	"#.#/###", "#../#../###", "#../##./.##", cross, "####/.#..", "##./.#./.##",
}

// pentominoes tiles a board with the twelve pieces. With upToSymmetry, for a
// board with even sides, the cross is centred in the top left quarter.
func pentominoes(height, width int, upToSymmetry bool) problem {
	p := problem{primary: len(pieces) + height*width}
	for piece, picture := range pieces {
		for _, shape := range orientations(picture) {
			for corner := range height * width {
				top, left := corner/width, corner%width
				if upToSymmetry && picture == cross && (top+1 >= height/2 || left+1 >= width/2) {
					continue
				}
				row := []int{piece}
				for _, square := range shape {
					if r, c := top+square/5, left+square%5; r < height && c < width {
						row = append(row, len(pieces)+r*width+c)
					}
				}
				if len(row) == 1+len(shape) {
					p.rows = append(p.rows, row)
				}
			}
		}
	}
	return p
}

// orientations returns a piece's different shapes, as squares of a 5x5 board.
func orientations(picture string) (shapes [][5]int) {
	lines := strings.Split(picture, "/")
	for turn := range 8 {
		var squares []int
		for i := range len(lines) * len(lines[0]) {
			r, c := i/len(lines[0]), i%len(lines[0])
			if lines[r][c] != '#' {
				continue
			}
			if turn&1 != 0 {
				r = len(lines) - 1 - r
			}
			if turn&2 != 0 {
				c = len(lines[0]) - 1 - c
			}
			if turn&4 != 0 {
				r, c = c, r
			}
			squares = append(squares, 5*r+c)
		}
		slices.Sort(squares)
		if shape := [5]int(squares); !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}
