package logic

import (
	"context"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/rating"
)

// A Rating says how hard a puzzle is.
type Rating struct {
	_ struct{}

	// Score is that of the hardest step, in whole tenths. A full grid scores 0.
	Score float64 `json:"score"`

	// Level is the band that Score lies in.
	Level Level `json:"level,omitzero"`

	// Hardest is the technique of the first step with that score, or Trial if
	// Beyond is set.
	Hardest Technique `json:"hardest"`

	// Work estimates how long the puzzle takes a person, relative to other
	// puzzles: 1 is a puzzle of about six minutes, and 2 takes twice as long.
	// It tells apart puzzles with the same Score. Later releases may refine it.
	Work float64 `json:"work"`

	// Beyond means that even [NestedChains] do not finish the puzzle, so that Score is
	// only a lower bound, at least 9.5. No known puzzle is that hard.
	Beyond bool `json:"beyond"`
}

// Grade rates a puzzle by the steps that [Steps] yields and, where that would need a
// trial, by [NestedChains]. It returns the error of [sudoku.Solve] or of the context.
//
// The same puzzle always gets the same Rating. A Score up to 4.4 is also the
// same for a shuffled copy and in every release; a higher one depends a little
// on which of several equally easy steps comes first.
//
// Grading takes tens of microseconds up to Expert, milliseconds with chains, and up to
// a few seconds for the hardest puzzles known, so give it a deadline in a server.
// [GradeNested] shares that work among goroutines, and [Level.Accept] is always quick.
func Grade(ctx context.Context, puzzle sudoku.Grid) (Rating, error) {
	s, err := start(ctx, &puzzle)
	if err != nil {
		return Rating{}, err
	}
	return publicRating(rater.Play(s, math.Inf(1), nil))
}

func publicRating(effort rating.Effort, err error) (Rating, error) {
	if err != nil {
		return Rating{}, err
	}
	hardest := effort.Hardest
	return Rating{
		Score:   hardest.Score.Float(),
		Level:   levelOf(hardest.Score),
		Hardest: publicTechnique(hardest.Technique),
		Work:    effort.Work(),
		Beyond:  hardest.Beyond(),
	}, nil
}
