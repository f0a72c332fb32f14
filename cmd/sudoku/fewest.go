package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

type fewestAdded struct {
	completed
	LowerBound int `json:"lowerbound"`
}

// addFewest is -fewest for complete and pattern.
func addFewest(ctx context.Context, c *invocation, as reading, search func(context.Context, sudoku.Grid) (generate.Completion, error)) error {
	return job[fewestAdded]{
		reading:  as,
		searches: true,
		work: func(ctx context.Context, in *input, r *fewestAdded) error {
			best, err := search(ctx, in.grid)
			*r = fewestAdded{completed{newDesign(in.withGrid(best.Puzzle)), listCells(best.Added)}, best.LowerBound}
			return keepBest(&best.Puzzle, err)
		},
		remark: func(r *fewestAdded) (string, bool) {
			added := "added " + counted(len(r.Added), "clue")
			if len(r.Added) == r.LowerBound {
				return added + ", proved to be the fewest", false
			}
			return fmt.Sprintf("%s; the proved lower bound is %d", added, r.LowerBound), false
		},
	}.print(ctx, c, layout[fewestAdded]{
		columns: []string{"puzzle", "clues", "added", "lowerbound"},
		fields:  func(r *fewestAdded) []string { return r.fields(r.Added.String(), strconv.Itoa(r.LowerBound)) },
		grid:    func(r *fewestAdded) *puzzle { return &r.Puzzle },
		added:   func(r *fewestAdded) cellList { return r.Added },
	})
}
