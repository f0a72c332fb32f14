package logic

import (
	"context"

	"github.com/sudoku/sudoku"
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

	// Beyond means that the known techniques do not finish the puzzle. Score is
	// then a lower bound, at least 9.5.
	Beyond bool `json:"beyond"`
}

// Grade rates a puzzle by the steps that [Steps] yields. It returns the error of
// [sudoku.Solve] or of the context.
//
// The same puzzle always gets the same Rating. A Score up to 4.4 is also the
// same for a shuffled copy and in every release; a higher one depends a little
// on which of several equally easy steps comes first.
//
// Grading takes tens of microseconds up to Expert, milliseconds with chains, and
// some tenths of a second for the hardest puzzles known.
func Grade(ctx context.Context, puzzle sudoku.Grid) (Rating, error) {
	s, err := start(ctx, &puzzle)
	if err != nil {
		return Rating{}, err
	}
	opening := s.board
	search, hardest, err := s.play(ctx)
	if err == nil && hardest.technique == NoTechnique { // play does not tell the kinds of hidden single apart
		s.board = opening
		hardest, err = s.climb(ctx, topScore)
	}
	if err != nil {
		return Rating{}, err
	}
	return Rating{
		Score:   hardest.score.float(),
		Level:   levelOf(hardest.score),
		Hardest: hardest.technique,
		Work:    work(search, hardest.score),
		Beyond:  hardest.technique == Trial,
	}, nil
}

// A peak is the hardest of the steps so far.
type peak struct {
	score     score
	technique Technique
}

func (p *peak) add(step *Step) {
	if p.technique != Trial && (step.score() > p.score || step.Technique == Trial) {
		p.technique = step.Technique
	}
	p.score = max(p.score, step.score())
}

// climb takes steps until the puzzle is solved or needs more than limit.
func (s *solver) climb(ctx context.Context, limit score) (hardest peak, err error) {
	for !s.solved() {
		step, err := s.advance(ctx, limit)
		if step == nil {
			return hardest, err
		}
		hardest.add(step)
	}
	return hardest, nil
}
