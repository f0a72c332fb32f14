package variant

import (
	"context"

	"github.com/sudoku/sudoku/internal/effort"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/deduce"
)

// A Rating says how hard a puzzle is.
type Rating struct {
	_ struct{}

	// Score is that of the hardest step, in whole tenths, on the scale of package logic.
	// A full grid scores 0.
	Score float64 `json:"score"`

	// Level is the band that Score lies in.
	Level logic.Level `json:"level,omitzero"`

	// Hardest is the technique of the first step with that score, or [logic.Trial] if
	// Beyond is set.
	Hardest logic.Technique `json:"hardest"`

	// Work tells apart puzzles of one sort that have the same Score: the greater takes
	// longer. Its formula was fitted to people's times on classic puzzles alone. Later
	// releases may refine it.
	Work float64 `json:"work"`

	// Beyond means that the known techniques do not finish the puzzle. Score is then
	// only a lower bound, 9.5.
	Beyond bool `json:"beyond"`
}

// Grade rates a puzzle by the hardest technique that it cannot do without. It returns
// the error of [Solve] or of the context.
//
// A puzzle's Level is the same in every release: docs/spec/levels.md defines it. A
// plain 9x9 has the very rating that [logic.Grade] gives it.
//
// Grading takes about a millisecond up to Expert, and may take seconds for a Master.
func Grade(ctx context.Context, p Puzzle) (Rating, error) {
	g, err := (&Position{Puzzle: p}).resume(ctx)
	if err != nil {
		return Rating{}, err
	}
	if g.board == nil {
		r, err := logic.Grade(ctx, g.classic.Puzzle)
		return Rating{Score: r.Score, Level: r.Level, Hardest: r.Hardest, Work: r.Work, Beyond: r.Beyond}, err
	}
	e, err := g.board.Grade(ctx, p.Givens.cells(), g.solution.cells())
	if err != nil {
		return Rating{}, err
	}
	score := float64(e.Score) / 10
	return Rating{
		Score: score, Level: deduce.LevelOf(e.Score), Hardest: e.Hardest, Work: effort.Work(e.Search, score),
		Beyond: e.Hardest == logic.Trial,
	}, nil
}
