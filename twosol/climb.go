package twosol

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/stop"
)

// batchSize is the number of steps between two updates of the shared state. It
// is fixed, so that the number of workers cannot change the result.
const batchSize = 64

// A search looks for a large difference. That is the same as few clues, in a
// puzzle that has a clue wherever its two solutions agree.
type climb struct {
	opts   *sudoku.Options
	engine classic.Engine
	effort int

	done   int
	best   sudoku.Pair
	toBeat int // the best pair's number of clues

	pairings sync.Pool
}

func newClimb(opts *sudoku.Options, effort int) *climb {
	s := &climb{opts: opts, engine: classic.New(opts.Solver), effort: effort, toBeat: len(sudoku.Grid{})}
	s.pairings.New = func() any { return new(pairing) }
	return s
}

// runBatch takes a batch of steps on the workers, and then keeps their best pair.
func (s *climb) runBatch(ctx context.Context, take func(context.Context, *pairing, int) finding) ([]finding, error) {
	job := func(ctx context.Context, i uint64) finding {
		if err := stop.Err(ctx); err != nil {
			return finding{err: err}
		}
		p := s.pairings.Get().(*pairing)
		defer s.pairings.Put(p)
		return take(ctx, p, int(i))
	}
	n := min(batchSize, s.effort-s.done)
	findings := make([]finding, 0, n)
	for f := range parallel.Map(ctx, s.opts.Workers, uint64(n), job) {
		if findings = append(findings, f); f.err != nil {
			break
		}
	}
	for _, f := range findings { // only now, as the steps read the best
		if err := s.record(f); err != nil {
			return nil, err
		}
	}
	s.done += len(findings)
	if s.opts.Progress != nil {
		s.opts.Progress(sudoku.Progress{Done: s.done, Total: s.effort, Best: s.best.Puzzle})
	}
	return findings, nil
}

// record keeps a finding's pair if it is the best, and returns its error.
func (s *climb) record(f finding) error {
	if clues := f.pair.Puzzle.Clues().Len(); 0 < clues && clues < s.toBeat {
		s.best, s.toBeat = f.pair, clues
	}
	return f.err
}

// judge returns a verified pair that beats the best, or the zero Pair. It
// spreads its questions to Accept from the best of ranked to the worst, as a
// filter may want none of the best.
func (s *climb) judge(ctx context.Context, p *pairing, m *mirror, ranked []agreement, questions int) (sudoku.Pair, error) {
	better := slices.DeleteFunc(ranked, func(a agreement) bool { return a.solutions != 2 || a.clues >= s.toBeat })
	questions = min(questions, len(better))
	for i := range questions {
		pair, err := admit(ctx, s.opts, p.grid(m, &better[i*len(better)/questions]))
		if err != nil || pair != (sudoku.Pair{}) {
			return pair, err
		}
	}
	return sudoku.Pair{}, nil
}

// tryAllPairs pairs each of all keep's solutions with every later one, one in a step.
func (s *climb) tryAllPairs(ctx context.Context, keep sudoku.Grid, solutions []sudoku.Grid) error {
	slices.SortFunc(solutions, compareGrids)
	s.effort = min(s.effort, len(solutions))
	m := identity()
	for s.done < s.effort {
		_, err := s.runBatch(ctx, func(ctx context.Context, p *pairing, i int) (f finding) {
			p.reset()
			p.clues, p.solutions = keep, solutions
			later := demand{from: s.done + i + 1, maxClues: s.toBeat - 1, maxSolutions: 2}
			f.err = p.addAgreements(ctx, &m, &solutions[s.done+i], later)
			if f.err == nil {
				f.pair, f.err = s.judge(ctx, p, &m, p.ranked(), len(solutions))
			}
			return f
		})
		if err != nil {
			return err
		}
	}
	if s.best == (sudoku.Pair{}) && s.done == len(solutions) {
		return fmt.Errorf("%w: no two of the %d solutions make a puzzle that passes", sudoku.ErrImpossible, len(solutions))
	}
	return nil
}

// result returns the best pair, with the error that ended the search.
func (s *climb) result(err error) (sudoku.Pair, error) {
	if err == nil && s.best == (sudoku.Pair{}) {
		err = notFound(s.opts, s.effort)
	}
	return s.best, err
}
