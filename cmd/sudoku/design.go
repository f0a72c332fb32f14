package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/generate"
)

// This file has the records that the verbs which make puzzles share.

// A design is a new puzzle.
type design struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
	Clues  int           `json:"clues"`
}

func newDesign(p puzzle.Puzzle) design { return design{p, p.Clues()} }

func (d *design) puzzle() *puzzle.Puzzle { return &d.Puzzle }

func (d *design) fields(more ...string) []string {
	return append([]string{d.Puzzle.String(), strconv.Itoa(d.Clues)}, more...)
}

var designLayout = run.Layout[design]{
	Puzzle:  (*design).puzzle,
	Columns: []string{"puzzle", "clues"},
	Fields:  func(r *design) []string { return r.fields() },
}

// completed is a puzzle that was made by adding clues.
type completed struct {
	design
	Added puzzle.Cells `json:"added"`
}

func newCompleted(p puzzle.Puzzle, draft *puzzle.Puzzle) completed {
	return completed{newDesign(p), p.Diff(draft)}
}

var completedLayout = run.Layout[completed]{
	Puzzle:  (*completed).puzzle,
	Columns: []string{"puzzle", "clues", "added"},
	Fields:  func(r *completed) []string { return r.fields(r.Added.String()) },
	Added:   func(r *completed) puzzle.Cells { return r.Added },
	Box:     puzzle.BoxOnScreen,
}

// fewestAdded is a puzzle that was made by adding as few clues as a search could.
type fewestAdded struct {
	completed
	LowerBound int `json:"lowerbound"`
}

// addFewest is -fewest for complete and pattern.
func addFewest(
	ctx context.Context, env *run.Env, content run.Content, search func(context.Context, sudoku.Grid) (generate.Completion, error),
) error {
	return run.Job[fewestAdded]{
		Source:   env.Files.Source(content),
		Searches: true,
		Work: func(ctx context.Context, in *run.Input, r *fewestAdded) error {
			best, err := search(ctx, in.Grid())
			made := newDesign(in.WithGrid(best.Puzzle).Proved())
			*r = fewestAdded{completed{made, puzzle.CellsOf(best.Added)}, best.LowerBound}
			return run.KeepBest(best.Puzzle, err)
		},
		Remark: func(r *fewestAdded) (string, bool) {
			added := "added " + prose.Counted(len(r.Added), "clue")
			if len(r.Added) == r.LowerBound {
				return added + ", proved to be the fewest", false
			}
			return fmt.Sprintf("%s; the proved lower bound is %d", added, r.LowerBound), false
		},
	}.Print(ctx, env, run.Layout[fewestAdded]{
		Puzzle:  (*fewestAdded).puzzle,
		Columns: []string{"puzzle", "clues", "added", "lowerbound"},
		Fields:  func(r *fewestAdded) []string { return r.fields(r.Added.String(), strconv.Itoa(r.LowerBound)) },
		Added:   func(r *fewestAdded) puzzle.Cells { return r.Added },
		Box:     puzzle.BoxOnScreen,
	})
}
