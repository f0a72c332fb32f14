package main

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var patternVerb = &verb{
	name:    "pattern",
	summary: "make a puzzle on the filled cells of each grid",
	about: `Only the cells count, so any digit will do to mark one, and so will #, *, X or o among dots.
		Without -fewest, -symmetry and the clue bounds only check the pattern.`,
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
	f.Bool(&t.fewest, "fewest", "add as few clues outside the shape as possible, if it needs any")
	t.designFlags.define(f, exactLevel)
}

var errEmptyPattern = errors.New("the pattern is empty; mark its cells with any digit, or with #, *, X or o among dots")

func (t *patternTask) run(ctx context.Context, env *run.Env) error {
	t.useAllTheTime(env)
	designer, err := t.designer(env, true)
	if err != nil {
		return err
	}
	kept, err := env.Files.Optional(ctx, t.keepFile, run.Puzzles)
	if err != nil {
		return err
	}
	shapes := env.Files.Source(run.Shapes)
	if t.fewest {
		return t.printFewest(ctx, env, run.Job[completed]{
			Source:   shapes,
			Searches: true,
			Work: func(ctx context.Context, in *run.Input, r *completed) error {
				if in.Clues() == 0 {
					return errEmptyPattern
				}
				best, err := designer.Classic.Shape(ctx, in.Grid().Clues(), kept.Grid())
				made := newDesign(in.WithGrid(best.Puzzle).Proved())
				*r = completed{design: made, Added: puzzle.CellsOf(best.Added), LowerBound: &best.LowerBound}
				return run.KeepBest(r.Clues > 0, err)
			},
		})
	}
	return run.Job[design]{
		Source:   shapes,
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
			return run.KeepBest(r.Clues > 0, err)
		},
	}.Print(ctx, env, designLayout)
}
