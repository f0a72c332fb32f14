package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
)

var hintVerb = &verb{
	name:    "hint",
	summary: "give the easiest next step of each puzzle",
	about: `With -puzzle, each input is a player's board for that puzzle, and mistakes are pointed out first.
		Some steps only rule digits out; explain shows what follows them, and -tutor goes on to the next digit, as a
		variant's hint always does.`,
	examples: []string{"sudoku hint -detail where puzzles.txt", "sudoku hint -tutor -lang es -puzzle puzzle.txt board.txt"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask:  func() task { return new(hintTask) },
}

type hintTask struct {
	teachingFlags
	puzzleFile string
}

func (t *hintTask) define(f *flags.Set) {
	t.teachingFlags.define(f)
	details := flags.Options[logic.Detail]{}.With("nudge", logic.Nudge).With("where", logic.Where).With("full", logic.Full)
	flags.Choice(f, &t.teacher.Detail, "detail", "give away this `MUCH`: %s (default full)", details)
	definePuzzleFile(f, &t.puzzleFile)
}

type hinted struct {
	Puzzle    puzzle.Puzzle        `json:"puzzle"`
	Technique logic.Technique      `json:"technique"`
	Score     float64              `json:"score"`
	Beyond    bool                 `json:"beyond,omitempty"` // the score is only a lower bound
	Text      string               `json:"text"`
	Step      puzzle.Step          `json:"step,omitempty"`  // it gives away as much as the full text
	Steps     []puzzle.Step        `json:"steps,omitempty"` // a tutor's, in its place
	Mistakes  *puzzle.MistakeError `json:"mistakes,omitempty"`
}

func (t *hintTask) run(ctx context.Context, env *run.Env) (err error) {
	if err := t.loadLanguage(ctx, env); err != nil {
		return err
	}
	job := run.Job[hinted]{
		Batch: run.MediumBatch,
		Work: func(ctx context.Context, in *run.Input, r *hinted) (err error) {
			*r, err = t.hint(ctx, &puzzle.Position{Puzzle: in.Puzzle})
			r.Puzzle = in.Proved() // or there is no hint
			return err
		},
		Remark: func(r *hinted) (string, bool) { return remarkOnScore(r.Score, r.Beyond), false },
	}
	if t.puzzleFile != "" {
		job.Work, err = t.hintsForBoards(ctx, env)
		if err != nil {
			return err
		}
	}
	return job.Print(ctx, env, run.Layout[hinted]{
		Purpose: puzzle.Answering,
		Puzzle:  func(r *hinted) *puzzle.Puzzle { return &r.Puzzle },
		Columns: []string{"puzzle", "technique", "score", "text"},
		Fields: func(r *hinted) []string {
			return []string{r.Puzzle.String(), r.Technique.String(), formatScore(r.Score), r.Text}
		},
		Line:    func(r *hinted) string { return r.Text },
		Caption: func(r *hinted) []string { return prose.Wrap(r.Text, prose.CaptionWidth) },
	})
}

// hintsForBoards reads -puzzle, and returns the work on a player's board for it.
func (t *hintTask) hintsForBoards(ctx context.Context, env *run.Env) (func(context.Context, *run.Input, *hinted) error, error) {
	original, err := env.Files.Original(ctx, t.puzzleFile, 0)
	if err != nil {
		return nil, err
	}
	var solution puzzle.Puzzle
	if err := new(puzzle.Solver).Solve(ctx, &original.Puzzle, &solution); err != nil {
		return nil, env.Located(&original, err)
	}
	return func(ctx context.Context, board *run.Input, r *hinted) error {
		at, err := original.Played(&board.Puzzle)
		if err != nil {
			return err
		}
		*r, err = t.hint(ctx, &at)
		r.Puzzle = original.WithGivens(at.Entries).Stating(&solution)
		return err
	}, nil
}

// hint counts mistakes and a finished board as answers, not as failures.
func (t *hintTask) hint(ctx context.Context, at *puzzle.Position) (hinted, error) {
	steps, err := t.teacher.Hint(ctx, at)
	var mistakes *puzzle.MistakeError
	switch {
	case errors.As(err, &mistakes):
		return hinted{Text: mistakes.Error(), Mistakes: mistakes}, nil
	case errors.Is(err, logic.ErrSolved):
		return hinted{Text: err.Error()}, nil
	case err != nil:
		return hinted{}, err
	}
	hardest := slices.MaxFunc(steps, func(a, b puzzle.Step) int { return cmp.Compare(a.Gist().Score, b.Gist().Score) }).Gist()
	r := hinted{Technique: hardest.Technique, Score: hardest.Score, Text: joinTexts(steps)}
	r.Beyond = slices.ContainsFunc(steps, func(s puzzle.Step) bool { return s.Gist().IsBound() })
	switch {
	case t.teacher.Detail != logic.Full:
	case t.teacher.Tutors(&at.Puzzle):
		r.Steps = steps
	default:
		r.Step = steps[0]
		r.Step.Gist().Words = "" // the record has them
	}
	return r, nil
}
