package main

import (
	"context"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var checkVerb = &verb{
	name:    "check",
	summary: "say what is wrong with each draft, or that it is minimal",
	about: `The verdict is "unsolvable", with clues that cannot all stay; "multiple", with the cells still open;
		"redundant", with the clues that could each go; or "minimal". The first two give exit status 1.
		A line is PUZZLE VERDICT CELL..., and a box has those cells in brackets. For a variant, box and json also
		name the rules that clash, or that could each go.`,
	examples: []string{"sudoku check -format box drafts.txt"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask:  func() task { return plainTask(runCheck) },
}

type verdict string

const (
	unsolvable verdict = "unsolvable"
	multiple   verdict = "multiple"
	redundant  verdict = "redundant"
	minimal    verdict = "minimal"
)

type checked struct {
	Puzzle  puzzle.Puzzle `json:"puzzle"`
	Verdict verdict       `json:"verdict"`
	Cells   puzzle.Cells  `json:"cells"`

	RuleIndices []int `json:"ruleindices,omitzero"` // nil for a classic puzzle
}

func runCheck(ctx context.Context, env *run.Env) error {
	return run.Job[checked]{
		Batch:  run.MediumBatch,
		Work:   check,
		Remark: (*checked).fault,
	}.Print(ctx, env, run.Layout[checked]{
		Purpose: puzzle.Reporting,
		Puzzle:  func(r *checked) *puzzle.Puzzle { return &r.Puzzle },
		Columns: []string{"puzzle", "verdict", "cells"},
		Fields:  (*checked).fields,
		Line:    func(r *checked) string { return strings.TrimSpace(strings.Join(r.fields(), " ")) },
		Marked:  func(r *checked) puzzle.Cells { return r.Cells },
		Caption: (*checked).caption,
		Box:     puzzle.BoxOnScreen,
	})
}

func check(ctx context.Context, in *run.Input, r *checked) error {
	d, err := in.Diagnose(ctx)
	switch {
	case d.Solutions == 0:
		*r = checked{in.Puzzle, unsolvable, d.Culprits, d.CulpritRules}
	case d.Solutions > 1:
		*r = checked{in.Puzzle, multiple, d.Open, d.RedundantRules}
	case len(d.Redundant) > 0:
		*r = checked{in.Proved(), redundant, d.Redundant, d.RedundantRules}
	default:
		*r = checked{in.Proved(), minimal, nil, d.RedundantRules}
	}
	return err
}

// fault words the error that solving would give.
func (r *checked) fault() (message string, failed bool) {
	switch r.Verdict {
	case unsolvable:
		return r.Puzzle.NotUnique(0).Error(), true
	case multiple:
		return sudoku.ErrMultiple.Error(), true
	}
	return "", false
}

func (r *checked) fields() []string {
	return []string{r.Puzzle.String(), string(r.Verdict), r.Cells.String()}
}

func (r *checked) caption() []string {
	return slices.Concat(
		[]string{r.finding()},
		prose.Wrap(r.Cells.String(), prose.CaptionWidth),
		prose.Wrap(r.ruleNames(), prose.CaptionWidth),
	)
}

func (r *checked) finding() string {
	switch n := len(r.Cells); {
	case r.Verdict == minimal && len(r.RuleIndices) > 0:
		return "One solution, and no given is needless."
	case r.Verdict == minimal:
		return "One solution, and minimal: every clue is needed."
	case r.Verdict == redundant:
		return "One solution, but not minimal. Any one of these clues could go:"
	case r.Verdict == multiple:
		return "More than one solution. These " + prose.Counted(n, "cell") + " are still open:"
	case n == 0:
		return "No solution, whatever the clues."
	case n == 1:
		return "No solution. This clue cannot stay:"
	default:
		return "No solution. These " + prose.Counted(n, "clue") + " cannot all stay:"
	}
}

// ruleNames gives "" if there are none.
func (r *checked) ruleNames() string {
	names := r.Puzzle.RuleNames(r.RuleIndices)
	switch {
	case names == nil:
		return ""
	case r.Verdict == unsolvable:
		return "The rules in the clash: " + strings.Join(names, ", ")
	}
	return "Any one of these rules could go: " + strings.Join(names, ", ")
}
