package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

type graded struct {
	Puzzle puzzle `json:"puzzle"`
	logic.Rating
}

func runGrade(ctx context.Context, c *invocation) error {
	grade := rate
	if c.nested {
		opts := sudoku.Options{Workers: c.workers, Progress: c.console.follow("candidate", nil)}
		grade = func(ctx context.Context, p *puzzle) (logic.Rating, error) {
			return logic.GradeNested(ctx, p.grid, opts)
		}
	}
	return job[graded]{
		batch:    mediumBatch,
		searches: c.nested,
		remark:   c.remarkOnBound,
		work: func(ctx context.Context, in *input, r *graded) (err error) {
			r.Puzzle = in.puzzle
			r.Rating, err = grade(ctx, &in.puzzle)
			return err
		},
	}.print(ctx, c, layout[graded]{
		columns: []string{"puzzle", "score", "level", "work", "hardest", "beyond"},
		fields: func(r *graded) []string {
			return append(r.lineFields(), r.Hardest.String(), strconv.FormatBool(r.Beyond))
		},
		line:    func(r *graded) string { return strings.Join(r.lineFields(), " ") },
		grid:    func(r *graded) *puzzle { return &r.Puzzle },
		caption: (*graded).caption,
	})
}

func rate(ctx context.Context, p *puzzle) (logic.Rating, error) {
	if p.variant == nil {
		return logic.Grade(ctx, p.grid)
	}
	r, err := variant.Grade(ctx, *p.variant)
	return logic.Rating{Score: r.Score, Level: r.Level, Hardest: r.Hardest, Work: r.Work, Beyond: r.Beyond}, err
}

func (s *settings) remarkOnBound(r *graded) (message string, failed bool) {
	if !r.Beyond {
		return "", false
	}
	message = fmt.Sprintf("the score %.1f is only a lower bound", r.Score)
	if !s.nested && r.Puzzle.variant == nil {
		message += "; -nested goes on to the real one, which takes seconds"
	}
	return message, false
}

func (r *graded) lineFields() []string {
	return []string{r.Puzzle.String(), formatScore(r.Score), r.Level.String(), fmt.Sprintf("%.2f", r.Work)}
}

func (r *graded) caption() []string {
	if r.Beyond {
		return []string{fmt.Sprintf("Level %v, score at least %.1f (beyond the known techniques), work %.2f", r.Level, r.Score, r.Work)}
	}
	return []string{fmt.Sprintf("Level %v, score %.1f (%v), work %.2f", r.Level, r.Score, r.Hardest, r.Work)}
}

func formatScore(score float64) string { return strconv.FormatFloat(score, 'f', 1, 64) }
