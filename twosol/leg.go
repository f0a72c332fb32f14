package twosol

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

// legLengths are the steps of a leg in each round of the mirror kinds; the last
// repeats. Short legs soon leave a bad start, and long ones dig deeper.
var legLengths = [...]int{1 << 14, 1 << 16, 1 << 18, 1 << 20}

const (
	prologue  = 1 << 10 // free steps that come first if a mirror may not suit the caller
	heirShare = 4       // a mirrored leg is this many times as long as its heir, whose steps are slower
)

// A leg is a stretch of the search, on one course and with one pool.
type leg struct {
	*search
	course
	steps int
	pool  *pool
	heir  *leg // a leg that starts from this one's best drafts, or nil
}

// explore runs legs until the effort is spent. With a given solution, keep is empty.
func (s *search) explore(ctx context.Context, keep sudoku.Grid, given *sudoku.Grid) error {
	source := random.New(s.opts.Seed)
	plainLeg := func(steps int, t tuning) *leg {
		c := course{engine: s.engine, keep: keep, mirror: identity(), given: given, tuning: t}
		return &leg{search: s, course: c, steps: steps, pool: newPool(steps)}
	}
	// A mirrored step often finds drafts but no pair, and even the least effort deserves one.
	opening := step{leg: plainLeg(1, plainTuning), census: new(census), source: source.Stream(0)}
	if err := s.record(opening.start(ctx)); err != nil {
		return err
	}
	for n := 0; s.done < s.effort; n++ {
		l := plainLeg(legLengths[min(n/len(mirrorKinds), len(legLengths)-1)], plainTuning)
		if given == nil {
			if err := l.fitMirror(ctx, mirrorKinds[n%len(mirrorKinds)], &source); err != nil {
				return err
			}
		}
		if l.mirrored {
			l.heir = plainLeg(l.steps/heirShare, heirTuning)
		}
		if n == 0 && l.mirrored && (keep != sudoku.Grid{} || s.opts.Accept != nil) {
			if err := plainLeg(prologue, plainTuning).run(ctx, &source); err != nil {
				return err
			}
		}
		for ; l != nil; l = l.heir {
			if err := l.run(ctx, &source); err != nil {
				return err
			}
		}
	}
	return nil
}

// run takes steps in batches, from the cheapest drafts, or afresh while there
// are too few. A batch that the effort cuts short is the start of a whole one.
func (l *leg) run(ctx context.Context, source *random.Source) error {
	batch := make([]draft, 0, batchSize)
	for taken := 0; taken < l.steps && l.done < l.effort; taken += batchSize {
		batch = l.pool.take(batch[:0], batchSize, source)
		sources := random.New(source.Uint64())
		findings, err := l.runBatch(ctx, func(ctx context.Context, c *census, i int) finding {
			s := step{leg: l, census: c, source: sources.Stream(uint64(i))}
			if i >= len(batch) {
				return s.start(ctx)
			}
			return s.loosen(ctx, &batch[i])
		})
		if err != nil {
			return err
		}
		l.restock(batch, findings)
	}
	return nil
}

// restock puts a batch back into the pool, a little dearer, with what it found.
func (l *leg) restock(batch []draft, findings []finding) {
	for i := range batch {
		batch[i].cost++
		l.pool.add(&batch[i])
	}
	for _, f := range findings {
		l.pool.note(f.looked)
		for i := range f.drafts {
			if l.pool.offer(&f.drafts[i]) && l.heir != nil {
				l.heir.pool.offer(&f.drafts[i])
			}
		}
	}
}
