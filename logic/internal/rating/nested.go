package rating

import (
	"math"
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Tier is a slow search. It returns all its steps that score no more than its
// easiest one does, or than upTo, easiest first.
type Tier func(s *deduction.Search, upTo deduction.Score) []*deduction.Step

// PlayNested is Play, until that needs a trial. From there on the tiers stand in for
// the rungs from the score tiersFrom up. It calls progress before each step.
//
// A step that scores no more than the peak so far cannot raise it, so all such steps
// of one search are taken before the next.
func (l *Ladder) PlayNested(s *deduction.Search, tiers []Tier, tiersFrom deduction.Score, progress func()) (Effort, error) {
	current := l.within(afterHiddenSingles, deduction.NoLimit).Start(s)
	var waiting []*deduction.Step
	return l.play(s, math.Inf(1), func(peak Peak) (*deduction.Step, error) {
		progress()
		waiting = slices.DeleteFunc(waiting, func(step *deduction.Step) bool { return !changes(step, &s.Board) })
		if len(waiting) > 0 {
			return waiting[0], nil
		}
		step, err := current.Next(deduction.NoLimit)
		if err != nil || step.Technique != l.Trial {
			return step, err
		}
		current = l.within(afterHiddenSingles, tiersFrom).Start(s)
		for _, tier := range tiers {
			waiting = tier(s, peak.Score)
			if err := s.Err(); err != nil {
				return nil, err // the search may have been cut short
			}
			if len(waiting) > 0 {
				return waiting[0], nil
			}
		}
		return step, nil
	})
}

func changes(step *deduction.Step, b *board.Board) bool {
	return slices.ContainsFunc(step.Place, b.Where.Has) || slices.ContainsFunc(step.Eliminate, b.Where.Has)
}
