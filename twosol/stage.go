package twosol

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

// stageLengths are the steps of a stage in each round of the mirror kinds; the
// last repeats. Short stages soon leave a bad start, and long ones dig deeper.
var stageLengths = [...]int{1 << 14, 1 << 16, 1 << 18, 1 << 20}

const (
	warmUpSteps   = 1 << 10 // free steps that come first if a mirror may not suit the caller
	followUpRatio = 4       // a mirrored stage is this many times as long as its follow-up, whose steps are slower
)

// A stage is a part of the search, with one strategy and one pool.
type stage struct {
	climb    *climb
	strategy strategy
	steps    int
	pool     *pool
	followUp *stage // a stage that starts from this one's best drafts, or nil
}

// explore runs stages until the effort is spent. With a given solution, keep is empty.
func (s *climb) explore(ctx context.Context, keep sudoku.Grid, given *sudoku.Grid) error {
	source := random.New(s.opts.Seed)
	plainStage := func(steps int, size stepSize) *stage {
		plain := strategy{engine: s.engine, keep: keep, mirror: identity(), given: given, size: size}
		return &stage{climb: s, strategy: plain, steps: steps, pool: newPool(steps)}
	}
	// A mirrored step often finds drafts but no pair, and even the least effort deserves one.
	opening := plainStage(1, plainSize).newStep(new(pairing), source.Stream(0))
	if err := s.record(opening.start(ctx)); err != nil {
		return err
	}
	for n := 0; s.done < s.effort; n++ {
		st := plainStage(stageLengths[min(n/len(mirrorKinds), len(stageLengths)-1)], plainSize)
		if given == nil {
			if err := st.strategy.fitMirror(ctx, mirrorKinds[n%len(mirrorKinds)], &source); err != nil {
				return err
			}
		}
		if st.strategy.mirrored {
			st.followUp = plainStage(st.steps/followUpRatio, followUpSize)
		}
		if n == 0 && st.strategy.mirrored && (keep != sudoku.Grid{} || s.opts.Accept != nil) {
			if err := plainStage(warmUpSteps, plainSize).run(ctx, &source); err != nil {
				return err
			}
		}
		for ; st != nil; st = st.followUp {
			if err := st.run(ctx, &source); err != nil {
				return err
			}
		}
	}
	return nil
}

func (st *stage) newStep(p *pairing, source random.Source) step {
	return step{climb: st.climb, strategy: &st.strategy, pool: st.pool, pairing: p, source: source}
}

// run takes steps in batches, from the cheapest drafts, or afresh while there
// are too few. A batch that the effort cuts short is the start of a whole one.
func (st *stage) run(ctx context.Context, source *random.Source) error {
	batch := make([]draft, 0, batchSize)
	for taken := 0; taken < st.steps && st.climb.done < st.climb.effort; taken += batchSize {
		batch = st.pool.take(batch[:0], batchSize, source)
		sources := random.New(source.Uint64())
		findings, err := st.climb.runBatch(ctx, func(ctx context.Context, p *pairing, i int) finding {
			s := st.newStep(p, sources.Stream(uint64(i)))
			if i >= len(batch) {
				return s.start(ctx)
			}
			return s.loosen(ctx, &batch[i])
		})
		if err != nil {
			return err
		}
		st.restock(batch, findings)
	}
	return nil
}

// restock puts a batch back into the pool, a little dearer, with what it found.
func (st *stage) restock(batch []draft, findings []finding) {
	for i := range batch {
		batch[i].cost++
		st.pool.add(&batch[i])
	}
	for _, f := range findings {
		st.pool.note(f.listed)
		for i := range f.drafts {
			if st.pool.offer(&f.drafts[i]) && st.followUp != nil {
				st.followUp.pool.offer(&f.drafts[i])
			}
		}
	}
}
