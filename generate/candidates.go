package generate

import (
	"cmp"
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/engine"
)

// defaultCandidates is the Effort of Complete, Minimize and Puzzle.
const defaultCandidates = 50_000

// A series is the numbered candidates of one call. Stored seeds depend on how
// they are drawn, so that may never change.
type series struct {
	generator Generator
	plan      engine.Plan   // with its orbits in the order of their first cells
	source    random.Source // of the pair (Seed, n)
}

func (g *Generator) series(n uint64, plan engine.Plan) series {
	return series{*g, plan, random.New(g.opts.Seed).Stream(n)}
}

// An outcome is a candidate and the verdict on it.
type outcome struct {
	puzzle         sudoku.Grid
	inBounds, pass bool
	exhausted      bool // err is our own ErrNotFound, and not one from a callback
	err            error
}

func (o outcome) result() (sudoku.Grid, error) { return o.puzzle, o.err }

// try builds and judges one candidate. Its stream 0 shuffles the orbits, and
// its stream 1 gives the cells their orders of digits.
func (s *series) try(ctx context.Context, candidate uint64) (o outcome) {
	source := s.source.Stream(candidate)
	shuffler := source.Stream(0)
	var orbits [81][]sudoku.Cell
	plan := s.plan
	plan.Orbits, plan.Digits = orbits[:copy(orbits[:], plan.Orbits)], source.Stream(1)
	random.Shuffle(&shuffler, plan.Orbits)

	if o.puzzle, o.err = s.generator.engine().Build(ctx, &plan); o.err != nil {
		return o
	}
	o.inBounds = s.generator.withinBounds(o.puzzle.Clues().Len())
	o.pass = o.inBounds
	if o.inBounds && s.generator.opts.Accept != nil {
		o.pass, o.err = s.generator.opts.Accept(ctx, o.puzzle)
	}
	return o
}

// first returns the lowest-numbered candidate that passes.
func (s *series) first(ctx context.Context) outcome {
	effort := cmp.Or(s.generator.opts.Effort, defaultCandidates)
	o := s.try(ctx, 0)
	if o.err == nil && !o.pass {
		if o.err = s.proveHopeless(ctx, &o); o.err == nil {
			o = s.retry(ctx, effort, o)
		}
	} else if o.err == nil {
		s.generator.report(1, effort, o.puzzle)
	}
	if o.err != nil {
		o.puzzle = sudoku.Grid{}
	}
	return o
}

// retry goes on after the first candidate has been rejected. It has a copy of
// the series, so that the common call does not pay for sharing it with workers.
func (s series) retry(ctx context.Context, effort int, rejected outcome) outcome {
	done, anyInBounds := 1, rejected.inBounds
	s.generator.report(done, effort, sudoku.Grid{})
	next := func(ctx context.Context, i uint64) outcome { return s.try(ctx, i+1) }
	for o := range parallel.Map(ctx, s.generator.opts.Workers, uint64(effort-1), next) {
		done++
		if o.err != nil {
			return o
		}
		if o.pass {
			s.generator.report(done, effort, o.puzzle)
			return o
		}
		s.generator.report(done, effort, sudoku.Grid{})
		anyInBounds = anyInBounds || o.inBounds
	}
	if anyInBounds {
		return outcome{exhausted: true, err: engine.NotFound(fmt.Sprintf("none of %d candidates passed the filter", effort), engine.Remedies(&s.generator.opts)...)}
	}
	return outcome{exhausted: true, err: engine.NotFound(fmt.Sprintf("none of %d candidates had from %d to %d clues",
		effort, max(s.generator.opts.MinClues, fewestClues), s.generator.maxClues()), "widen the bounds", engine.RaiseEffort)}
}

// proveHopeless returns ErrImpossible if the rejection of one candidate shows
// that all would be rejected.
func (s *series) proveHopeless(ctx context.Context, rejected *outcome) error {
	fixed := s.plan.Clues.Clues().Len() + len(s.plan.Kept)
	if target := s.plan.Target; target != nil && target.Clues().Len() < s.generator.opts.MinClues {
		return fmt.Errorf("%w: the puzzle has only %d clues, and at least %d are wanted", sudoku.ErrImpossible, target.Clues().Len(), s.generator.opts.MinClues)
	}
	if !s.generator.boundsReachable(fixed, s.plan.Orbits) {
		return fmt.Errorf("%w: %d clues must stay, and no choice of the others gives from %d to %d",
			sudoku.ErrImpossible, fixed, max(s.generator.opts.MinClues, fewestClues), s.generator.maxClues())
	}
	if fixed == s.generator.maxClues() && len(s.plan.Kept) == 0 && !rejected.inBounds {
		return fmt.Errorf("%w: the %d clues that must stay are not enough, and no more are allowed", sudoku.ErrImpossible, fixed)
	}
	only, err := s.isOnly(ctx, rejected.puzzle, fixed)
	switch {
	case err != nil || !only:
		return err
	case rejected.inBounds:
		return fmt.Errorf("%w: there is only one result, and the filter rejects it", sudoku.ErrImpossible)
	default:
		return fmt.Errorf("%w: there is only one result, and its %d clues are out of bounds", sudoku.ErrImpossible, rejected.puzzle.Clues().Len())
	}
}

// isOnly reports whether every candidate is this puzzle: because no clue of the
// target can go, or because the clues that stay are enough.
func (s *series) isOnly(ctx context.Context, puzzle sudoku.Grid, fixed int) (bool, error) {
	if s.plan.Target != nil && puzzle == *s.plan.Target {
		return true, nil
	}
	if puzzle.Clues().Len() > fixed {
		return false, nil
	}
	n, err := s.generator.engine().Count(ctx, s.plan.Clues, 2, nil)
	return n == 1, err
}
