package generate

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/engine"
)

// defaultCandidates is the Effort of Complete, Minimize and Puzzle.
const defaultCandidates = 50_000

// investAfter is how many rejections make it worth some milliseconds to speed up
// the other candidates, and to look for a proof that none can pass.
const investAfter = 100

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
	number         uint64 // of the candidate that first returns
	inBounds, pass bool
	exhausted      bool // err is our own ErrNotFound, and not one from a callback
	err            error
}

func (o outcome) result() (sudoku.Grid, error) { return o.puzzle, o.err }

// try builds and judges one candidate. Its stream 0 shuffles the orbits, and
// its stream 1 gives the cells their orders of digits.
func (s *series) try(ctx context.Context, candidate uint64) outcome {
	source := s.source.Stream(candidate)
	shuffler := source.Stream(0)
	var orbits [81][]sudoku.Cell
	plan := s.plan
	plan.Orbits, plan.Digits = orbits[:copy(orbits[:], plan.Orbits)], source.Stream(1)
	random.Shuffle(&shuffler, plan.Orbits)

	puzzle, err := s.generator.engine().Build(ctx, &plan)
	if err != nil {
		return outcome{err: err}
	}
	return s.generator.judge(ctx, puzzle)
}

// judge holds a candidate to the clue bounds and Accept.
func (g *Generator) judge(ctx context.Context, puzzle sudoku.Grid) outcome {
	o := outcome{puzzle: puzzle, inBounds: g.withinBounds(puzzle.Clues().Len())}
	o.pass = o.inBounds
	if o.inBounds && g.opts.Accept != nil {
		o.pass, o.err = g.opts.Accept(ctx, puzzle)
	}
	return o
}

func (s *series) effort() int { return cmp.Or(s.generator.opts.Effort, defaultCandidates) }

// first returns the lowest-numbered candidate that passes.
func (s *series) first(ctx context.Context) outcome {
	o := s.try(ctx, 0)
	if o.err == nil && !o.pass {
		if o.err = s.plainProof(ctx, &o); o.err == nil {
			o = s.retry(ctx, o)
		}
	} else if o.err == nil {
		s.generator.report(1, s.effort(), o.puzzle)
	}
	if o.err != nil {
		o.puzzle = sudoku.Grid{}
	}
	return o
}

// retry goes on after the first candidate has been rejected. It has a copy of
// the series, so that the common call does not pay for sharing it with workers.
func (s series) retry(ctx context.Context, first outcome) outcome {
	var rejected rejections
	rejected.add(&first)
	s.generator.report(1, s.effort(), sudoku.Grid{})
	if o := s.tryUntil(ctx, min(investAfter, s.effort()), &rejected); o.pass || o.err != nil {
		return o
	}
	if rejected.count == investAfter {
		if err := cmp.Or(s.narrow(ctx), s.searchedProof(ctx, &rejected)); err != nil {
			return outcome{err: err}
		}
	}
	if o := s.tryUntil(ctx, s.effort(), &rejected); o.pass || o.err != nil {
		return o
	}
	return outcome{exhausted: true, err: s.notFound(&rejected)}
}

// tryUntil goes on until so many candidates are rejected, and then returns the zero
// outcome; or else the first that passes or fails.
func (s *series) tryUntil(ctx context.Context, count int, rejected *rejections) outcome {
	g, from := &s.generator, uint64(rejected.count)
	next := func(ctx context.Context, i uint64) outcome { return s.try(ctx, from+i) }
	for o := range parallel.Map(ctx, g.opts.Workers, uint64(count)-from, next) {
		if o.err != nil {
			return o
		}
		if o.pass {
			o.number = uint64(rejected.count)
			g.report(rejected.count+1, s.effort(), o.puzzle)
			return o
		}
		rejected.add(&o)
		g.report(rejected.count, s.effort(), sudoku.Grid{})
	}
	return outcome{}
}

// narrow finds the draft's true candidates once. On a hard draft, each puzzle would
// otherwise spend most of its time on refuting the same false ones.
func (s *series) narrow(ctx context.Context) error {
	if s.plan.Clues == (sudoku.Grid{}) || s.plan.Target != nil || s.generator.opts.Solver != nil {
		return nil
	}
	tally, err := Survey(ctx, s.plan.Clues, 1)
	possible := tally.Possible()
	s.plan.Possible = &possible
	return err
}
