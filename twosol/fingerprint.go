package twosol

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

// mix spreads every bit of x over the result.
func mix(x uint64) uint64 {
	source := random.New(x)
	return source.Uint64()
}

// fingerprint hashes a grid so that equivalent grids hash alike, at a fraction
// of the cost of a canonical form. Each clue starts with the same colour, and is
// recoloured a few times by the colours in its lines, box and digit. A collision
// only makes the search skip a draft.
func fingerprint(g *sudoku.Grid) uint64 {
	type clue struct {
		row, col, digit uint8
		colour          uint64
	}
	var buf [81]clue
	clues := buf[:0]
	for cell, digit := range g {
		if digit != 0 {
			clues = append(clues, clue{uint8(cell / 9), uint8(cell % 9), digit, 1})
		}
	}
	var sum uint64
	for range 3 {
		var rows, cols, boxes, digits [10]uint64
		var bands, stacks [3]uint64
		for _, c := range clues {
			rows[c.row] += c.colour
			cols[c.col] += c.colour
			bands[c.row/3] += c.colour
			stacks[c.col/3] += c.colour
			boxes[c.row/3*3+c.col/3] += c.colour
			digits[c.digit] += c.colour
		}
		// Rows and columns get the same factors, as a transposition swaps them.
		for i := range 9 {
			rows[i], cols[i] = mix(rows[i]+101*bands[i/3]), mix(cols[i]+101*stacks[i/3])
		}
		for i := range clues {
			c := &clues[i]
			c.colour = mix(c.colour + rows[c.row] + cols[c.col] + 101*boxes[c.row/3*3+c.col/3] + 10007*digits[c.digit])
			sum += c.colour
		}
	}
	return sum
}
