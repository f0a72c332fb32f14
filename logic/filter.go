package logic

import (
	"context"
	"fmt"
	"math"

	"github.com/sudoku/sudoku"
)

// Accept reports whether a puzzle has this level. It fits [sudoku.Options.Accept],
// and its answers are the same in every release. It tries no technique above
// 4.4, so it takes tens of microseconds for any puzzle.
//
// It returns the errors of [Grade], and [sudoku.ErrOption] if l is none of the
// constants.
func (l Level) Accept(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	if !l.known() {
		return false, fmt.Errorf("%w: unknown %v", sudoku.ErrOption, l)
	}
	return scoresWithin(ctx, &puzzle, levels[l].least, levels[l].most)
}

// Between returns a filter for [sudoku.Options.Accept] that passes the puzzles
// whose Score is from lo to hi, both included. It tries no technique above hi;
// if hi is +Inf, none from lo up. With hi up to 4.4, its answers are the same in
// every release.
//
// The filter returns the errors of [Grade], and [sudoku.ErrOption] if lo is
// above hi or either is NaN.
func Between(lo, hi float64) func(context.Context, sudoku.Grid) (bool, error) {
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		if math.IsNaN(lo) || math.IsNaN(hi) || lo > hi {
			return false, fmt.Errorf("%w: no score lies from %v to %v", sudoku.ErrOption, lo, hi)
		}
		const slack = 1e-6 // so that a computed bound such as 1.1+0.1 means 1.2
		clamp := func(tenths float64) score { return score(min(max(tenths, -1), float64(topScore))) }
		return scoresWithin(ctx, &puzzle, clamp(math.Ceil(lo*10-slack)), clamp(math.Floor(hi*10+slack)))
	}
}

func scoresWithin(ctx context.Context, puzzle *sudoku.Grid, least, most score) (bool, error) {
	s, err := start(ctx, puzzle)
	if err != nil {
		return false, err
	}
	if most == topScore { // it is enough that easier steps run out
		_, err = s.climb(ctx, least-1)
		return err == nil && (least <= 0 || !s.solved()), err
	}
	hardest, err := s.climb(ctx, most)
	return err == nil && s.solved() && least <= hardest.score && hardest.score <= most, err
}

// Needs returns a filter for [sudoku.Options.Accept] that passes the puzzles
// whose Rating has t as Hardest. It tries no technique that scores more than t
// can. For techniques up to [XYZWing], its answers are the same in every release.
// No puzzle needs [DirectClaiming].
//
// The filter returns the errors of [Grade], and [sudoku.ErrOption] if t is none
// of the constants.
func Needs(t Technique) func(context.Context, sudoku.Grid) (bool, error) {
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		if !t.known() {
			return false, fmt.Errorf("%w: unknown %v", sudoku.ErrOption, t)
		}
		s, err := start(ctx, &puzzle)
		if err != nil {
			return false, err
		}
		limit := techniques[t].most
		if t == Trial {
			limit = topScore // it is the hardest even beside a longer deduction
		}
		var hardest peak
		for !s.solved() && hardest.technique != Trial {
			step, err := s.advance(ctx, limit)
			if step == nil {
				return false, err
			}
			hardest.add(step)
		}
		return hardest.technique == t, nil
	}
}
