package main

import (
	"context"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

type verdict string

const (
	unsolvable verdict = "unsolvable"
	multiple   verdict = "multiple"
	redundant  verdict = "redundant"
	minimal    verdict = "minimal"
)

type checked struct {
	Puzzle  puzzle   `json:"puzzle"`
	Verdict verdict  `json:"verdict"`
	Cells   cellList `json:"cells"`
}

func runCheck(ctx context.Context, c *invocation) error {
	return job[checked]{
		batch: mediumBatch,
		work:  check,
		remark: func(r *checked) (string, bool) {
			if fault := r.fault(); fault != nil {
				return fault.Error(), true
			}
			return "", false
		},
	}.print(ctx, c, layout[checked]{
		columns:   []string{"puzzle", "verdict", "cells"},
		fields:    (*checked).fields,
		line:      func(r *checked) string { return strings.TrimSpace(strings.Join(r.fields(), " ")) },
		grid:      func(r *checked) *puzzle { return &r.Puzzle },
		marked:    func(r *checked) cellList { return r.Cells },
		caption:   (*checked).caption,
		preferBox: boxOnScreen,
	})
}

func check(ctx context.Context, in *input, r *checked) error {
	d, err := generate.Diagnose(ctx, in.grid)
	switch {
	case d.Solutions == 0:
		*r = checked{in.puzzle, unsolvable, listCells(d.Culprits)}
	case d.Solutions > 1:
		*r = checked{in.puzzle, multiple, listCells(d.Open)}
	case !d.Redundant.Empty():
		*r = checked{in.puzzle, redundant, listCells(d.Redundant)}
	default:
		*r = checked{in.puzzle, minimal, nil}
	}
	return err
}

// fault is the error that solving would give.
func (r *checked) fault() error {
	switch r.Verdict {
	case unsolvable:
		return r.Puzzle.notUnique(0)
	case multiple:
		return sudoku.ErrMultiple
	}
	return nil
}

func (r *checked) fields() []string {
	return []string{r.Puzzle.String(), string(r.Verdict), r.Cells.String()}
}

func (r *checked) caption() []string {
	finding := ""
	switch n := len(r.Cells); r.Verdict {
	case unsolvable:
		finding = "No solution. These " + counted(n, "clue") + " cannot all stay:"
		if n == 0 {
			finding = "No solution, whatever the clues."
		}
	case multiple:
		finding = "More than one solution. These " + counted(n, "cell") + " are still open:"
	case redundant:
		finding = "One solution, but not minimal. Any one of these clues could go:"
	case minimal:
		finding = "One solution, and minimal: every clue is needed."
	}
	return append([]string{finding}, wrap(r.Cells.String(), captionWidth)...)
}
