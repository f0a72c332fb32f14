package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

type solutionCount struct {
	Puzzle    puzzle `json:"puzzle"`
	Solutions int    `json:"solutions"`
	Capped    bool   `json:"capped"` // the count reached the limit
}

func runCount(ctx context.Context, c *invocation) error {
	const solutionsInBatch = 32 * defaultLimit // at worst a few seconds
	return job[solutionCount]{
		batch: min(quickBatch, max(1, solutionsInBatch/c.limit)),
		work: func(ctx context.Context, in *input, r *solutionCount) error {
			n, err := c.count(ctx, &in.puzzle)
			if isStop(err) {
				return annotated{err, " after counting " + counted(n, "solution")}
			}
			*r = solutionCount{in.puzzle, n, n == c.limit}
			return err
		},
		remark: func(r *solutionCount) (string, bool) { return c.remarkOnLimit(r.Solutions, "counting"), false },
	}.print(ctx, c, layout[solutionCount]{
		columns: []string{"puzzle", "solutions", "capped"},
		fields: func(r *solutionCount) []string {
			return []string{r.Puzzle.String(), strconv.Itoa(r.Solutions), strconv.FormatBool(r.Capped)}
		},
		subject: func(r *solutionCount) *puzzle { return &r.Puzzle },
		line:    func(r *solutionCount) string { return strconv.Itoa(r.Solutions) },
	})
}

func (c *invocation) count(ctx context.Context, p *puzzle) (int, error) {
	switch {
	case p.variant != nil:
		return variant.Count(ctx, *p.variant, c.limit)
	case c.search.Solver == nil:
		return sudoku.Count(ctx, p.grid, c.limit)
	}
	n, _, err := c.listSolutions(ctx, p, c.limit)
	return n, err
}

// remarkOnLimit points out a limit that the user did not set, once it is reached.
func (s *settings) remarkOnLimit(solutions int, doing string) string {
	if solutions < s.limit || s.given["limit"] {
		return ""
	}
	return fmt.Sprintf("stopped %s at %d; raise -limit to go on", doing, s.limit)
}
