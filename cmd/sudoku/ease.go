package main

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var easeVerb = &verb{
	name:     "ease",
	summary:  "add clues to each puzzle until it is easy enough",
	about:    `No added clue is needless, so a puzzle that is easy enough stays as it is.`,
	examples: []string{"sudoku generate -level master | sudoku ease -level medium"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records, TimesEach: true},
	newTask:  func() task { return new(easeTask) },
}

type easeTask struct {
	designFlags
}

func (t *easeTask) define(f *flags.Set) {
	t.defineAddedClues(f)
	t.designFlags.define(f, "be at most this hard, as a `LEVEL`: %s")
	t.difficulty.OrEasier = true
}

func (t *easeTask) run(ctx context.Context, env *run.Env) error {
	if t.difficulty.IsAny() && t.search.MinClues == 0 && t.search.Symmetry == sudoku.NoSymmetry {
		return flags.Usagef("ease needs a goal, such as -level medium or -score 0-3")
	}
	t.useAllTheTime(env)
	designer, err := t.designer(env, true)
	if err != nil {
		return err
	}
	return run.Job[completed]{
		Searches: true,
		Work: func(ctx context.Context, in *run.Input, r *completed) error {
			eased, err := designer.Ease(ctx, &in.Puzzle)
			if err != nil {
				return blameFlags(env, designer, &in.Puzzle, err)
			}
			*r = newCompleted(eased, &in.Puzzle)
			return nil
		},
	}.Print(ctx, env, t.completedLayout())
}
