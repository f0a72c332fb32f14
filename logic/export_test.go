package logic

import "github.com/sudoku/sudoku/logic/internal/board"

// DirectClaimingAt searches a position without eliminations for the one
// technique that Hint never reaches.
func DirectClaimingAt(p Position) *Step {
	grid := p.filled()
	b := board.New(&grid)
	return findIntersection(&b, DirectClaiming)
}

// LengthBonus is L, in tenths.
func LengthBonus(nodes int) int { return int(lengthBonus(nodes)) }
