package deduce

import (
	"context"
	"iter"
	"math"
)

// Deduce takes and yields steps until none is left. The board may have many solutions, and
// is given one only to spare it the suppositions that cannot fail. The only error is the
// context's, and ends the sequence.
func (b *Board) Deduce(ctx context.Context, solution []uint8) iter.Seq2[*Step, error] {
	return func(yield func(*Step, error) bool) {
		b.solution = solution
		digitInReach := true
		for b.begin(ctx); b.open > 0 && b.err == nil; b.begin(ctx) {
			var steps []*Step
			if digitInReach {
				steps = b.wayToDigit(contradictionScore - 1)
			}
			if steps == nil {
				start, isAny := b.snapshot(), func(*Step) bool { return true }
				steps = b.tell(start, b.wayTo(isAny, math.MaxInt), isAny)
				// The lower rungs have been followed to their end, so only a contradiction opens a new way.
				digitInReach = steps != nil && steps[0].Proof != nil
			}
			if steps == nil || b.err != nil {
				break
			}
			for _, step := range steps {
				if !yield(step, nil) {
					return
				}
			}
		}
		if b.err != nil {
			yield(nil, b.err)
		}
	}
}
