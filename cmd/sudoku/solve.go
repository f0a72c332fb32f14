package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/search/engine"
)

type solved struct {
	Puzzle   *sudoku.Grid `json:"puzzle"`
	Solution sudoku.Grid  `json:"solution"`
}

func runSolve(ctx context.Context, c *invocation) error {
	solver := engine.New(c.search.Solver)
	k, onKernel := solver.Kernel()
	return job[solved]{
		batch: quickBatch,
		work: func(ctx context.Context, in *input, r *solved) (err error) {
			r.Puzzle = &in.grid
			if !onKernel || !solveInPlace(ctx, k, &in.grid, &r.Solution) {
				r.Solution, err = solver.Solve(ctx, in.grid)
			}
			return err
		},
	}.print(ctx, c, layout[solved]{
		columns: []string{"puzzle", "solution"},
		fields:  func(r *solved) []string { return []string{r.Puzzle.String(), r.Solution.String()} },
		grid:    func(r *solved) *sudoku.Grid { return &r.Solution },
		allFull: true,
	})
}

// solveInPlace is Solve for the puzzles that give no error. It spares the copies of
// grids, which take a fifth of the time on an easy one.
func solveInPlace(ctx context.Context, k kernel.Kernel, puzzle, solution *sudoku.Grid) bool {
	var board, last kernel.Board
	if !k.Load(&board, (*kernel.Grid)(puzzle)) {
		return false
	}
	if n, err := k.Count(ctx, &board, 2, &last); n != 1 || err != nil {
		return false
	}
	k.Store((*kernel.Grid)(solution), &last)
	return true
}
