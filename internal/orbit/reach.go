package orbit

import "github.com/sudoku/sudoku"

// Reach returns the least number of clues, not below a goal, that adding some
// of the orbits to a fixed number gives. If all are too few, it returns the goal.
func Reach(fixed int, orbits [][]sudoku.Cell, goal int) int {
	var reachable [82]bool
	reachable[fixed] = true
	for _, cells := range orbits {
		for clues := len(reachable) - 1; clues >= len(cells); clues-- {
			reachable[clues] = reachable[clues] || reachable[clues-len(cells)]
		}
	}
	for clues := max(goal, 0); clues < len(reachable); clues++ {
		if reachable[clues] {
			return clues
		}
	}
	return goal
}
