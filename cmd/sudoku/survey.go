package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/variant"
)

var surveyVerb = &verb{
	name:    "survey",
	summary: "show each draft's true candidates, and the clues that would finish it",
	about: `A candidate is true if some solution has it, and finishes the puzzle if just one has.
		A line is PUZZLE CANDIDATES TRUE CLUE..., and render -show survey draws the same.`,
	examples: []string{"sudoku survey drafts.txt"},
	spec:     run.Spec{Reads: run.AnyPuzzles, Writes: run.Records},
	newTask:  func() task { return plainTask(runSurvey) },
}

type surveyed struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
	puzzle.Survey
	stop error // that came before the finishing clues
}

func runSurvey(ctx context.Context, env *run.Env) error {
	return run.Job[surveyed]{
		Batch: run.MediumBatch,
		Work: func(ctx context.Context, in *run.Input, r *surveyed) error {
			found, err := in.Survey(ctx)
			*r = surveyed{Puzzle: in.Puzzle, Survey: found}
			if found.Possible == nil {
				return err
			}
			if r.isUnique() {
				r.Puzzle = in.Proved()
			}
			r.stop = err
			return nil
		},
		Remark: func(r *surveyed) (string, bool) {
			if r.stop == nil {
				return "", false
			}
			return env.Reason(r.stop) + "; the true candidates are known, but not the clues that would finish it", true
		},
	}.Print(ctx, env, run.Layout[surveyed]{
		Purpose: puzzle.Reporting,
		Puzzle:  func(r *surveyed) *puzzle.Puzzle { return &r.Puzzle },
		Columns: []string{"puzzle", "candidates", "true", "finishing"},
		Fields:  (*surveyed).fields,
		Line:    func(r *surveyed) string { return strings.TrimSpace(strings.Join(r.fields(), " ")) },
		Caption: (*surveyed).caption,
		Box:     puzzle.BoxOverLine,
	})
}

func (r *surveyed) fields() []string {
	return []string{r.Puzzle.String(), strconv.Itoa(r.Candidates), strconv.Itoa(r.True), r.finishingClues()}
}

// finishingClues gives "r6c1=7 r6c9=9".
func (r *surveyed) finishingClues() string {
	var clues []string
	for _, clue := range r.Finishing {
		clues = append(clues, fmt.Sprintf("%v=%d", clue.Cell, clue.Digit))
	}
	return strings.Join(clues, " ")
}

func (r *surveyed) isUnique() bool { return r.True == len(r.Possible)-r.Puzzle.Clues() }

func (r *surveyed) caption() []string {
	lines := []string{fmt.Sprintf("%d of %d candidates are true: some solution has them.", r.True, r.Candidates)}
	lines = append(lines, r.Puzzle.Pencilled(r.Possible, variant.Grid{})...)
	switch {
	case r.isUnique():
		return append(lines, "The puzzle has one solution already.")
	case r.stop != nil:
		return lines
	case len(r.Finishing) == 0:
		return append(lines, "No single clue finishes the puzzle.")
	}
	return append(lines, prose.Wrap("Any one of these clues finishes the puzzle: "+r.finishingClues(), prose.CaptionWidth)...)
}
