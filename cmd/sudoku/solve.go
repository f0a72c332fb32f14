package main

import (
	"context"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var solveVerb = &verb{
	name:    "solve",
	summary: "print the one solution of each puzzle",
	about: `A puzzle with no solution is an error, and without -all so is one with several. CSV and JSON records
		hold the puzzle too, which is what another verb reads from them: to pipe the solutions on, use -format line.`,
	examples: []string{
		"sudoku solve puzzles.txt",
		"sudoku generate -seed 1 | sudoku solve -format box",
		"sudoku solve -all -limit 10 drafts.txt",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask: func() task { return new(solveTask) },
}

type solveTask struct {
	all    bool
	limit  int // 0: none
	solver puzzle.Solver
}

func (t *solveTask) define(f *flags.Set) {
	f.Bool(&t.all, "all", "list every solution")
	f.Int(&t.limit, "limit", 1, "with -all, stop after `N` solutions of a puzzle (default: no limit)")
	defineSolver(f, &t.solver.Engine)
}

type solved struct {
	Puzzle   *puzzle.Puzzle `json:"puzzle"`
	Solution puzzle.Puzzle  `json:"solution"`
}

func (t *solveTask) run(ctx context.Context, env *run.Env) error {
	job := run.Job[solved]{Batch: run.QuickBatch}
	switch {
	case t.all:
		job.Records = t.listSolutions
	case t.limit != 0:
		return flags.Usagef("-limit goes only with -all")
	default:
		job.Work = t.solve
	}
	return job.Print(ctx, env, run.Layout[solved]{
		Purpose: puzzle.Answering,
		Puzzle:  func(r *solved) *puzzle.Puzzle { return r.Puzzle },
		Columns: []string{"puzzle", "solution"},
		Fields:  func(r *solved) []string { return []string{r.Puzzle.String(), r.Solution.String()} },
		Grid:    func(r *solved) *puzzle.Puzzle { return &r.Solution },
	})
}

func (t *solveTask) solve(ctx context.Context, in *run.Input, r *solved) error {
	r.Puzzle = &in.Puzzle
	return t.solver.Solve(ctx, r.Puzzle, &r.Solution)
}

func (t *solveTask) listSolutions(ctx context.Context, in *run.Input, r *solved, emit func() error) (err error) {
	r.Puzzle = &in.Puzzle
	listed := 0
	for r.Solution, err = range t.solver.Solutions(ctx, r.Puzzle) {
		if err == nil {
			err = emit()
		}
		listed++
		if err != nil || listed == t.limit {
			return err
		}
	}
	if listed == 0 {
		return in.NotUnique(0)
	}
	return nil
}
