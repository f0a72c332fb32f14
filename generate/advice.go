package generate

import (
	"cmp"
	"fmt"
	"math"

	"github.com/sudoku/sudoku/internal/search/engine"
)

// More effort is advised if so many candidates would likely do. Each clue by which
// the nearest one missed the bounds takes about rarityPerClue times as many.
const (
	patientEffort = 10_000_000
	rarityPerClue = 30
)

// rejections sum up the candidates that did not pass, to say what could help.
type rejections struct {
	count, inBounds int
	fewest, most    int // clues
}

func (r *rejections) add(o *outcome) {
	clues := o.puzzle.Clues().Len()
	r.count++
	r.fewest, r.most = min(cmp.Or(r.fewest, clues), clues), max(r.most, clues)
	if o.inBounds {
		r.inBounds++
	}
}

// notFound returns the error for a series whose every candidate was rejected.
func (s *series) notFound(r *rejections) error {
	if r.inBounds == 0 {
		what := fmt.Sprintf("none of %d candidates had from %d to %d clues, but %d to %d",
			r.count, max(s.generator.opts.MinClues, fewestClues), s.generator.maxClues(), r.fewest, r.most)
		return engine.NotFound(what, s.boundsRemedies(r)...)
	}
	return engine.NotFound(fmt.Sprintf("none of %d candidates passed the filter", r.count), s.filterRemedies(r)...)
}

func (s *series) boundsRemedies(r *rejections) (remedies []string) {
	g := &s.generator
	miss := max(r.fewest-g.maxClues(), g.opts.MinClues-r.most)
	switch {
	case r.fewest > g.maxClues() && s.plan.Target != nil:
		remedies = []string{engine.MoreClues}
	case r.fewest > g.maxClues():
		remedies = []string{engine.MoreClues, "search for the fewest clues instead"}
	case r.most < g.opts.MinClues:
		remedies = []string{engine.FewerClues, "give the draft more, as only needed ones are added"}
	default:
		remedies = []string{"widen the bounds"}
	}
	if float64(r.count)*math.Pow(rarityPerClue, float64(miss)) <= patientEffort {
		remedies = append(remedies, engine.RaiseEffort)
	}
	return remedies
}

func (s *series) filterRemedies(r *rejections) []string {
	g := &s.generator
	remedies := []string{engine.WidenFilter}
	if r.inBounds < r.count/2 {
		remedies = append(remedies, "widen the clue bounds, which ruled out most")
	} else if g.opts.MinClues != 0 {
		remedies = append(remedies, engine.FewerClues+", as more make a puzzle easier")
	}
	if target := s.plan.Target; target != nil && target.Clues().Len() < len(target) {
		remedies = append(remedies, "start from the solution, as removing clues does not make a puzzle easier")
	}
	if s.plan.Clues.Clues().Len() >= fewestClues {
		remedies = append(remedies, "keep fewer clues, to leave more choice")
	}
	return append(remedies, engine.RaiseEffort+" if such puzzles are merely rare")
}
