package main

import (
	"context"
	"errors"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
)

// This file has what the verbs that make puzzles share.

// A designer makes puzzles of either kind under the design flags.
type designer struct {
	classic  generate.Generator
	variants variant.Generator
}

func (c *invocation) newDesigner(opts sudoku.Options) designer {
	return designer{generate.New(opts), variant.New(variant.Options{ // admit refuses the other flags
		Seed: opts.Seed, Symmetry: opts.Symmetry, MinClues: opts.MinClues, MaxClues: opts.MaxClues, Level: c.difficulty.level,
		Effort: opts.Effort, Workers: opts.Workers, Progress: opts.Progress,
	})}
}

// designOptions returns the flags' options, once they are known to be good. A long
// search gets the workers and the progress line to itself.
func (c *invocation) designOptions(long bool) (sudoku.Options, error) {
	if err := c.difficulty.validate(); err != nil {
		return sudoku.Options{}, err
	}
	opts := c.options()
	if long {
		opts.Workers, opts.Progress = c.workers, c.console.follow("step", describeClues)
	}
	d := c.newDesigner(opts)
	forClassic, forVariants := d.classic.Validate(), d.variants.Validate()
	switch {
	case c.expectsVariants():
		return opts, c.asUsage(forVariants)
	case forClassic != nil && forVariants == nil && c.verb.takes("side") && !c.verb.noFiles:
		return opts, c.asUsage(annotated{forClassic, "; if the input is a variant, give its -side"})
	}
	return opts, c.asUsage(forClassic)
}

func (d designer) complete(ctx context.Context, draft *puzzle) (puzzle, error) {
	if draft.variant != nil {
		made, err := d.variants.Complete(ctx, *draft.variant)
		return draft.withGivens(made.Givens), err
	}
	made, err := d.classic.Complete(ctx, draft.grid)
	return draft.withGrid(made), err
}

func (d designer) ease(ctx context.Context, p *puzzle) (puzzle, error) {
	if p.variant == nil {
		made, err := d.classic.Ease(ctx, p.grid)
		return p.withGrid(made), err
	}
	if _, err := variant.Solve(ctx, *p.variant); err != nil {
		return *p, err
	}
	return d.complete(ctx, p) // for which the level is a ceiling
}

// minimize keeps the clues in the cells that kept fills.
func (d designer) minimize(ctx context.Context, p *puzzle, kept variant.Grid) (puzzle, error) {
	if p.variant != nil {
		made, err := d.variants.Minimize(ctx, *p.variant, kept.Diff(variant.Grid{}))
		return p.withGivens(made.Givens), err
	}
	keep, _ := kept.Classic()
	made, err := d.classic.Minimize(ctx, p.grid, keep.Clues())
	return p.withGrid(made), err
}

// A design is the part of a record that all new puzzles share.
type design struct {
	Puzzle puzzle `json:"puzzle"`
	Clues  int    `json:"clues"`
}

func newDesign(p puzzle) design { return design{p, p.clues()} }

func (d *design) fields(more ...string) []string {
	return append([]string{d.Puzzle.String(), strconv.Itoa(d.Clues)}, more...)
}

func designLayout() layout[design] {
	return layout[design]{
		columns: []string{"puzzle", "clues"},
		fields:  func(r *design) []string { return r.fields() },
		grid:    func(r *design) *puzzle { return &r.Puzzle },
	}
}

// suggestFewest adds advice to a miss that -max-clues is likely to have caused.
func (c *invocation) suggestFewest(p *puzzle, err error) error {
	const usualClues = 24 // at and above it, the difficulty is the likelier cause
	bound := c.search.MaxClues
	if err == nil || p.variant != nil || c.fewest || bound == 0 || !c.difficulty.isAny() && bound >= usualClues {
		return err
	}
	if errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, context.DeadlineExceeded) {
		return annotated{err, "; -fewest searches for sparse puzzles"}
	}
	return err
}
