package main

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

type minimized struct {
	design
	Removed sudoku.CellSet `json:"removed"`
}

func runMinimize(ctx context.Context, c *invocation) error {
	opts, err := c.designOptions(c.constrained())
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	return job[minimized]{
		batch:    quickBatch,
		searches: c.constrained(),
		work: func(ctx context.Context, in *input, r *minimized) error {
			if err := c.ruleOutEasier(ctx, in.grid); err != nil {
				return err
			}
			puzzle, err := generator.Minimize(ctx, in.grid, sudoku.CellSet{})
			*r = minimized{newDesign(puzzle), puzzle.Diff(in.grid)}
			return err
		},
	}.print(ctx, c, layout[minimized]{
		columns: []string{"puzzle", "clues", "removed"},
		fields:  func(r *minimized) []string { return r.fields(cellNames(r.Removed)) },
		grid:    func(r *minimized) *sudoku.Grid { return &r.Puzzle },
	})
}

// ruleOutEasier refuses a puzzle that is harder than -level. Up to Expert, what
// solves a puzzle also solves it with more clues, so no removal lowers its level.
// That a higher level cannot be reached is not proved, and is left to the search.
func (c *invocation) ruleOutEasier(ctx context.Context, puzzle sudoku.Grid) error {
	if c.level == 0 {
		return nil
	}
	level, err := levelOf(ctx, puzzle)
	if err != nil || level <= c.level {
		return err
	}
	return fmt.Errorf("%w: the puzzle is %v, and dropping clues cannot make it %v", sudoku.ErrImpossible, level, c.level)
}
