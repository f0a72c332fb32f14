package main

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

type hinted struct {
	Puzzle    sudoku.Grid     `json:"puzzle"`
	Technique logic.Technique `json:"technique"`
	Score     float64         `json:"score"`
	Text      string          `json:"text"`
	Step      *logic.Step     `json:"step,omitempty"` // it gives away as much as the full text
	Mistakes  logic.Mistakes  `json:"mistakes,omitzero"`
}

func runHint(ctx context.Context, c *invocation) error {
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
			*r, err = hint(ctx, position(in.grid), c.detail)
			r.Puzzle = in.grid
			return err
		},
	}.print(ctx, c, layout[hinted]{
		columns: []string{"puzzle", "technique", "score", "text"},
		fields: func(r *hinted) []string {
			return []string{r.Puzzle.String(), r.Technique.String(), formatScore(r.Score), r.Text}
		},
		line:    func(r *hinted) string { return r.Text },
		grid:    func(r *hinted) *sudoku.Grid { return &r.Puzzle },
		caption: func(r *hinted) []string { return wrap(r.Text, captionWidth) },
	})
}

// hint counts mistakes and a finished board as answers, not as failures.
func hint(ctx context.Context, p logic.Position, detail logic.Detail) (hinted, error) {
	step, err := logic.Hint(ctx, p)
	var mistaken *logic.MistakeError
	switch {
	case errors.As(err, &mistaken):
		return hinted{Text: err.Error(), Mistakes: mistaken.Mistakes}, nil
	case errors.Is(err, logic.ErrSolved):
		return hinted{Text: err.Error()}, nil
	}
	r := hinted{Technique: step.Technique, Score: step.Score, Text: step.Text(detail)}
	if detail == logic.Full {
		r.Step = &step
	}
	return r, err
}
