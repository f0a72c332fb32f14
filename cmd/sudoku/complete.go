package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

type completed struct {
	design
	Added sudoku.CellSet `json:"added"`
}

func runComplete(ctx context.Context, c *invocation) error {
	if c.fewest {
		return completeFewest(ctx, c)
	}
	opts, err := c.designOptions(c.constrained())
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	return job[completed]{
		batch:    quickBatch,
		searches: c.constrained(),
		work: func(ctx context.Context, in *input, r *completed) error {
			puzzle, err := generator.Complete(ctx, in.grid)
			*r = completed{newDesign(puzzle), puzzle.Diff(in.grid)}
			return c.suggestFewest(err)
		},
	}.print(ctx, c, layout[completed]{
		columns: []string{"puzzle", "clues", "added"},
		fields:  func(r *completed) []string { return r.fields(cellNames(r.Added)) },
		grid:    func(r *completed) *sudoku.Grid { return &r.Puzzle },
		added:   func(r *completed) sudoku.CellSet { return r.Added },
	})
}

type fewestAdded struct {
	completed
	LowerBound int `json:"lowerbound"`
}

func completeFewest(ctx context.Context, c *invocation) error {
	opts, err := c.designOptions(true)
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	return job[fewestAdded]{
		searches: true,
		work: func(ctx context.Context, in *input, r *fewestAdded) error {
			best, err := generator.Fewest(ctx, in.grid)
			*r = fewestAdded{completed{newDesign(best.Puzzle), best.Added}, best.LowerBound}
			return keepBest(&best.Puzzle, err)
		},
		remark: func(r *fewestAdded) (string, bool) {
			added := "added " + counted(r.Added.Len(), "clue")
			if r.Added.Len() == r.LowerBound {
				return added + ", proved to be the fewest", false
			}
			return fmt.Sprintf("%s; the proved lower bound is %d", added, r.LowerBound), false
		},
	}.print(ctx, c, layout[fewestAdded]{
		columns: []string{"puzzle", "clues", "added", "lowerbound"},
		fields:  func(r *fewestAdded) []string { return r.fields(cellNames(r.Added), strconv.Itoa(r.LowerBound)) },
		grid:    func(r *fewestAdded) *sudoku.Grid { return &r.Puzzle },
		added:   func(r *fewestAdded) sudoku.CellSet { return r.Added },
	})
}
