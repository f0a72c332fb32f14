package generate

import (
	"fmt"
	"math"

	"github.com/sudoku/sudoku/internal/search"
)

// More effort is advised if so many candidates would likely do. Each clue by which
// the nearest one missed the bounds takes about rarityPerClue times as many.
const (
	patientEffort = 10_000_000
	rarityPerClue = 30
)

// notFound returns the error for a series whose every candidate was rejected.
func (s *series) notFound(r *search.Rejections) error {
	if r.InBounds == 0 {
		what := fmt.Sprintf("none of %d candidates had from %d to %d clues, but %d to %d",
			r.Count, max(s.generator.opts.MinClues, fewestClues), s.generator.maxClues(), r.Fewest, r.Most)
		return search.NotFound(what, s.boundsRemedies(r)...)
	}
	return search.NotFound(fmt.Sprintf("none of %d candidates passed the filter", r.Count), s.filterRemedies(r)...)
}

func (s *series) boundsRemedies(r *search.Rejections) (remedies []string) {
	g := &s.generator
	miss := max(r.Fewest-g.maxClues(), g.opts.MinClues-r.Most)
	switch {
	case r.Fewest > g.maxClues() && s.plan.Target != nil:
		remedies = []string{search.MoreClues}
	case r.Fewest > g.maxClues():
		remedies = []string{search.MoreClues, "search for the fewest clues instead"}
	case r.Most < g.opts.MinClues:
		remedies = []string{search.FewerClues, "give the draft more, as only needed ones are added"}
	default:
		remedies = []string{"widen the bounds"}
	}
	if float64(r.Count)*math.Pow(rarityPerClue, float64(miss)) <= patientEffort {
		remedies = append(remedies, search.RaiseEffort)
	}
	return remedies
}

func (s *series) filterRemedies(r *search.Rejections) []string {
	g := &s.generator
	remedies := []string{search.WidenFilter}
	if r.InBounds < r.Count/2 {
		remedies = append(remedies, "widen the clue bounds, which ruled out most")
	} else if g.opts.MinClues != 0 {
		remedies = append(remedies, search.FewerClues+", as more make a puzzle easier")
	}
	if target := s.plan.Target; target != nil && target.Clues().Len() < len(target) {
		remedies = append(remedies, "start from the solution, as removing clues does not make a puzzle easier")
	}
	if s.plan.Clues.Clues().Len() >= fewestClues {
		remedies = append(remedies, "keep fewer clues, to leave more choice")
	}
	return append(remedies, search.RaiseEffort+" if such puzzles are merely rare")
}
