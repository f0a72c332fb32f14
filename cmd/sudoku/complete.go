package main

import (
	"context"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var completeVerb = &verb{
	name:    "complete",
	summary: "add clues to each draft until it has one solution",
	about: `The draft's clues stay, and no added clue could be removed. With -fewest it searches for the smallest
		such addition, and says how many clues are proved to be needed. A terminal shows the added digits in brackets.
		The seed is 0 by default.`,
	examples: []string{
		"sudoku complete drafts.txt",
		"sudoku complete -fewest -timeout 1s drafts.txt",
		"sudoku complete -n 3 drafts.txt",
		"sudoku complete -format link killer.json",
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
	f.Int(&t.n, "n", 1, "list `N` different completions of each draft (default 1)")
	defineFewest(f, &t.fewest, "search for as few clues as possible, or until -max-clues is met")
	t.designFlags.define(f, levelOrCeiling)
}

func (t *completeTask) run(ctx context.Context, env *run.Env) error {
	if t.n > 1 && t.fewest {
		return flags.Usagef("-n must be 1 with -fewest")
	}
	if t.n > 1 {
		return t.listCompletions(ctx, env)
	}
	long := t.constrained() || t.fewest
	designer, err := t.designer(env, long)
	if err != nil {
		return err
	}
	if t.fewest {
		return addFewest(ctx, env, run.Puzzles, designer.Classic.Fewest)
	}
	return run.Job[completed]{
		Batch:    run.QuickBatch,
		Searches: long,
		Work: func(ctx context.Context, in *run.Input, r *completed) error {
			made, err := designer.Complete(ctx, &in.Puzzle)
			if err != nil {
				return suggestFewest(designer, &in.Puzzle, err)
			}
			*r = newCompleted(made, &in.Puzzle)
			return nil
		},
	}.Print(ctx, env, completedLayout)
}

func (t *completeTask) listCompletions(ctx context.Context, env *run.Env) error {
	env.Flags.Lookup("n").Is(flags.ClassicOnly)
	// The library's own effort ends a list whose draft has no more completions.
	t.runAlone(env, describeClues)
	designer, err := t.validDesigner(env)
	if err != nil {
		return err
	}
	found := 0 // for the input in hand
	return run.Job[completed]{
		Searches: true,
		Records: func(ctx context.Context, in *run.Input, r *completed, emit func() error) error {
			found, *r = 0, completed{}
			for made, err := range designer.Classic.Completions(ctx, in.Grid()) {
				if err != nil {
					return run.KeepBest(r.Puzzle.Grid(), err)
				}
				*r = newCompleted(in.WithGrid(made).Proved(), &in.Puzzle)
				found++
				if err := emit(); err != nil || found == t.n {
					return err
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
	}.Print(ctx, env, completedLayout)
}
