package twosol

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/random"
)

// batchSize is the number of steps between two updates of the shared state. It
// is fixed, so that the number of workers cannot change the result.
const batchSize = 64

// legLengths are the steps of a leg in each round of the mirror kinds; the last
// repeats. Short legs soon leave a bad start, and long ones dig deeper.
var legLengths = [...]int{1 << 14, 1 << 16, 1 << 18, 1 << 20, 1 << 21}

// A search looks for a large difference. That is the same as few clues, in a
// puzzle that has a clue wherever its two solutions agree.
type search struct {
	opts   *sudoku.Options
	engine engine.Engine
	effort int

	done   int
	best   sudoku.Pair
	toBeat int // the best pair's number of clues

	censuses sync.Pool
}

func newSearch(opts *sudoku.Options, effort int) *search {
	s := &search{opts: opts, engine: engine.New(opts.Solver), effort: effort, toBeat: len(sudoku.Grid{})}
	s.censuses.New = func() any { return new(census) }
	return s
}

// A leg is a stretch of the search, on one course and from an empty pool.
type leg struct {
	*search
	course
	pool *pool
}

// explore runs legs until the effort is spent. With a given solution, keep is empty.
func (s *search) explore(ctx context.Context, keep sudoku.Grid, given *sudoku.Grid) error {
	// A mirror may be at odds with the caller's constraints, so with any, every
	// other leg is free.
	stride := 1
	if keep != (sudoku.Grid{}) || s.opts.Accept != nil {
		stride = 2
	}
	for n := 0; s.done < s.effort; n++ {
		source := random.New(s.opts.Seed).Stream(uint64(n))
		steps := legLengths[min(n/stride/len(mirrorKinds), len(legLengths)-1)]
		l := leg{s, course{engine: s.engine, keep: keep, mirror: identity(), given: given, tuning: plainTuning}, newPool(steps)}
		if given == nil && n%stride == 0 {
			if err := l.fitMirror(ctx, mirrorKinds[n/stride%len(mirrorKinds)], &source); err != nil {
				return err
			}
		}
		if err := l.run(ctx, &source, steps); err != nil {
			return err
		}
	}
	return nil
}

// run takes steps in batches, from the cheapest drafts, or afresh while there
// are too few. A batch that the effort cuts short is the start of a whole one.
func (l *leg) run(ctx context.Context, source *random.Source, steps int) error {
	batch := make([]draft, 0, batchSize)
	for ; steps > 0 && l.done < l.effort; steps -= batchSize {
		batch = l.pool.take(batch[:0], batchSize, source)
		sources := random.New(source.Uint64())
		findings, err := l.runBatch(ctx, batchSize, func(ctx context.Context, c *census, i int) finding {
			s := step{leg: l, census: c, source: sources.Stream(uint64(i))}
			if i >= len(batch) {
				return s.start(ctx)
			}
			return s.loosen(ctx, &batch[i])
		})
		if err != nil {
			return err
		}
		for i := range batch {
			batch[i].cost++
			l.pool.add(&batch[i])
		}
		for _, f := range findings {
			l.pool.note(f.looked)
			for i := range f.drafts {
				l.pool.offer(&f.drafts[i])
			}
		}
	}
	return nil
}

// runBatch takes up to n steps on the workers, and then keeps their best pair.
func (s *search) runBatch(ctx context.Context, n int, take func(context.Context, *census, int) finding) (findings []finding, err error) {
	job := func(ctx context.Context, i uint64) finding {
		if err := ctx.Err(); err != nil {
			return finding{err: err}
		}
		c := s.censuses.Get().(*census)
		defer s.censuses.Put(c)
		return take(ctx, c, int(i))
	}
	n = min(n, s.effort-s.done)
	findings = make([]finding, 0, n)
	for f := range parallel.Map(ctx, s.opts.Workers, uint64(n), job) {
		if err = f.err; err != nil {
			break
		}
		findings = append(findings, f)
	}
	for i := range findings {
		pair := &findings[i].pair
		if clues := pair.Puzzle.Clues().Len(); 0 < clues && clues < s.toBeat {
			s.best, s.toBeat = *pair, clues
		}
	}
	s.done += len(findings)
	if err == nil && s.opts.Progress != nil {
		s.opts.Progress(sudoku.Progress{Done: s.done, Total: s.effort, Best: s.best.Puzzle})
	}
	return findings, err
}

// judge returns a verified pair that beats the best, or the zero Pair. It
// spreads its questions to Accept from the best of ranked to the worst, as a
// filter may want none of the best.
func (s *search) judge(ctx context.Context, c *census, m *mirror, ranked []agreement, questions int) (sudoku.Pair, error) {
	better := slices.DeleteFunc(ranked, func(a agreement) bool { return a.solutions != 2 || a.clues >= s.toBeat })
	questions = min(questions, len(better))
	for i := range questions {
		pair, err := check(ctx, s.engine, c.grid(m, &better[i*len(better)/questions]))
		if err != nil {
			return sudoku.Pair{}, err
		}
		ok := true
		if s.opts.Accept != nil {
			if ok, err = s.opts.Accept(ctx, pair.Puzzle); err != nil {
				return sudoku.Pair{}, err
			}
		}
		if ok {
			return pair, nil
		}
	}
	return sudoku.Pair{}, nil
}

// exhaust pairs each of all keep's solutions with every other, one in a step.
func (s *search) exhaust(ctx context.Context, keep sudoku.Grid, solutions []sudoku.Grid) error {
	slices.SortFunc(solutions, compareGrids)
	s.effort = min(s.effort, len(solutions))
	m := identity()
	for s.done < s.effort {
		_, err := s.runBatch(ctx, batchSize, func(ctx context.Context, c *census, i int) (f finding) {
			c.reset()
			c.clues, c.solutions = keep, solutions
			c.survey(&m, &solutions[s.done+i], s.toBeat-1)
			f.pair, f.err = s.judge(ctx, c, &m, c.ranked(), len(solutions))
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
func (s *search) result(err error) (sudoku.Pair, error) {
	if err == nil && s.best == (sudoku.Pair{}) {
		err = notFound(s.opts, s.effort)
	}
	return s.best, err
}
