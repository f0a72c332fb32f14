package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

var explainVerb = &verb{
	name:    "explain",
	summary: "solve each puzzle step by step, as a person would",
	about: `Each step has its score and its reasoning. r4c5 is the cell in row 4 and column 5. Where no technique
		applies, a digit is taken from the solution, and the score ends in + since it is only a lower bound.`,
	examples: []string{"sudoku explain puzzle.txt", "sudoku explain -draft -format box killer.json"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask:  func() task { return new(explainTask) },
}

type explainTask struct {
	draft bool
	teachingFlags
}

func (t *explainTask) define(f *flags.Set) {
	f.Bool(&t.draft, "draft", "allow several solutions: take the steps that hold in all, and show where logic is stuck")
	t.teachingFlags.define(f)
}

type explained struct {
	Puzzle          puzzle.Puzzle `json:"puzzle"`
	Steps           []puzzle.Step `json:"steps"`
	*puzzle.Impasse               // with -draft
}

func (t *explainTask) run(ctx context.Context, env *run.Env) error {
	job := run.Job[explained]{Batch: run.MediumBatch, Work: t.explain}
	switch {
	case t.draft && t.teacher.Tutor:
		return flags.Usagef("-draft and -tutor do not go together")
	case t.draft:
		job.Work = t.deduce
	}
	if err := t.loadLanguage(ctx, env); err != nil {
		return err
	}
	return job.Print(ctx, env, run.Layout[explained]{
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
	*r = explained{Puzzle: in.Proved(), Steps: []puzzle.Step{}} // a puzzle has steps only if it has one solution
	for s, err := range t.teacher.Steps(ctx, &puzzle.Position{Puzzle: in.Puzzle}) {
		switch {
		case errors.Is(err, sudoku.ErrMultiple):
			return run.Annotate(err, "; -draft shows how far logic gets")
		case err != nil:
			return err
		}
		r.Steps = append(r.Steps, s)
	}
	return nil
}

func (t *explainTask) deduce(ctx context.Context, in *run.Input, r *explained) (err error) {
	r.Puzzle = in.Puzzle
	r.Steps, r.Impasse, err = t.teacher.Deduce(ctx, &in.Puzzle)
	if err == nil && !r.isStuck() {
		r.Puzzle = in.Proved()
	}
	return err
}

func (r *explained) isStuck() bool { return r.Impasse != nil && len(r.Open) > 0 }

// ending says where the steps lead, unless that goes without saying.
func (r *explained) ending() []string {
	switch {
	case r.isStuck():
		return []string{
			fmt.Sprintf("Logic is stuck after %s, with %s open.", prose.Counted(len(r.Steps), "step"), prose.Counted(len(r.Open), "cell")),
			fmt.Sprintf("The fewest candidates are in %v.", r.tightest()),
		}
	case len(r.Steps) == 0:
		return []string{logic.ErrSolved.Error()}
	case r.Impasse != nil:
		return []string{"Logic solves it, so it has one solution."}
	}
	return nil
}

// tightest returns the open cells with the fewest candidates, where a small clue goes a long way.
func (r *explained) tightest() puzzle.Cells {
	count := func(c variant.Cell) int { return r.Candidates[c.Row*r.Puzzle.Side()+c.Col].Len() }
	least := count(slices.MinFunc(r.Open, func(a, b variant.Cell) int { return count(a) - count(b) }))
	return slices.DeleteFunc(slices.Clone(r.Open), func(c variant.Cell) bool { return count(c) > least })
}

func (r *explained) line() string { return joinTexts(r.Steps, r.ending()...) }

func (r *explained) caption() (lines []string) {
	for i, s := range r.Steps {
		gist := s.Gist()
		label := fmt.Sprintf("%2d. [%.1f%s] ", i+1, gist.Score, prose.PlusIf(gist.IsBound()))
		lines = append(lines, prose.Hang(label, gist.Words, prose.CaptionWidth)...)
	}
	for _, ending := range r.ending() {
		lines = append(lines, prose.Wrap(ending, prose.CaptionWidth)...)
	}
	if r.isStuck() {
		lines = append(lines, r.Puzzle.Pencilled(r.Candidates, r.Found)...)
	}
	return lines
}
