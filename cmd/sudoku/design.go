package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

// This file has the verbs that turn a designer's grid into a puzzle.

// designOptions returns the options of package generate, once they are known to be
// good. A long search gets the workers and the progress line to itself.
func (c *invocation) designOptions(long bool) (sudoku.Options, error) {
	opts := c.options()
	err := c.refuseOptions(func(ctx context.Context) error {
		_, err := generate.New(opts).Puzzle(ctx, 0)
		return err
	})
	if long {
		opts.Workers, opts.Progress = c.workers, c.console.follow(describeClues)
	}
	return opts, err
}

// A design is the part of a record that all new puzzles share.
type design struct {
	Puzzle sudoku.Grid `json:"puzzle"`
	Clues  int         `json:"clues"`
}

func newDesign(puzzle sudoku.Grid) design { return design{puzzle, puzzle.Clues().Len()} }

func (d *design) fields(more ...string) []string {
	return append([]string{d.Puzzle.String(), strconv.Itoa(d.Clues)}, more...)
}

func designLayout() layout[design] {
	return layout[design]{
		columns: []string{"puzzle", "clues"},
		fields:  func(r *design) []string { return r.fields() },
		grid:    func(r *design) *sudoku.Grid { return &r.Puzzle },
	}
}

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
	})
}

// suggestFewest adds advice to a miss that -max-clues is likely to have caused.
func (c *invocation) suggestFewest(err error) error {
	const usualClues = 24 // at and above it, -level is the likelier cause
	bound := c.search.MaxClues
	if err == nil || c.fewest || bound == 0 || c.level != 0 && bound >= usualClues {
		return err
	}
	if errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, context.DeadlineExceeded) {
		return annotated{err, "; -fewest searches for sparse puzzles"}
	}
	return err
}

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

func runPattern(ctx context.Context, c *invocation) error {
	opts, err := c.designOptions(true)
	if err != nil {
		return err
	}
	generator := generate.New(opts)
	return job[design]{
		searches: true,
		work: func(ctx context.Context, in *input, r *design) error {
			if in.grid == (sudoku.Grid{}) {
				return errors.New("the pattern is empty; mark its cells with any digit")
			}
			puzzle, err := generator.Pattern(ctx, in.grid.Clues(), sudoku.Grid{})
			*r = newDesign(puzzle)
			return keepBest(&puzzle, err)
		},
	}.print(ctx, c, designLayout())
}
