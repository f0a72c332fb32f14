package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku/logic"
)

type hinted struct {
	Puzzle    puzzle          `json:"puzzle"`
	Technique logic.Technique `json:"technique"`
	Score     float64         `json:"score"`
	Text      string          `json:"text"`
	Step      step            `json:"step,omitempty"`  // it gives away as much as the full text
	Steps     []step          `json:"steps,omitempty"` // with -tutor or a variant, in its place
	Mistakes  *mistakes       `json:"mistakes,omitempty"`
}

func runHint(ctx context.Context, c *invocation) error {
	teach, err := c.newTeacher(ctx)
	if err != nil {
		return err
	}
	var original input
	if c.puzzleFile != "" {
		if original, err = c.readPuzzleFlag(ctx, 0); err != nil {
			return err
		}
		if _, err := c.onlySolution(ctx, &original.puzzle); err != nil {
			return c.located(&original, err)
		}
	}
	return job[hinted]{
		batch: mediumBatch,
		work: func(ctx context.Context, in *input, r *hinted) (err error) {
			p, board := position{puzzle: in.puzzle}, in.puzzle
			if c.puzzleFile != "" {
				if p, err = played(&original.puzzle, &in.puzzle); err != nil {
					return err
				}
				board = original.withGivens(p.entries)
			}
			*r, err = teach.hint(ctx, &p)
			r.Puzzle = board
			return err
		},
	}.print(ctx, c, layout[hinted]{
		columns: []string{"puzzle", "technique", "score", "text"},
		fields: func(r *hinted) []string {
			return []string{r.Puzzle.String(), r.Technique.String(), formatScore(r.Score), r.Text}
		},
		line:    func(r *hinted) string { return r.Text },
		subject: func(r *hinted) *puzzle { return &r.Puzzle },
		grid:    func(r *hinted) *puzzle { return &r.Puzzle },
		caption: func(r *hinted) []string { return wrap(r.Text, captionWidth) },
	})
}

// hint counts mistakes and a finished board as answers, not as failures.
func (t teacher) hint(ctx context.Context, p *position) (hinted, error) {
	steps, err := t.next(ctx, p)
	var mistaken *mistakes
	switch {
	case errors.As(err, &mistaken):
		return hinted{Text: mistaken.text, Mistakes: mistaken}, nil
	case errors.Is(err, logic.ErrSolved):
		return hinted{Text: err.Error()}, nil
	case err != nil:
		return hinted{}, err
	}
	hardest := slices.MaxFunc(steps, func(a, b step) int { return cmp.Compare(a.gist().score, b.gist().score) }).gist()
	r := hinted{Technique: hardest.technique, Score: hardest.score, Text: joinTexts(steps)}
	if t.detail == logic.Full && (t.tutor || p.puzzle.variant != nil) {
		r.Steps = steps
	} else if t.detail == logic.Full {
		r.Step = steps[0]
		r.Step.gist().Words = "" // the record has them
	}
	return r, nil
}
