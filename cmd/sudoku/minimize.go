package main

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/variant"
)

var minimizeVerb = &verb{
	name:    "minimize",
	summary: "drop the needless clues of each puzzle",
	about: `Given a full grid, it makes a puzzle with that solution. -min-clues stops it early, and with -symmetry
		the puzzle must have that symmetry already. A cage whose sum is dropped stays.`,
	examples: []string{
		"sudoku minimize puzzles.txt",
		"sudoku minimize -keep puzzle.txt board.txt",
		"sudoku generate -side 6 -rules killer | sudoku minimize -with sums",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.Records, TimesEach: true},
	newTask: func() task { return new(minimizeTask) },
}

type minimizeTask struct {
	keepFile string
	designFlags
}

func (t *minimizeTask) define(f *flags.Set) {
	f.InputFile(&t.keepFile, "keep", "keep the clues in the cells that the grid or shape in `FILE` fills").Sets("keep")
	t.defineWith(f, "after the digits, drop needless clues of the kinds in a `LIST`, with commas: "+puzzle.ClueRules.String()+
		"; or whole lines, such as thermo, arrow, whispers or renban")
	t.defineNoGivens(f, "drop every digit, or fail")
	t.designFlags.define(f, levelOrCeiling)
}

type minimized struct {
	design
	Removed      puzzle.Cells   `json:"removed"`
	RemovedRules []variant.Rule `json:"removedrules,omitempty"`
	original     *puzzle.Puzzle
}

func (t *minimizeTask) run(ctx context.Context, env *run.Env) error {
	t.useAllTheTime(env)
	designer, err := t.designer(env, t.constrained())
	if err != nil {
		return err
	}
	kept, err := env.Files.Optional(ctx, t.keepFile, run.Shapes)
	if err != nil {
		return err
	}
	keptGivens := kept.Whole().Givens
	return run.Job[minimized]{
		Batch:    run.QuickBatch,
		Searches: t.constrained(),
		Work: func(ctx context.Context, in *run.Input, r *minimized) error {
			if t.keepFile != "" && in.Side() != kept.Side() {
				return fmt.Errorf("the puzzle has a side of %d, and -keep one of %d", in.Side(), kept.Side())
			}
			made, err := designer.Minimize(ctx, &in.Puzzle, keptGivens)
			if err != nil {
				return blameFlags(env, designer, &in.Puzzle, t.suggestLevel(err))
			}
			*r = minimized{newDesign(made), made.Diff(&in.Puzzle), in.RulesBeyond(&made), &in.Puzzle}
			return nil
		},
	}.Print(ctx, env, run.Layout[minimized]{
		Puzzle:  (*minimized).puzzle,
		Columns: []string{"puzzle", "clues", "removed"},
		Fields:  func(r *minimized) []string { return r.fields(r.Removed.String()) },
		Box:     puzzle.BoxOnScreen,
		Change: func(r *minimized) puzzle.Change {
			return puzzle.Change{Verb: "Removed", From: r.original, Cells: r.Removed, Rules: r.RemovedRules}
		},
	})
}
