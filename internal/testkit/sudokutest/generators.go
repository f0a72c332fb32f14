package sudokutest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
)

func drawRand(t *rapid.T) *rand.Rand {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
}

// Solution draws a full valid grid.
func Solution() *rapid.Generator[sudoku.Grid] {
	return rapid.Custom(func(t *rapid.T) sudoku.Grid {
		r := drawRand(t)
		var g sudoku.Grid
		for box := range 3 { // the boxes on the diagonal do not constrain each other
			for i, digit := range r.Perm(9) {
				g[30*box+9*(i/3)+i%3] = uint8(digit + 1)
			}
		}
		return NaiveSolutions(g, 1)[0]
	})
}

// Draft draws a solvable grid with from fewest to most clues.
func Draft(fewest, most int) *rapid.Generator[sudoku.Grid] {
	return rapid.Custom(func(t *rapid.T) sudoku.Grid {
		g := Solution().Draw(t, "solution")
		clues := rapid.IntRange(fewest, most).Draw(t, "clues")
		for _, cell := range drawRand(t).Perm(81)[clues:] {
			g[cell] = 0
		}
		return g
	})
}

// Spoiled draws a Draft with up to three more digits written into it. They may
// conflict, leave it unsolvable without a conflict, or do no harm.
func Spoiled(fewest, most int) *rapid.Generator[sudoku.Grid] {
	return rapid.Custom(func(t *rapid.T) sudoku.Grid {
		g := Draft(fewest, most).Draw(t, "draft")
		r := drawRand(t)
		for range rapid.IntRange(0, 3).Draw(t, "changes") {
			cell := r.IntN(81)
			if digits := fitting(&g, cell); len(digits) > 0 && r.IntN(4) > 0 {
				g[cell] = digits[r.IntN(len(digits))]
			} else {
				g[cell] = uint8(1 + r.IntN(9))
			}
		}
		return g
	})
}
