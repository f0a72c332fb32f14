package rating

import (
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Tier is a slow search, which a game turns to once all its rungs have failed.
type Tier struct {
	Lowest deduction.Score // of the steps that it can find

	// Sweep returns all its steps that score no more than its easiest one does, or than
	// upTo, easiest first.
	Sweep func(s *deduction.Search, upTo deduction.Score) []*deduction.Step
}

// sweep returns the easiest step of the first tier that has any, or a trial if none
// has. It returns nil if that step scores more than limit.
//
// A step that scores no more than the peak so far cannot raise it, so the other steps
// of the search wait their turn, and spare the game a search each.
func (g *Game) sweep(limit deduction.Score) (*deduction.Step, error) {
	l, s := &g.ladder, g.search
	for _, tier := range l.Tiers {
		*l = l.within(0, tier.Lowest) // from now on, the tier stands in for the rungs above
		if tier.Lowest > limit {
			return nil, nil
		}
		steps := tier.Sweep(s, g.peak)
		if err := s.Err(); err != nil {
			return nil, err // the search may have been cut short
		}
		if len(steps) == 0 {
			continue
		}
		if steps[0].Score > limit {
			return nil, nil
		}
		g.waiting = steps
		return steps[0], nil
	}
	return s.First(l.Trial), nil
}

// nextWaiting returns a step of the last sweep that still makes progress, or nil.
func (g *Game) nextWaiting() *deduction.Step {
	for ; len(g.waiting) > 0; g.waiting = g.waiting[1:] {
		if changes(g.waiting[0], &g.search.Board) {
			return g.waiting[0]
		}
	}
	return nil
}

func changes(step *deduction.Step, b *board.Board) bool {
	return slices.ContainsFunc(step.Place, b.Where.Has) || slices.ContainsFunc(step.Eliminate, b.Where.Has)
}
