package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/logic"
)

type explained struct {
	Puzzle puzzle `json:"puzzle"`
	Steps  []step `json:"steps"`
}

func runExplain(ctx context.Context, c *invocation) error {
	teach, err := c.newTeacher(ctx)
	if err != nil {
		return err
	}
	return job[explained]{
		batch: mediumBatch,
		work: func(ctx context.Context, in *input, r *explained) error {
			*r = explained{in.puzzle, []step{}}
			for s, err := range teach.all(ctx, &position{puzzle: in.puzzle}) {
				if err != nil {
					return err
				}
				r.Steps = append(r.Steps, s)
			}
			return nil
		},
	}.print(ctx, c, layout[explained]{
		columns: []string{"puzzle", "steps", "text"},
		fields: func(r *explained) []string {
			return []string{r.Puzzle.String(), strconv.Itoa(len(r.Steps)), r.line()}
		},
		line:      (*explained).line,
		subject:   func(r *explained) *puzzle { return &r.Puzzle },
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
	for i, s := range r.Steps {
		lines = append(lines, hang(fmt.Sprintf("%2d. [%.1f] ", i+1, s.gist().score), s.gist().Words, captionWidth)...)
	}
	return lines
}
