// Package exact proves how few clues can make a draft unique. It rules out one
// number of clues after another, until it meets a puzzle.
//
// Where the draft has few enough solutions to list, it asks of each whether so
// many of its cells can tell it from all the others. Otherwise it can only try
// every way to add a clue or two.
package exact

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/stop"
)

// Work is counted in ticks of a few nanoseconds, so that a step takes about as
// long as one of package sparse, and in a way that no engine can change.
const (
	ticksPerStep    = 1536
	ticksPerNode    = ticksPerStep / classic.NodesPerStep
	ticksPerCount   = 128 // to start counting the solutions of a grid
	ticksPerListing = 128 // to put one solution in the table
)

const (
	// maxListed bounds the table to about 50 MB.
	maxListed = 1 << 19

	// stepsPerListed keeps the table small where the effort is: a proof takes
	// about this many steps for each solution to get further than tryAll does.
	stepsPerListed = 2

	// fewestListed is the fewest clues that make it worth trying to list.
	fewestListed = 12
)

// errSpent unwinds a search that has used up its ticks.
var errSpent = errors.New("out of steps")

// A Prover is a proof in progress.
type Prover struct {
	opts   *sudoku.Options
	engine classic.Engine
	draft  sudoku.Grid
	layout orbit.Layout

	bound   int
	ticks   int64     // left in this call of Advance; if negative, owed by the next
	listing int       // the most solutions that the effort is worth listing
	exceeds int       // the draft is known to have more solutions than this
	cover   *coverage // nil until the solutions are listed

	// Of the grids with Bound clues, in tryAll's order: how many it has ruled
	// out, and how many it has come to in this call of Advance.
	tried, reached int
}

// New returns a Prover for the puzzles that keep a draft's clues, have clues in
// some further cells, and meet the checked options. The draft must have a
// solution, and the caller must know that no such puzzle has under bound clues.
// All calls of Advance together will have about effort steps.
func New(opts *sudoku.Options, draft sudoku.Grid, cells sudoku.CellSet, bound, effort int) *Prover {
	p := &Prover{opts: opts, engine: classic.New(opts.Solver), draft: draft, layout: orbit.NewLayout(opts.Symmetry, &draft, cells)}
	p.bound = p.layout.RoundUp(max(bound, opts.MinClues))
	p.listing = min(effort/stepsPerListed, maxListed)
	if draft.Clues().Len() < fewestListed {
		p.exceeds = maxListed
	}
	return p
}

// Bound returns the number of clues that every puzzle is proved to reach.
func (p *Prover) Bound() int { return p.bound }

// Impossible reports whether the bound has passed MaxClues or the grid's size.
func (p *Prover) Impossible() bool { return p.bound > min(cmp.Or(p.opts.MaxClues, 81), 81) }

// Stuck reports whether Advance could do nothing with so many steps.
func (p *Prover) Stuck(steps int) bool {
	return p.cover == nil && p.listable(steps) <= p.exceeds && !p.canTryAll()
}

// listable is the most solutions that half of so many steps can list.
func (p *Prover) listable(steps int) int {
	return min(min(steps, maxListed)*(ticksPerStep/(2*ticksPerListing)), p.listing)
}

// Advance raises the bound towards a goal for at most a number of steps, and
// returns how many it took. If it meets a puzzle, which then has Bound clues, it
// returns that; otherwise the empty grid. It lists the solutions in the first
// call that has the steps for it, so later calls should have more.
func (p *Prover) Advance(ctx context.Context, goal, steps int) (puzzle sudoku.Grid, taken int, err error) {
	p.ticks = min(p.ticks, 0) + int64(steps)*ticksPerStep
	if p.cover == nil {
		err = p.list(ctx, p.listable(steps))
	}
	for err == nil && p.bound < goal && !p.Impossible() && (p.cover != nil || p.canTryAll()) {
		if p.cover != nil {
			puzzle, err = p.cover.search(ctx, p.room())
		} else {
			p.reached = 0
			puzzle, err = p.tryAll(ctx, p.draft, p.layout.Pinned, p.layout.Optional, p.room())
		}
		if isFinal(&puzzle, err) {
			break
		}
		p.bound, p.tried = p.layout.RoundUp(p.bound+1), 0
	}
	if errors.Is(err, errSpent) {
		err = nil
	}
	return puzzle, steps - int(max(p.ticks, 0)/ticksPerStep), err
}

// room is the number of optional cells that a puzzle with Bound clues fills.
func (p *Prover) room() int { return p.bound - p.layout.Fixed }

// list makes the table of the draft's solutions, unless they exceed a limit.
func (p *Prover) list(ctx context.Context, limit int) error {
	if limit <= p.exceeds {
		return nil
	}
	n, nodes, err := p.engine.Measure(ctx, p.draft, limit+1)
	if err != nil {
		return err
	}
	if n > limit {
		p.exceeds = limit
		return p.spend(ctx, nodes*ticksPerNode)
	}
	solutions, err := newTable(ctx, p.engine, p.draft, n)
	if err != nil {
		return err
	}
	source := random.New(p.opts.Seed)
	p.cover = newCoverage(p, solutions, source.Below(n))
	return p.spend(ctx, n*ticksPerListing+2*nodes*ticksPerNode)
}

// spend takes ticks from the budget, and says whether to stop.
func (p *Prover) spend(ctx context.Context, ticks int) error {
	p.ticks -= int64(ticks)
	if p.ticks < 0 {
		return errSpent
	}
	return stop.Err(ctx)
}

// offer returns a puzzle with one solution if Accept takes it, and the empty
// grid if not.
func (p *Prover) offer(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grid, error) {
	if p.opts.Accept == nil {
		return puzzle, nil
	}
	if ok, err := p.opts.Accept(ctx, puzzle); err != nil || !ok {
		return sudoku.Grid{}, cmp.Or(err, p.spend(ctx, ticksPerStep))
	}
	return puzzle, nil
}
