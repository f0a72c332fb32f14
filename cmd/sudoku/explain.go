package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/logic"
)

type explained struct {
	Puzzle puzzle     `json:"puzzle"`
	Steps  []textStep `json:"steps"`
}

func runExplain(ctx context.Context, c *invocation) error {
	language, err := c.language(ctx)
	if err != nil {
		return err
	}
	return job[explained]{
		batch: mediumBatch,
		work: func(ctx context.Context, in *input, r *explained) error {
			*r = explained{in.puzzle, []textStep{}}
			for step, err := range c.allSteps(ctx, in.grid) {
				if err != nil {
					return err
				}
				r.Steps = append(r.Steps, textStep{step, language.Text(step, logic.Full)})
			}
			return nil
		},
	}.print(ctx, c, layout[explained]{
		columns: []string{"puzzle", "steps", "text"},
		fields: func(r *explained) []string {
			return []string{r.Puzzle.String(), strconv.Itoa(len(r.Steps)), r.line()}
		},
		line:      (*explained).line,
		grid:      func(r *explained) *puzzle { return &r.Puzzle },
		caption:   (*explained).caption,
		preferBox: boxOverLine,
	})
}

func (r *explained) line() string {
	if len(r.Steps) == 0 {
		return logic.ErrSolved.Error()
	}
	return joinTexts(r.Steps)
}

func (r *explained) caption() (lines []string) {
	if len(r.Steps) == 0 {
		return []string{r.line()}
	}
	for i, step := range r.Steps {
		lines = append(lines, hang(fmt.Sprintf("%2d. [%.1f] ", i+1, step.Score), step.Text, captionWidth)...)
	}
	return lines
}
