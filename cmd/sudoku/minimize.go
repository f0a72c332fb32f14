package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

type minimized struct {
	design
	Removed cellList `json:"removed"`
}

func newMinimized(p puzzle, from *puzzle) minimized { return minimized{newDesign(p), p.diff(from)} }

func runMinimize(ctx context.Context, c *invocation) error {
	opts, err := c.designOptions(c.constrained())
	if err != nil {
		return err
	}
	kept, err := c.readKeepFlag(ctx, asShapes)
	if err != nil {
		return err
	}
	maker, keptGivens := c.newDesigner(opts), kept.whole().Givens
	return job[minimized]{
		batch:    quickBatch,
		searches: c.constrained(),
		work: func(ctx context.Context, in *input, r *minimized) error {
			if c.keepFile != "" && in.side() != kept.side() {
				return fmt.Errorf("the puzzle has a side of %d, and -keep one of %d", in.side(), kept.side())
			}
			if err := c.ruleOutEasier(ctx, &in.puzzle); err != nil {
				return err
			}
			made, err := maker.minimize(ctx, &in.puzzle, keptGivens)
			*r = newMinimized(made, &in.puzzle)
			return err
		},
	}.print(ctx, c, layout[minimized]{
		columns: []string{"puzzle", "clues", "removed"},
		fields:  func(r *minimized) []string { return r.fields(r.Removed.String()) },
		grid:    func(r *minimized) *puzzle { return &r.Puzzle },
	})
}

// ruleOutEasier refuses a puzzle that is harder than the flags allow. Up to Expert,
// what solves a puzzle also solves it with more clues, so no removal lowers its score.
// Nothing proves that of chains, or that a higher score is out of reach.
func (c *invocation) ruleOutEasier(ctx context.Context, p *puzzle) error {
	ceiling := c.difficulty.allowed().hi
	if ceiling >= scoresOf[logic.Master].lo || p.variant != nil { // package variant sees to it
		return nil
	}
	if within, err := logic.Between(0, ceiling)(ctx, p.grid); within || err != nil {
		return err
	}
	level, err := levelOf(ctx, p)
	return cmp.Or(err, fmt.Errorf("%w: the puzzle is %v, with a score above %.1f, and dropping clues never makes one easier",
		sudoku.ErrImpossible, level, ceiling))
}
