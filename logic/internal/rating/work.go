package rating

import (
	"math"
	"sort"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/effort"
	"github.com/sudoku/sudoku/logic/internal/deduction"
	"github.com/sudoku/sudoku/logic/internal/patterns"
)

// An Effort is what solving a puzzle takes.
type Effort struct {
	Hardest Peak

	// Search is, summed over the rounds, about how many empty cells one looks at
	// before coming on a hidden single.
	Search float64
}

// Work estimates a person's time.
func (e *Effort) Work() float64 { return effort.Work(e.Search, e.Hardest.Score.Float()) }

// Play solves the puzzle in rounds, as a person might: enter every hidden single
// in sight, or else take the easiest step. Those other steps are the ones that
// Climb takes, since hidden singles run out at the same position in any order.
//
// It gives up once Work, which only grows, is above mostWork. Unless progress is nil,
// it is called before each step that is more than a hidden single.
func (l *Ladder) Play(s *deduction.Search, mostWork float64, progress func()) (e Effort, err error) {
	rest := l.within(afterHiddenSingles, deduction.NoLimit).Start(s)
	b, opening := &s.Board, s.Board
	s.ResultsOnly = true
	for settled := (deduction.Settled{}); !s.Solved(); {
		before := b.Where
		inBoxes := patterns.HiddenSingleCells(b, patterns.InBoxes, settled)
		inLines := patterns.HiddenSingleCells(b, patterns.InLines, settled)
		e.Search += float64(b.Open.Len()) / float64(1+inBoxes.Len()+inLines.Len())
		if !enter(s, inBoxes.Union(inLines)) {
			if progress != nil {
				progress()
			}
			step, err := rest.Advance(deduction.NoLimit)
			if err != nil {
				return Effort{}, err
			}
			e.Hardest.Add(step)
			if !math.IsInf(mostWork, 1) && e.Work() > mostWork {
				return e, nil
			}
		}
		settled = s.SettledSince(&before)
	}
	if e.Hardest.Technique == nil { // the rounds do not tell the kinds of hidden single apart
		s.Board = opening
		e.Hardest, err = l.hardestSingle(s)
	}
	return e, err
}

const (
	hiddenSingleInBox  = 12
	hiddenSingleInLine = 15
	afterHiddenSingles = 16 // the lowest score that a round has not already looked for
)

// within returns the ladder's rungs from the score lo up to, but not including, hi.
func (l *Ladder) within(lo, hi deduction.Score) Ladder {
	index := func(score deduction.Score) int {
		return sort.Search(len(l.Rungs), func(i int) bool { return l.Rungs[i].Lowest >= score })
	}
	return Ladder{l.Rungs[index(lo):index(hi)], l.Tiers, l.Trial}
}

// hardestSingle is the result of Climb where hidden singles finish. They run out at the
// same position in any order, so once a step in a box is needed, all are entered at once.
func (l *Ladder) hardestSingle(s *deduction.Search) (hardest Peak, err error) {
	for game := l.Start(s); !s.Solved() && hardest.Score < hiddenSingleInLine; {
		step, err := game.Advance(deduction.NoLimit)
		if err != nil {
			return Peak{}, err
		}
		for hardest.Add(step); hardest.Score == hiddenSingleInBox; {
			if singles := patterns.HiddenSingleCells(&s.Board, patterns.InBoxes, deduction.Settled{}); !enter(s, singles) {
				break
			}
		}
	}
	return hardest, nil
}

// enter fills cells with their solution, and reports whether there are any.
func enter(s *deduction.Search, cells sudoku.CellSet) bool {
	for c := range cells.All() {
		s.Board.Place(c, int(s.Solution[c]))
	}
	return !cells.Empty()
}
