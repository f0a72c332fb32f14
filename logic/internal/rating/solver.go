// Package rating solves a puzzle by the easiest step each time, in an order of
// techniques that it is given, and measures how hard that was.
package rating

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Ladder is an order of techniques.
type Ladder struct {
	Rungs []Rung               // in the order of their lowest scores
	Tiers []Tier               // likewise; for when the rungs fail
	Trial *deduction.Technique // for when they all fail
}

// A Rung is one search of a ladder.
type Rung struct {
	Lowest  deduction.Score                         // of the steps that it can find
	Easiest func(*deduction.Search) *deduction.Step // nil if there is none
}

// First returns the rung of a technique whose first instance is an easiest one.
func First(t *deduction.Technique) Rung {
	return Rung{t.Base, func(s *deduction.Search) *deduction.Step { return s.First(t) }}
}

// Lowest returns a rung that takes the finder's step with the lowest score, and
// then the lowest variant.
func Lowest(t *deduction.Technique, find deduction.Finder) Rung {
	return Rung{t.Base, func(s *deduction.Search) *deduction.Step {
		steps := s.Collect(t, find)
		if len(steps) == 0 {
			return nil
		}
		return slices.MinFunc(steps, func(a, b *deduction.Step) int {
			return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(a.Variant, b.Variant))
		})
	}}
}

// A Game takes a ladder's steps in a position that only ever loses candidates. A rung
// that has found nothing need look only at what has changed since.
type Game struct {
	ladder  Ladder
	search  *deduction.Search
	seen    board.Candidates    // at the last search
	settled []deduction.Settled // by rung, since it last found nothing
	peak    deduction.Score     // of the steps so far
	waiting []*deduction.Step   // found by a tier, and not yet taken
}

// Start begins a game at the search's position.
func (l Ladder) Start(s *deduction.Search) *Game {
	return &Game{ladder: l, search: s, settled: make([]deduction.Settled, len(l.Rungs))}
}

func (g *Game) noteChanges() {
	now := g.search.SettledSince(&g.seen)
	for i, old := range g.settled {
		g.settled[i] = deduction.Settled{Cells: old.Cells.Intersect(now.Cells), Digits: old.Digits & now.Digits}
	}
	g.seen = g.search.Board.Where
}

func (g *Game) easiest(rung int) *deduction.Step {
	g.search.Settled = g.settled[rung]
	step := g.ladder.Rungs[rung].Easiest(g.search)
	g.search.Settled = deduction.Settled{}
	if step == nil {
		g.settled[rung] = deduction.AllSettled
	}
	return step
}

// Next returns the easiest step of an unsolved position, or nil if that scores
// more than limit. After an error the game is over.
func (g *Game) Next(limit deduction.Score) (*deduction.Step, error) {
	if step := g.nextWaiting(); step != nil {
		return step, nil
	}
	step, err := g.find(limit)
	if step != nil {
		g.peak = max(g.peak, step.Score)
	}
	return step, err
}

func (g *Game) find(limit deduction.Score) (*deduction.Step, error) {
	l, s := &g.ladder, g.search
	g.noteChanges()
	var best *deduction.Step
	stuck := true
	for i := 0; i < len(l.Rungs) && l.Rungs[i].Lowest <= limit; i++ {
		step := g.easiest(i)
		if err := s.Err(); err != nil {
			return nil, err // the search may have been cut short
		}
		stuck = stuck && step == nil
		if step != nil && step.Score <= limit {
			best, limit = step, step.Score-1 // a long chain may yet lose to a later rung
		}
	}
	if stuck && l.Trial.Base <= limit { // any deduction is better, whatever it scores
		return g.sweep(limit)
	}
	return best, nil
}

// Advance takes the step that Next returns.
func (g *Game) Advance(limit deduction.Score) (*deduction.Step, error) {
	step, err := g.Next(limit)
	if step != nil {
		step.Apply(&g.search.Board)
	}
	return step, err
}

// A Peak is the hardest of the steps so far.
type Peak struct {
	Score     deduction.Score
	Technique *deduction.Technique // of the first step with that score, or of a trial; nil before any step
}

// Beyond reports whether a step was a trial.
func (p *Peak) Beyond() bool { return p.Technique != nil && p.Technique.Is(deduction.Guess) }

// Add counts one more step.
func (p *Peak) Add(step *deduction.Step) {
	if !p.Beyond() && (step.Score > p.Score || step.Technique.Is(deduction.Guess)) {
		p.Technique = step.Technique
	}
	p.Score = max(p.Score, step.Score)
}

// Climb takes steps until the puzzle is solved or needs more than limit.
func (l *Ladder) Climb(s *deduction.Search, limit deduction.Score) (hardest Peak, err error) {
	s.ResultsOnly = true
	for game := l.Start(s); !s.Solved(); {
		step, err := game.Advance(limit)
		if step == nil {
			return hardest, err
		}
		hardest.Add(step)
	}
	return hardest, nil
}
