package main

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/generate"
)

var patternVerb = &verb{
	name:    "pattern",
	summary: "make a puzzle on the filled cells of each grid",
	about: `Only the cells count, so any digit will do to mark one, and so will #, *, X or o among dots.
		Without -fewest, -symmetry and the clue bounds only check the pattern. The seed is 0 by default.`,
	examples: []string{"sudoku pattern -seed 2 puzzles.txt", "sudoku pattern -fewest -keep date.txt heart.txt"},
	spec:     run.Spec{Reads: run.ClassicPuzzles, Writes: run.Records, TimesEach: true},
	newTask:  func() task { return new(patternTask) },
}

type patternTask struct {
	keepFile string
	fewest   bool
	designFlags
}

func (t *patternTask) define(f *flags.Set) {
	f.InputFile(&t.keepFile, "keep", "keep the digits of the grid in `FILE`").Sets("draft")
	defineFewest(f, &t.fewest, "add as few clues outside the shape as possible, if it needs any")
	t.designFlags.define(f, exactLevel)
}

var errEmptyPattern = errors.New("the pattern is empty; mark its cells with any digit, or with #, *, X or o among dots")

func (t *patternTask) run(ctx context.Context, env *run.Env) error {
	designer, err := t.designer(env, true)
	if err != nil {
		return err
	}
	kept, err := env.Files.Optional(ctx, t.keepFile, run.Puzzles)
	if err != nil {
		return err
	}
	if t.fewest {
		return addFewest(ctx, env, run.Shapes, func(ctx context.Context, shape sudoku.Grid) (generate.Completion, error) {
			if shape.Clues().Empty() {
				return generate.Completion{}, errEmptyPattern
			}
			return designer.Classic.Shape(ctx, shape.Clues(), kept.Grid())
		})
	}
	return run.Job[design]{
		Source:   env.Files.Source(run.Shapes),
		Searches: true,
		Work: func(ctx context.Context, in *run.Input, r *design) error {
			if in.Clues() == 0 {
				return errEmptyPattern
			}
			filled, err := designer.Classic.Pattern(ctx, in.Grid().Clues(), kept.Grid())
			if errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, sudoku.ErrImpossible) {
				return run.Annotate(err, "; -fewest adds as few clues outside the shape as it can")
			}
			*r = newDesign(in.WithGrid(filled).Proved())
			return run.KeepBest(filled, err)
		},
	}.Print(ctx, env, designLayout)
}
