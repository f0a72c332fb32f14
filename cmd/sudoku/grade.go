package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
)

var gradeVerb = &verb{
	name:    "grade",
	summary: "rate how hard each puzzle is",
	about: `A line is PUZZLE SCORE LEVEL WORK. The score is that of the hardest step, on Sudoku Explainer's scale, and
		ends in + if it is only a lower bound. Work estimates a person's time, relative to other puzzles. The very
		hardest need nested chains, which take seconds.`,
	examples: []string{"sudoku grade -format line puzzles.txt | sort -k2,2n", "sudoku grade -nested -workers 4 puzzle.txt"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask:  func() task { return new(gradeTask) },
}

type gradeTask struct {
	nested bool
}

func (t *gradeTask) define(f *flags.Set) {
	f.Bool(&t.nested, "nested", "for the hardest puzzles: each in turn gets all -workers, the whole -timeout and a progress line").
		Is(flags.ClassicOnly | flags.TimesEach)
}

type graded struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
	logic.Rating
}

func (t *gradeTask) run(ctx context.Context, env *run.Env) error {
	alone := sudoku.Options{Workers: env.Workers, Progress: env.Console.Follow("candidate", nil)}
	return run.Job[graded]{
		Batch:    run.MediumBatch,
		Searches: t.nested,
		Work: func(ctx context.Context, in *run.Input, r *graded) (err error) {
			r.Puzzle = in.Proved() // or there is no rating
			if t.nested {
				r.Rating, err = logic.GradeNested(ctx, in.Grid(), alone)
			} else {
				r.Rating, err = in.Grade(ctx)
			}
			return err
		},
		Remark: func(r *graded) (string, bool) { return remarkOnScore(r.Score, r.Beyond), false },
	}.Print(ctx, env, run.Layout[graded]{
		Purpose: puzzle.Reporting,
		Puzzle:  func(r *graded) *puzzle.Puzzle { return &r.Puzzle },
		Columns: []string{"puzzle", "score", "level", "work", "hardest", "beyond"},
		Fields:  (*graded).fields,
		Line:    (*graded).line,
		Caption: (*graded).caption,
	})
}

func (r *graded) fields() []string {
	return []string{
		r.Puzzle.String(), formatScore(r.Score), r.Level.String(), fmt.Sprintf("%.2f", r.Work),
		r.Hardest.String(), strconv.FormatBool(r.Beyond),
	}
}

func (r *graded) line() string {
	return fmt.Sprintf("%v %.1f%s %v %.2f", &r.Puzzle, r.Score, prose.PlusIf(r.Beyond), r.Level, r.Work)
}

func (r *graded) caption() []string {
	if r.Beyond {
		return []string{fmt.Sprintf("Level %v, score at least %.1f (beyond the known techniques), work %.2f", r.Level, r.Score, r.Work)}
	}
	return []string{fmt.Sprintf("Level %v, score %.1f (%v), work %.2f", r.Level, r.Score, r.Hardest, r.Work)}
}

func formatScore(score float64) string { return strconv.FormatFloat(score, 'f', 1, 64) }

// remarkOnScore gives "" for a score that is exact.
func remarkOnScore(score float64, bound bool) string {
	if !bound {
		return ""
	}
	return fmt.Sprintf("the score %.1f is only a lower bound", score)
}
