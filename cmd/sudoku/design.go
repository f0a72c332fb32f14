package main

import (
	"context"
	"errors"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

// This file has what the verbs that make puzzles share.

// designOptions returns the options of package generate, once they are known to be
// good. A long search gets the workers and the progress line to itself.
func (c *invocation) designOptions(long bool) (sudoku.Options, error) {
	if err := c.difficulty.validate(); err != nil {
		return sudoku.Options{}, err
	}
	opts := c.options()
	if long {
		opts.Workers, opts.Progress = c.workers, c.console.follow("step", describeClues)
	}
	return opts, c.asUsage(generate.New(opts).Validate())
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
func (c *invocation) suggestFewest(err error) error {
	const usualClues = 24 // at and above it, the difficulty is the likelier cause
	bound := c.search.MaxClues
	if err == nil || c.fewest || bound == 0 || !c.difficulty.isAny() && bound >= usualClues {
		return err
	}
	if errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, context.DeadlineExceeded) {
		return annotated{err, "; -fewest searches for sparse puzzles"}
	}
	return err
}
