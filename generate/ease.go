package generate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/stop"
)

// defaultEasings is the Effort of Ease, whose candidates each ask Accept many times.
const defaultEasings = 1000

// Ease softens a puzzle: it adds clues from its solution until Accept takes it.
// None of them is needless: Accept rejects the result without any one of them. So
// a puzzle that it takes already comes back unchanged. A Seed gives the same result
// for ever.
//
// One clue can take a puzzle past a whole level, so Accept should be a ceiling,
// such as logic.Between(0, 3.4), rather than a level.
//
// With a Symmetry it fills the partners of the puzzle's clues, and adds whole
// orbits. It also adds clues until there are MinClues, with or without an Accept.
// MaxClues rejects candidates. Effort is their number, 1,000 by default; each asks
// Accept up to some tens of times, and under a ceiling the first is taken.
//
// The error is that of [sudoku.Solve] unless the puzzle has one solution,
// [sudoku.ErrImpossible] if it leaves no room for the clues that it needs, or
// [sudoku.ErrNotFound].
func (g Generator) Ease(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grid, error) {
	if err := g.Validate(); err != nil {
		return sudoku.Grid{}, err
	}
	e := easing{generator: &g, effort: cmp.Or(g.opts.Effort, defaultEasings)}
	var err error
	if e.solution, err = g.solve(ctx, puzzle); err != nil {
		return sudoku.Grid{}, err
	}
	layout := orbit.NewLayout(g.opts.Symmetry, &puzzle, sudoku.CellSet{})
	e.start, e.orbits = e.filled(puzzle, layout.Pinned), layout.Optional
	if err := g.checkReachable(layout.Fixed, e.orbits); err != nil {
		return sudoku.Grid{}, err
	}
	switch easy, err := e.isEasy(ctx, e.start); {
	case err != nil:
		return sudoku.Grid{}, err
	case easy:
		g.report(1, e.effort, e.start)
		return e.start, nil
	case layout.RoundUp(layout.Fixed+1) > g.maxClues():
		return sudoku.Grid{}, fmt.Errorf("%w: the filter rejects the %d clues that must stay, and there is no room for more",
			sudoku.ErrImpossible, layout.Fixed)
	}
	return e.first(ctx)
}

// An easing is the numbered candidates of one call of Ease. Stored seeds depend on
// how they are made, so that may never change.
type easing struct {
	generator       *Generator
	start, solution sudoku.Grid     // start has the partners filled, and is not easy enough
	orbits          [][]sudoku.Cell // its empty ones
	effort          int
}

// first returns the lowest-numbered candidate that passes.
func (e *easing) first(ctx context.Context) (sudoku.Grid, error) {
	g := e.generator
	s := g.seriesOf(e, 0, e.effort)
	if o := s.First(ctx); o.Err != nil || o.Verdict == search.Passed {
		return o.Puzzle, o.Err
	}
	if s.Rejected.Built > 0 {
		what := fmt.Sprintf("none of %d candidates had at most %d clues, but %d or more", s.Effort, g.maxClues(), s.Rejected.Fewest)
		return sudoku.Grid{}, search.NotFound(what, search.MoreClues, search.WidenFilter, search.RaiseEffort)
	}
	what := fmt.Sprintf("in %d tries, no added clues made the puzzle pass the filter", s.Effort)
	return sudoku.Grid{}, search.NotFound(what, search.WidenFilter+" to take easier puzzles too, as clues do not make one harder")
}

// Try fills orbits in a random order until the puzzle is easy enough, and then
// empties those that it can. The candidate misses if it never gets so easy.
func (e *easing) Try(ctx context.Context, source random.Source) outcome {
	shuffler := source.Stream(orbitStream)
	orbits := slices.Clone(e.orbits)
	random.Shuffle(&shuffler, orbits)
	puzzle := e.start
	for i, cells := range orbits {
		puzzle = e.filled(puzzle, cells)
		easy, err := e.isEasy(ctx, puzzle)
		if easy && err == nil {
			puzzle, err = e.trim(ctx, puzzle, orbits[:i+1])
		}
		if err != nil {
			return outcome{Err: err}
		}
		if easy {
			return search.Judge(ctx, puzzle, puzzle.Clues().Len(), 0, e.generator.opts.MaxClues, nil)
		}
	}
	return outcome{}
}

func (*easing) Review(context.Context, outcome, search.Rejections) error { return nil }

func (*easing) Best(passed sudoku.Grid) sudoku.Grid { return passed }

// trim empties added orbits, from the last to the first, while the puzzle stays
// easy enough. Accept may allow later what it refused before, so it goes round
// until none can go.
func (e *easing) trim(ctx context.Context, puzzle sudoku.Grid, added [][]sudoku.Cell) (sudoku.Grid, error) {
	for before := 0; len(added) != before; {
		before = len(added)
		for i := len(added) - 1; i >= 0 && len(added) > 1; i-- { // the only one is needed, as start shows
			without := orbit.Emptied(puzzle, added[i])
			easy, err := e.isEasy(ctx, without)
			if err != nil {
				return puzzle, err
			}
			if easy {
				puzzle, added = without, slices.Delete(added, i, i+1)
			}
		}
	}
	return puzzle, nil
}

// isEasy reports whether a puzzle has MinClues, and Accept takes it.
func (e *easing) isEasy(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	opts := &e.generator.opts
	if err := stop.Err(ctx); err != nil || puzzle.Clues().Len() < opts.MinClues {
		return false, err
	}
	if opts.Accept == nil {
		return true, nil
	}
	return opts.Accept(ctx, puzzle)
}

// filled returns a puzzle with the solution's digits in some more cells.
func (e *easing) filled(puzzle sudoku.Grid, cells []sudoku.Cell) sudoku.Grid {
	for _, cell := range cells {
		puzzle[cell] = e.solution[cell]
	}
	return puzzle
}
