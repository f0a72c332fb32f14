package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
)

var explainVerb = &verb{
	name:    "explain",
	summary: "solve each puzzle step by step, as a person would",
	about: `Each step has its score and its reasoning. r4c5 is the cell in row 4 and column 5. Where no technique
		applies, a digit is taken from the solution, and the score ends in + since it is only a lower bound.`,
	examples: []string{"sudoku explain puzzle.txt"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask:  func() task { return new(explainTask) },
}

type explainTask struct {
	teachingFlags
}

type explained struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
	Steps  []puzzle.Step `json:"steps"`
}

func (t *explainTask) run(ctx context.Context, env *run.Env) error {
	if err := t.loadLanguage(ctx, env); err != nil {
		return err
	}
	return run.Job[explained]{Batch: run.MediumBatch, Work: t.explain}.Print(ctx, env, run.Layout[explained]{
		Purpose: puzzle.Answering,
		Puzzle:  func(r *explained) *puzzle.Puzzle { return &r.Puzzle },
		Columns: []string{"puzzle", "steps", "text"},
		Fields: func(r *explained) []string {
			return []string{r.Puzzle.String(), strconv.Itoa(len(r.Steps)), r.line()}
		},
		Line:    (*explained).line,
		Caption: (*explained).caption,
		Box:     puzzle.BoxOverLine,
	})
}

func (t *explainTask) explain(ctx context.Context, in *run.Input, r *explained) error {
	*r = explained{in.Proved(), []puzzle.Step{}} // a puzzle has steps only if it has one solution
	for s, err := range t.teacher.Steps(ctx, &puzzle.Position{Puzzle: in.Puzzle}) {
		if err != nil {
			return err
		}
		r.Steps = append(r.Steps, s)
	}
	return nil
}

func (r *explained) line() string {
	if len(r.Steps) == 0 {
		return logic.ErrSolved.Error()
	}
	return joinTexts(r.Steps)
}

func (r *explained) caption() (lines []string) {
	if len(r.Steps) == 0 {
		return []string{r.line()}
	}
	for i, s := range r.Steps {
		gist := s.Gist()
		label := fmt.Sprintf("%2d. [%.1f%s] ", i+1, gist.Score, prose.PlusIf(gist.IsBound()))
		lines = append(lines, prose.Hang(label, gist.Words, prose.CaptionWidth)...)
	}
	return lines
}
