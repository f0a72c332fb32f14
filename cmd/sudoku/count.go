package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
)

type solutionCount struct {
	Puzzle    sudoku.Grid `json:"puzzle"`
	Solutions int         `json:"solutions"`
	Capped    bool        `json:"capped"` // the count reached the limit
}

func runCount(ctx context.Context, c *invocation) error {
	const solutionsInBatch = 32 * defaultLimit // at worst a few seconds
	return job[solutionCount]{
		batch: min(quickBatch, max(1, solutionsInBatch/c.limit)),
		work: func(ctx context.Context, in *input, r *solutionCount) error {
			n, err := c.count(ctx, in.grid)
			if isStop(err) {
				return annotated{err, " after counting " + counted(n, "solution")}
			}
			*r = solutionCount{in.grid, n, n == c.limit}
			return err
		},
		remark: func(r *solutionCount) (string, bool) { return c.remarkOnLimit(r.Solutions, "counting"), false },
	}.print(ctx, c, layout[solutionCount]{
		columns: []string{"puzzle", "solutions", "capped"},
		fields: func(r *solutionCount) []string {
			return []string{r.Puzzle.String(), strconv.Itoa(r.Solutions), strconv.FormatBool(r.Capped)}
		},
		line: func(r *solutionCount) string { return strconv.Itoa(r.Solutions) },
	})
}

func (c *invocation) count(ctx context.Context, g sudoku.Grid) (int, error) {
	if c.search.Solver == nil {
		return sudoku.Count(ctx, g, c.limit)
	}
	n, _, err := listSolutions(ctx, c.search.Solver, g, c.limit)
	return n, err
}

// remarkOnLimit points out a limit that the user did not set, once it is reached.
func (s *settings) remarkOnLimit(solutions int, doing string) string {
	if solutions < s.limit || s.given["limit"] {
		return ""
	}
	return fmt.Sprintf("stopped %s at %d; raise -limit to go on", doing, s.limit)
}
