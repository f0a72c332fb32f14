package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
)

type surveyed struct {
	Puzzle     puzzle              `json:"puzzle"`
	Candidates int                 `json:"candidates"` // that the rules leave
	True       int                 `json:"true"`       // of those, in some solution
	Finishing  []logic.Candidate   `json:"finishing"`  // each leaves one solution
	Possible   [81]sudoku.DigitSet `json:"possible"`
}

func runSurvey(ctx context.Context, c *invocation) error {
	return job[surveyed]{
		batch: mediumBatch,
		work: func(ctx context.Context, in *input, r *surveyed) (err error) {
			*r, err = survey(ctx, in.puzzle)
			return err
		},
	}.print(ctx, c, layout[surveyed]{
		columns:   []string{"puzzle", "candidates", "true", "finishing"},
		fields:    (*surveyed).fields,
		line:      func(r *surveyed) string { return strings.TrimSpace(strings.Join(r.fields(), " ")) },
		grid:      func(r *surveyed) *puzzle { return &r.Puzzle },
		caption:   (*surveyed).caption,
		preferBox: boxOverLine,
	})
}

func survey(ctx context.Context, draft puzzle) (surveyed, error) {
	solutions, err := sudoku.Count(ctx, draft.grid, 1)
	if err := cmp.Or(err, draft.notUnique(solutions)); err != nil {
		return surveyed{}, err
	}
	tally, err := generate.Survey(ctx, draft.grid, 2)
	r := surveyed{Puzzle: draft, Possible: tally.Possible(), Finishing: []logic.Candidate{}}
	for i, candidates := range draft.grid.Candidates() {
		r.Candidates += candidates.Len()
		r.True += r.Possible[i].Len()
		for digit := range r.Possible[i].All() {
			if cell := sudoku.Cell(i); tally.Solutions(cell, digit) == 1 {
				r.Finishing = append(r.Finishing, logic.Candidate{Cell: cell, Digit: digit})
			}
		}
	}
	return r, err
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

func (r *surveyed) isUnique() bool { return r.True == len(r.Possible)-r.Puzzle.clues() }

func (r *surveyed) caption() []string {
	lines := []string{fmt.Sprintf("%d of %d candidates are true: some solution has them.", r.True, r.Candidates)}
	lines = append(lines, r.trueCandidates()...)
	switch {
	case r.isUnique():
		return append(lines, "The puzzle has one solution already.")
	case len(r.Finishing) == 0:
		return append(lines, "No single clue finishes the puzzle.")
	}
	return append(lines, wrap("Any one of these clues finishes the puzzle: "+r.finishingClues(), captionWidth)...)
}

// trueCandidates lays them out as a grid, with '-' for a clue.
func (r *surveyed) trueCandidates() []string {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 1, ' ', 0)
	for i, digits := range r.Possible {
		text := ""
		for digit := range digits.All() {
			text += strconv.Itoa(digit)
		}
		after := "\t"
		if column := sudoku.Cell(i).Col(); column == 8 {
			after = "\n"
		} else if column%3 == 2 {
			after = "\t|\t"
		}
		_, _ = io.WriteString(columns, cmp.Or(text, "-")+after) // a Builder never fails
	}
	_ = columns.Flush()
	rows := strings.Split(table.String(), "\n")
	rule := strings.Repeat("-", len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) })))
	return slices.Concat(rows[:3], []string{rule}, rows[3:6], []string{rule}, rows[6:9])
}
