package main

import (
	"context"

	"github.com/sudoku/sudoku/generate"
)

// completed is a puzzle that was made by adding clues.
type completed struct {
	design
	Added cellList `json:"added"`
}

func newCompleted(p puzzle, draft *puzzle) completed { return completed{newDesign(p), p.diff(draft)} }

func completedLayout() layout[completed] {
	return layout[completed]{
		columns: []string{"puzzle", "clues", "added"},
		fields:  func(r *completed) []string { return r.fields(r.Added.String()) },
		grid:    func(r *completed) *puzzle { return &r.Puzzle },
		added:   func(r *completed) cellList { return r.Added },
	}
}

func runComplete(ctx context.Context, c *invocation) error {
	if c.n == 0 || c.n > 1 && c.fewest {
		return usagef("-n must be 1 or more, and 1 with -fewest")
	}
	searches := c.constrained() || c.fewest || c.n > 1
	opts, err := c.designOptions(searches)
	if err != nil {
		return err
	}
	maker := c.newDesigner(opts)
	if c.fewest {
		return addFewest(ctx, c, asPuzzles, maker.classic.Fewest)
	} else if c.n > 1 {
		return listCompletions(ctx, c, maker.classic)
	}
	return job[completed]{
		batch:    quickBatch,
		searches: searches,
		work: func(ctx context.Context, in *input, r *completed) error {
			made, err := maker.complete(ctx, &in.puzzle)
			*r = newCompleted(made, &in.puzzle)
			return c.suggestFewest(&in.puzzle, err)
		},
	}.print(ctx, c, completedLayout())
}

func listCompletions(ctx context.Context, c *invocation, generator generate.Generator) error {
	found := 0 // for the input in hand
	return job[completed]{
		searches: true,
		records: func(ctx context.Context, in *input, r *completed, emit func() error) error {
			found, *r = 0, completed{}
			for made, err := range generator.Completions(ctx, in.grid) {
				if err != nil {
					return keepBest(&r.Puzzle.grid, err)
				}
				*r = newCompleted(in.withGrid(made), &in.puzzle)
				found++
				if err := emit(); err != nil || found == c.n {
					return err
				}
			}
			return nil
		},
		remark: func(*completed) (string, bool) {
			if found < c.n {
				return "found only " + counted(found, "completion"), false
			}
			return "", false
		},
	}.print(ctx, c, completedLayout())
}
