package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

type hinted struct {
	Puzzle    puzzle          `json:"puzzle"`
	Technique logic.Technique `json:"technique"`
	Score     float64         `json:"score"`
	Text      string          `json:"text"`
	Step      *logic.Step     `json:"step,omitempty"`  // it gives away as much as the full text
	Steps     []textStep      `json:"steps,omitempty"` // with -tutor, in its place
	Mistakes  logic.Mistakes  `json:"mistakes,omitzero"`
}

func runHint(ctx context.Context, c *invocation) error {
	language, err := c.language(ctx)
	if err != nil {
		return err
	}
	position := func(board sudoku.Grid) logic.Position { return logic.Position{Puzzle: board} }
	if c.puzzleFile != "" {
		puzzle, err := c.readPuzzleFlag(ctx, 0)
		if err != nil {
			return err
		}
		if _, err := sudoku.Solve(ctx, puzzle.grid); err != nil {
			return c.located(&puzzle, err)
		}
		position = func(board sudoku.Grid) logic.Position { return logic.Position{Puzzle: puzzle.grid, Entries: board} }
	}
	return job[hinted]{
		batch: mediumBatch,
		work: func(ctx context.Context, in *input, r *hinted) (err error) {
			*r, err = c.hint(ctx, position(in.grid), language)
			r.Puzzle = in.puzzle
			return err
		},
	}.print(ctx, c, layout[hinted]{
		columns: []string{"puzzle", "technique", "score", "text"},
		fields: func(r *hinted) []string {
			return []string{r.Puzzle.String(), r.Technique.String(), formatScore(r.Score), r.Text}
		},
		line:    func(r *hinted) string { return r.Text },
		grid:    func(r *hinted) *puzzle { return &r.Puzzle },
		caption: func(r *hinted) []string { return wrap(r.Text, captionWidth) },
	})
}

// hint counts mistakes and a finished board as answers, not as failures.
func (s *settings) hint(ctx context.Context, p logic.Position, language logic.Language) (hinted, error) {
	steps, err := s.nextSteps(ctx, p)
	var mistaken *logic.MistakeError
	switch {
	case errors.As(err, &mistaken):
		return hinted{Text: language.Mistakes(mistaken.Mistakes), Mistakes: mistaken.Mistakes}, nil
	case errors.Is(err, logic.ErrSolved):
		return hinted{Text: err.Error()}, nil
	case err != nil:
		return hinted{}, err
	}
	var worded []textStep
	for _, step := range steps {
		worded = append(worded, textStep{step, language.Text(step, s.detail)})
	}
	hardest := slices.MaxFunc(steps, func(a, b logic.Step) int { return cmp.Compare(a.Score, b.Score) })
	r := hinted{Technique: hardest.Technique, Score: hardest.Score, Text: joinTexts(worded)}
	if s.detail == logic.Full && s.tutor {
		r.Steps = worded
	} else if s.detail == logic.Full {
		r.Step = &steps[0]
	}
	return r, nil
}
