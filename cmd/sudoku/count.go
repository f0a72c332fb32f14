package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var countVerb = &verb{
	name:    "count",
	summary: "print the number of solutions of each grid",
	about: `A count that equals -limit means that many or more; at the default limit, a line says so as 1000000+.
		Clues that clash give 0.`,
	examples: []string{"sudoku count -limit 2 drafts.txt"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records, TimesEach: true},
	newTask:  func() task { return new(countTask) },
}

const defaultLimit = 1_000_000

type countTask struct {
	limit  int // 0: the default
	solver puzzle.Solver
}

func (t *countTask) define(f *flags.Set) {
	f.Int(&t.limit, "limit", 1, fmt.Sprintf("stop counting at `N` (default %d)", defaultLimit))
	defineSolver(f, &t.solver.Engine)
}

type counted struct {
	Puzzle    *puzzle.Puzzle `json:"puzzle"`
	Solutions int            `json:"solutions"`
	Capped    bool           `json:"capped"` // the count reached the limit
}

func (t *countTask) run(ctx context.Context, env *run.Env) error {
	const solutionsInBatch = 32 * defaultLimit // at worst a few seconds
	limit := cmp.Or(t.limit, defaultLimit)
	return run.Job[counted]{
		Batch: min(run.QuickBatch, max(1, solutionsInBatch/limit)),
		Work: func(ctx context.Context, in *run.Input, r *counted) error {
			n, err := t.solver.Count(ctx, &in.Puzzle, limit)
			if run.IsStop(err) {
				return run.Annotate(err, " after counting "+prose.Counted(n, "solution"))
			}
			*r = counted{&in.Puzzle, n, n == limit}
			return err
		},
		Remark: func(r *counted) (string, bool) {
			if t.cappedUnasked(r) {
				return fmt.Sprintf("stopped counting at %d; raise -limit to go on", limit), false
			}
			return "", false
		},
	}.Print(ctx, env, run.Layout[counted]{
		Purpose: puzzle.Answering,
		Puzzle:  func(r *counted) *puzzle.Puzzle { return r.Puzzle },
		Columns: []string{"puzzle", "solutions", "capped"},
		Fields: func(r *counted) []string {
			return []string{r.Puzzle.String(), strconv.Itoa(r.Solutions), strconv.FormatBool(r.Capped)}
		},
		Line:   func(r *counted) string { return strconv.Itoa(r.Solutions) + prose.PlusIf(t.cappedUnasked(r)) },
		NoGrid: true,
	})
}

// cappedUnasked reports whether a count reached a limit that the user did not set.
func (t *countTask) cappedUnasked(r *counted) bool { return r.Capped && t.limit == 0 }
