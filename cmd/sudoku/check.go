package main

import (
	"context"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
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

	RuleIndices []int `json:"ruleindices,omitzero"` // nil for a classic puzzle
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
	d, err := diagnose(ctx, &in.puzzle)
	switch {
	case d.Solutions == 0:
		*r = checked{in.puzzle, unsolvable, d.Culprits, d.CulpritRules}
	case d.Solutions > 1:
		*r = checked{in.puzzle, multiple, d.Open, d.RedundantRules}
	case len(d.Redundant) > 0:
		*r = checked{in.puzzle, redundant, d.Redundant, d.RedundantRules}
	default:
		*r = checked{in.puzzle, minimal, nil, d.RedundantRules}
	}
	return err
}

func diagnose(ctx context.Context, p *puzzle) (variant.Diagnosis, error) {
	if p.variant != nil {
		return variant.Diagnose(ctx, *p.variant)
	}
	d, err := generate.Diagnose(ctx, p.grid)
	return variant.Diagnosis{
		Solutions: d.Solutions, Culprits: listCells(d.Culprits), Redundant: listCells(d.Redundant), Open: listCells(d.Open),
	}, err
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
	finding, ofRules := "", "Any one of these rules could go: "
	switch n := len(r.Cells); r.Verdict {
	case unsolvable:
		finding = "No solution. These " + counted(n, "clue") + " cannot all stay:"
		switch n {
		case 0:
			finding = "No solution, whatever the clues."
		case 1:
			finding = "No solution. This clue cannot stay:"
		}
		ofRules = "The rules in the clash: "
	case multiple:
		finding = "More than one solution. These " + counted(n, "cell") + " are still open:"
	case redundant:
		finding = "One solution, but not minimal. Any one of these clues could go:"
	case minimal:
		finding = "One solution, and minimal: every clue is needed."
	}
	return slices.Concat([]string{finding}, wrap(r.Cells.String(), captionWidth), wrap(r.ruleNames(ofRules), captionWidth))
}

// ruleNames gives "" if there are none.
func (r *checked) ruleNames(heading string) string {
	if len(r.RuleIndices) == 0 {
		return ""
	}
	var names []string
	for _, i := range r.RuleIndices {
		names = append(names, r.Puzzle.variant.Rules[i].Name())
	}
	return heading + strings.Join(names, ", ")
}
