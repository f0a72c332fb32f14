package generate

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
)

// defaultCandidates is the Effort of Complete, Minimize and Puzzle.
const defaultCandidates = 50_000

// The streams of a candidate's source. Stored seeds depend on their numbers.
const (
	orbitStream = iota
	digitStream
)

type outcome = search.Outcome[sudoku.Grid]

// A series is the numbered candidates of one call of Complete, Minimize or Puzzle.
// Stored seeds depend on how they are drawn, so that may never change.
type series struct {
	search.Series[sudoku.Grid]
	generator Generator
	plan      classic.Plan // with its orbits in the order of their first cells
}

func (g *Generator) series(n uint64, plan classic.Plan) *series {
	s := &series{generator: *g, plan: plan}
	s.Series = g.seriesOf(s, n, defaultCandidates)
	return s
}

// seriesOf numbers some candidates for the pair (Seed, n).
func (g *Generator) seriesOf(candidates search.Candidates[sudoku.Grid], n uint64, usualEffort int) search.Series[sudoku.Grid] {
	return search.Series[sudoku.Grid]{
		Candidates: candidates, Source: random.New(g.opts.Seed).Stream(n),
		Effort: cmp.Or(g.opts.Effort, usualEffort), Workers: g.opts.Workers, Progress: g.opts.Progress,
	}
}

// first returns the lowest-numbered candidate that passes.
func (s *series) first(ctx context.Context) (sudoku.Grid, error) {
	o := s.First(ctx)
	if o.Err == nil && o.Verdict != search.Passed {
		return sudoku.Grid{}, s.notFound(&s.Rejected)
	}
	return o.Puzzle, o.Err
}

func (s *series) Try(ctx context.Context, source random.Source) outcome {
	shuffler := source.Stream(orbitStream)
	var orbits [81][]sudoku.Cell
	plan := s.plan
	plan.Orbits, plan.Digits = orbits[:copy(orbits[:], plan.Orbits)], source.Stream(digitStream)
	random.Shuffle(&shuffler, plan.Orbits)

	puzzle, err := s.generator.engine().Build(ctx, &plan)
	if err != nil {
		return outcome{Err: err}
	}
	return s.generator.judge(ctx, puzzle)
}

func (s *series) Review(ctx context.Context, last outcome, rejected search.Rejections) error {
	if rejected.Count < search.PatientReview {
		return s.plainProof(ctx, &last)
	}
	return cmp.Or(s.narrow(ctx), s.searchedProof(ctx, &rejected))
}

func (*series) Best(passed sudoku.Grid) sudoku.Grid { return passed }

// judge holds a candidate to the clue bounds and Accept.
func (g *Generator) judge(ctx context.Context, puzzle sudoku.Grid) outcome {
	return search.Judge(ctx, puzzle, puzzle.Clues().Len(), g.opts.MinClues, g.opts.MaxClues, g.opts.Accept)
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
