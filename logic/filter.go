package logic

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/deduction"
	"github.com/sudoku/sudoku/logic/internal/rating"
)

// Accept reports whether a puzzle has this level. It fits [sudoku.Options.Accept],
// and its answers are the same in every release. It tries no technique above
// 4.4, so it takes tens of microseconds for any puzzle.
//
// It returns the errors of [Grade], and [sudoku.ErrOption] if l is none of the
// constants.
func (l Level) Accept(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	if !l.known() {
		return false, unknown("level", l)
	}
	return scoresWithin(ctx, &puzzle, levels[l].least, levels[l].most)
}

// Between returns a filter for [sudoku.Options.Accept] that passes the puzzles
// whose Score is from lo to hi, both included. It tries no technique above hi;
// if hi is +Inf, none from lo up. With hi up to 4.4, its answers are the same in
// every release. A puzzle that is Beyond has only a bound for a Score, so it passes
// only if hi is 12 or more.
//
// The filter returns the errors of [Grade], and [sudoku.ErrOption] if lo is
// above hi or either is NaN. If no puzzle has such a score, as from 1.8 to 1.9, its
// error is [sudoku.ErrImpossible]. With lo at -Inf it is a mere comparison, which
// always has an answer.
func Between(lo, hi float64) func(context.Context, sudoku.Grid) (bool, error) {
	if err := checkRange(lo, hi); err != nil {
		return failing(err)
	}
	const slack = 1e-6 // so that a computed bound such as 1.1+0.1 means 1.2
	clamp := func(tenths float64) deduction.Score {
		return deduction.Score(min(max(tenths, -1), float64(deduction.TopScore+1)))
	}
	least, most := clamp(math.Ceil(lo*10-slack)), clamp(math.Floor(hi*10+slack))
	occurs := func(e entry) bool { return e.canBeHardest() && max(least, e.Base) <= min(most, e.Most) }
	if !math.IsInf(lo, -1) && !slices.ContainsFunc(techniques, occurs) {
		return failing(impossibleError(fmt.Sprintf("no puzzle scores from %v to %v", lo, hi)))
	}
	if most >= deduction.TopScore {
		most = deduction.NoLimit
	}
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		return scoresWithin(ctx, &puzzle, least, most)
	}
}

func scoresWithin(ctx context.Context, puzzle *sudoku.Grid, least, most deduction.Score) (bool, error) {
	s, err := start(ctx, puzzle)
	if err != nil {
		return false, err
	}
	if most == deduction.NoLimit { // it is enough that easier steps run out
		_, err = rater.Climb(s, least-1)
		return err == nil && (least <= 0 || !s.Solved()), err
	}
	hardest, err := rater.Climb(s, most)
	return err == nil && s.Solved() && !hardest.Beyond() && least <= hardest.Score && hardest.Score <= most, err
}

// WorkBetween returns a filter for [sudoku.Options.Accept] that passes the puzzles
// whose Work is from lo to hi, both included. Later releases may refine Work, so
// store the puzzles that it passes, and not their seeds.
//
// The filter returns the errors of [Grade], and [sudoku.ErrOption] if lo is
// above hi or either is NaN. If hi is negative, its error is [sudoku.ErrImpossible].
func WorkBetween(lo, hi float64) func(context.Context, sudoku.Grid) (bool, error) {
	if err := checkRange(lo, hi); err != nil {
		return failing(err)
	}
	if hi < 0 {
		return failing(impossibleError("no puzzle takes less than no work"))
	}
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		s, err := start(ctx, &puzzle)
		if err != nil {
			return false, err
		}
		effort, err := rater.Play(s, hi, nil)
		work := effort.Work()
		return err == nil && lo <= work && work <= hi, err
	}
}

// Needs returns a filter for [sudoku.Options.Accept] that passes the puzzles
// whose Rating has t as Hardest. It tries no technique that scores more than t
// can. For techniques up to [XYZWing], its answers are the same in every release.
//
// The filter returns the errors of [Grade], and [sudoku.ErrOption] if t is none
// of the constants, or one that Grade does not use: [Showcase] takes the named
// patterns. No puzzle needs [DirectClaiming]: its error is [sudoku.ErrImpossible].
func Needs(t Technique) func(context.Context, sudoku.Grid) (bool, error) {
	switch err := t.checkUsable("technique"); {
	case err != nil && t != NoTechnique: // that is a full grid's hardest
		return failing(err)
	case t.internal().Is(unrated):
		reason := fmt.Sprintf("is %v, which no rating uses; Showcase finds puzzles for it", t)
		return failing(&sudoku.OptionError{Option: "technique", Reason: reason})
	case !techniques[t].canBeHardest():
		return failing(impossibleError(fmt.Sprintf("no puzzle needs %v, since an easier step always places the same digit", t)))
	}
	limit := techniques[t].Most
	if limit == top || t == Trial { // a trial is the hardest even beside a longer deduction
		limit = deduction.NoLimit
	}
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		s, err := start(ctx, &puzzle)
		if err != nil {
			return false, err
		}
		var hardest rating.Peak
		s.ResultsOnly = true
		for game := rater.Start(s); !s.Solved() && !hardest.Beyond(); {
			step, err := game.Advance(limit)
			if step == nil {
				return false, err
			}
			hardest.Add(step)
		}
		return publicTechnique(hardest.Technique) == t, nil
	}
}

func checkRange(lo, hi float64) error {
	switch {
	case math.IsNaN(hi):
		return &sudoku.OptionError{Option: "hi", Reason: "is not a number"}
	case math.IsNaN(lo):
		return &sudoku.OptionError{Option: "lo", Reason: "is not a number"}
	case lo > hi:
		return &sudoku.OptionError{Option: "lo", Reason: fmt.Sprintf("is %v, which is above the upper end, %v", lo, hi)}
	}
	return nil
}

// failing returns a filter that has only an error to give, which ends a search at
// its first candidate.
func failing(err error) func(context.Context, sudoku.Grid) (bool, error) {
	return func(context.Context, sudoku.Grid) (bool, error) { return false, err }
}

// impossibleError says why a filter passes nothing.
func impossibleError(reason string) error { return fmt.Errorf("%w: %s", sudoku.ErrImpossible, reason) }
