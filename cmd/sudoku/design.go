package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/variant"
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
	Added      puzzle.Cells   `json:"added"`
	AddedRules []variant.Rule `json:"addedrules,omitempty"`
	LowerBound *int           `json:"lowerbound,omitempty"` // on the number added, if a search proved one
}

func newCompleted(p puzzle.Puzzle, draft *puzzle.Puzzle) completed {
	return completed{design: newDesign(p), Added: p.Diff(draft), AddedRules: p.RulesBeyond(draft)}
}

func (d *designFlags) completedLayout() run.Layout[completed] {
	return run.Layout[completed]{
		Puzzle:  (*completed).puzzle,
		Columns: []string{"puzzle", "clues", "added"},
		Fields:  func(r *completed) []string { return r.fields(r.Added.String()) },
		Box:     puzzle.BoxOnScreen,
		Change: func(r *completed) puzzle.Change {
			return puzzle.Change{Verb: "Added", From: &r.Puzzle, Cells: r.Added, Rules: r.AddedRules}
		},
		AddsRules: d.clues.Kinds != nil,
	}
}

// printFewest runs the job of -fewest, in complete and pattern.
func (d *designFlags) printFewest(ctx context.Context, env *run.Env, job run.Job[completed]) error {
	job.Remark = func(r *completed) (string, bool) {
		n := len(r.Added) + len(r.AddedRules)
		switch added := "added " + prose.Counted(n, "clue"); {
		case n == 0 || r.LowerBound != nil && *r.LowerBound == n:
			return added + ", proved to be the fewest", false
		case r.LowerBound == nil:
			return added + "; a longer search may need fewer", false
		default:
			return fmt.Sprintf("%s; the proved lower bound is %d", added, *r.LowerBound), false
		}
	}
	layout := d.completedLayout()
	layout.Columns = append(layout.Columns, "lowerbound")
	layout.Fields = func(r *completed) []string {
		if r.LowerBound == nil {
			return r.fields(r.Added.String(), "")
		}
		return r.fields(r.Added.String(), strconv.Itoa(*r.LowerBound))
	}
	return job.Print(ctx, env, layout)
}
