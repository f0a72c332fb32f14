package main

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var completeVerb = &verb{
	name:    "complete",
	summary: "add clues to each draft until it has one solution",
	about: `The draft stays, and no added clue could be removed. The clues are digits, or first those of -with, where
		"sums" are those of the draft's cages that have none. A terminal shows the grid and lists what was added; a file
		or a pipe gets the whole puzzle.`,
	examples: []string{
		"sudoku complete drafts.txt",
		"sudoku complete -fewest -timeout 1s drafts.txt",
		"sudoku complete -n 3 drafts.txt",
		"sudoku complete -with kropki,sums -no-givens -format link killer.json",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.Records, TimesEach: true},
	newTask: func() task { return &completeTask{n: 1} },
}

type completeTask struct {
	n      int
	fewest bool
	designFlags
}

func (t *completeTask) define(f *flags.Set) {
	t.defineAddedClues(f)
	f.Int(&t.n, "n", 1, "list `N` different completions of each draft (default 1)")
	f.Bool(&t.fewest, "fewest", "search for as few clues as possible; on a classic draft, stop at -max-clues and prove a lower bound")
	t.designFlags.define(f, levelOrCeiling)
}

func (t *completeTask) run(ctx context.Context, env *run.Env) error {
	if t.n > 1 && t.fewest {
		return flags.Usagef("-n must be 1 with -fewest")
	}
	if t.n == 1 { // otherwise the library's own effort ends a list whose draft has no more completions
		t.useAllTheTime(env)
	}
	job := run.Job[completed]{Batch: run.QuickBatch, Searches: t.constrained() || t.fewest || t.n > 1}
	designer, err := t.designer(env, job.Searches)
	switch {
	case err != nil:
		return err
	case t.fewest:
		job.Work = func(ctx context.Context, in *run.Input, r *completed) error {
			best, lowerBound, err := designer.Fewest(ctx, &in.Puzzle)
			if best != nil {
				*r = newCompleted(*best, &in.Puzzle)
				r.LowerBound = lowerBound
			}
			return blameFlags(env, designer, &in.Puzzle, run.KeepBest(best != nil, err))
		}
		return t.printFewest(ctx, env, job)
	case t.n > 1:
		job = t.listCompletions(env, designer)
	default:
		job.Work = func(ctx context.Context, in *run.Input, r *completed) error {
			made, err := designer.Complete(ctx, &in.Puzzle)
			if errors.Is(err, sudoku.ErrImpossible) && t.clues.NoGivens && t.clues.Kinds == nil {
				err = run.Annotate(err, " (see -with)")
			}
			if err != nil {
				return blameFlags(env, designer, &in.Puzzle, t.suggestLevel(suggestFewest(designer, &in.Puzzle, err)))
			}
			*r = newCompleted(made, &in.Puzzle)
			return nil
		}
	}
	return job.Print(ctx, env, t.completedLayout())
}

func (t *completeTask) listCompletions(env *run.Env, designer *puzzle.Designer) run.Job[completed] {
	found := 0 // for the input in hand
	return run.Job[completed]{
		Searches: true,
		Records: func(ctx context.Context, in *run.Input, r *completed, emit func() error) error {
			found = 0
			for made, err := range designer.Completions(ctx, &in.Puzzle) {
				if err == nil {
					*r = newCompleted(made, &in.Puzzle)
					err = emit()
				}
				if err != nil {
					return blameFlags(env, designer, &in.Puzzle, run.KeepBest(found > 0, err))
				}
				found++
				if found == t.n {
					break
				}
			}
			return nil
		},
		Remark: func(*completed) (string, bool) {
			if found < t.n {
				return "found only " + prose.Counted(found, "completion"), false
			}
			return "", false
		},
	}
}
