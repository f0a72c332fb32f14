package classic

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
)

// remembered is how many of a sequence's first solutions must not come again. It
// bounds the memory of the check, and is more than a search keeps of any one.
const remembered = 1 << 13

// eachBySolver is Each on the caller's Solver. The searches index tables by digit
// and loop until a solution fits, so they must never see a wrong one.
func (e Engine) eachBySolver(ctx context.Context, g sudoku.Grid, visit func(sudoku.Grid) bool) error {
	solutions := e.solver.Solutions(ctx, g)
	if solutions == nil {
		return search.Refuse("Solver", "returned a nil sequence")
	}
	seen := map[sudoku.Grid]bool{}
	for solution, err := range solutions {
		if err != nil {
			return err
		}
		if fault := faultOf(&solution, &g); fault != "" {
			return search.Refuse("Solver", "yielded a grid that is no solution of %v: %s", g, fault)
		}
		if seen[solution] {
			return search.Refuse("Solver", "yielded a solution of %v twice", g)
		}
		if len(seen) < remembered {
			seen[solution] = true
		}
		if err := stop.Err(ctx); err != nil || !visit(solution) {
			return err
		}
	}
	return stop.Err(ctx) // a Solver that stops in silence has not shown that there are no more
}

// faultOf says why a grid is not a solution of g, or returns "" if it is one.
func faultOf(solution, g *sudoku.Grid) string {
	for cell, digit := range solution {
		if digit < 1 || digit > 9 {
			return fmt.Sprintf("%v holds %d, and digits are the numbers 1 to 9", sudoku.Cell(cell), digit)
		}
	}
	if changed := solution.Diff(*g).Intersect(g.Clues()); !changed.Empty() {
		return fmt.Sprintf("it changes the clue in %v", changed.First())
	}
	if err := solution.Validate(); err != nil {
		return err.Error()
	}
	return ""
}

// countBySolver stands apart so that only a Solver's path pays for the variables
// that a call of an unknown function moves to the heap.
func (e Engine) countBySolver(ctx context.Context, g sudoku.Grid, limit int) (n int, last sudoku.Grid, err error) {
	err = e.Each(ctx, g, func(solution sudoku.Grid) bool {
		n, last = n+1, solution
		return n < limit
	})
	return n, last, err
}
