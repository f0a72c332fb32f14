package scan

import (
	"bytes"
	"encoding/binary"
)

// PuzzleMark is the comment that makes a grid a puzzle in its own right, where it
// would pass for the solution or the regions of the grid before it.
const PuzzleMark = "# puzzle"

// NeedsMark reports whether a writer must give cells the PuzzleMark, after the previous grid.
func NeedsMark(cells, previous []byte) bool { return Answers(cells, previous) || IsLayout(cells) }

// Answers reports whether cells, coming directly after puzzle, pass for its solution.
func Answers(cells, puzzle []byte) bool { return continues(cells, puzzle) && isFull(cells) }

func isFull(cells []byte) bool { return len(cells) > 0 && bytes.IndexByte(cells, 0) < 0 }

func isEmpty(cells []byte) bool { return bytes.Count(cells, []byte{0}) == len(cells) }

// eachByte has a 1 in each byte of a word of eight cells.
const eachByte = 0x0101010101010101

// keeps reports whether cells have every clue of puzzle. For unrelated grids the
// first eight cells mostly tell, so it takes that many at a time.
func keeps(cells, puzzle []byte) bool {
	if len(cells) != len(puzzle) {
		return false
	}
	for len(puzzle) >= 8 {
		clues := binary.LittleEndian.Uint64(puzzle)
		filled := (clues + 0x7f*eachByte) >> 7 & eachByte * 0xff
		if binary.LittleEndian.Uint64(cells)&filled != clues {
			return false
		}
		cells, puzzle = cells[8:], puzzle[8:]
	}
	for i, clue := range puzzle {
		if clue != 0 && clue != cells[i] {
			return false
		}
	}
	return true
}

// keepsMost reports whether cells have more than three quarters of the clues of puzzle.
func keepsMost(cells, puzzle []byte) bool {
	clues, kept := 0, 0
	for i, clue := range puzzle {
		if clue != 0 {
			clues++
		}
		if clue != 0 && i < len(cells) && clue == cells[i] {
			kept++
		}
	}
	return 4*kept > 3*clues
}

// continues reports whether cells are puzzle, which is not empty, with digits added.
func continues(cells, puzzle []byte) bool {
	return keeps(cells, puzzle) && !bytes.Equal(cells, puzzle) && !isEmpty(puzzle)
}

// isMask reports whether cells only flag others with a 1, as many as a puzzle has
// clues: 17 or more in a 9x9 grid.
func isMask(cells []byte) bool {
	ones := bytes.Count(cells, []byte{1})
	return ones+bytes.Count(cells, []byte{0}) == len(cells) && ones > 0 && ones >= 2*SideOf(len(cells))-1
}

const minSide, maxSide = 4, 25

var sides = func() (sides [maxSide*maxSide + 1]uint8) {
	for side := minSide; side <= maxSide; side++ {
		sides[side*side] = uint8(side)
	}
	return sides
}()

// SideOf returns the side, from 4 to 25, of a grid of so many cells, or 0.
func SideOf(cells int) int {
	if cells >= len(sides) {
		return 0
	}
	return int(sides[cells])
}

// shortestMiss is how many cells can only be meant as a puzzle: 60 of 81.
func shortestMiss(side int) int { return side * side * 3 / 4 }
