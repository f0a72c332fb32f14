package generate

import (
	"context"
	"errors"
	"iter"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/stop"
)

// Puzzle returns the n-th puzzle of the Seed. It needs none of the earlier ones,
// so n can be a day's number, or a job's share of a collection. Its solution is
// built cell by cell, not by shuffling a stock of grids.
//
// The tiers of a game can share a Seed: puzzles that differ because of MinClues,
// MaxClues or Accept have unrelated solutions.
//
// No clue can be removed, or with a Symmetry no orbit, unless MinClues stopped
// the removal early. MaxClues and Accept reject candidates. Most have 22 to 26
// clues; for 20 or fewer use [Generator.Fewest] on the empty grid. Effort and
// cost are as for [Generator.Complete].
//
// The error is [sudoku.ErrNotFound] if no candidate passes.
func (g Generator) Puzzle(ctx context.Context, n uint64) (sudoku.Grid, error) {
	if err := g.Validate(); err != nil {
		return sudoku.Grid{}, err
	}
	return g.numbered(n).first(ctx)
}

// numbered returns the candidates of the n-th puzzle.
func (g *Generator) numbered(n uint64) *series {
	// MinClues only stops the removal early, so without a seed of its own a gentle tier would have
	// the solution of a hard one.
	tier := *g
	tier.opts.Seed ^= uint64(g.opts.MinClues) << 56
	return tier.series(n, classic.Plan{Orbits: orbit.All(g.opts.Symmetry), MinClues: g.opts.MinClues})
}

// Puzzles yields the results of [Generator.Puzzle] for n = 0, 1, 2 and so on,
// in that order whatever the number of Workers, each of which makes whole
// puzzles. [sudoku.ErrNotFound] stands in for one puzzle, and the sequence goes
// on; any other error ends it.
//
// Progress is called once for each n, with the latest puzzle and a Total of 0.
func (g Generator) Puzzles(ctx context.Context) iter.Seq2[sudoku.Grid, error] {
	single := g
	single.opts.Workers, single.opts.Progress = 0, nil
	return func(yield func(sudoku.Grid, error) bool) {
		if err := g.Validate(); err != nil {
			yield(sudoku.Grid{}, err)
			return
		}
		done := 0
		for o := range parallel.Map(ctx, g.opts.Workers, math.MaxUint64, single.entry) {
			if err := stop.Err(ctx); err != nil { // the workers may be far ahead
				o = entry{err: err}
			}
			if o.err != nil && !o.exhausted {
				yield(sudoku.Grid{}, o.err)
				return
			}
			done++
			g.report(done, 0, o.puzzle)
			if !yield(o.puzzle, o.err) {
				return
			}
		}
	}
}

// An entry is one result of Puzzles.
type entry struct {
	puzzle    sudoku.Grid
	err       error
	exhausted bool // err is our own ErrNotFound, and not one from a callback
}

func (g *Generator) entry(ctx context.Context, n uint64) entry {
	candidates := g.numbered(n)
	puzzle, err := candidates.first(ctx)
	return entry{puzzle, err, errors.Is(err, sudoku.ErrNotFound) && candidates.Rejected.Count == candidates.Effort}
}
