package logic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// Find returns every instance of a technique in a position, whether or not an
// easier step exists, with the lowest scores first. Each holds in p as it stands,
// and makes progress. Of chains, cycles and case splits it returns the shortest
// proof of each conclusion, and of [Trial] the one that [Hint] would give. The
// result may change between releases.
//
// The puzzle may be a draft with several solutions, and a step then holds in all of
// them. A technique that relies on uniqueness, as [UniqueLoop] and Trial do, gives
// [sudoku.ErrMultiple] there. If a draft's entries or marks leave it no solution,
// the error is [sudoku.ErrNoSolution].
//
// The other errors are those of [Check], a [*MistakeError] for a position with
// mistakes, and [sudoku.ErrOption] if t is [NoTechnique], only for variants, or
// none of the constants.
// A finished position has no instances, and is no error.
//
// Find takes microseconds for a pattern, and up to tenths of a second for dynamic
// chains. Of [NestedChains] it returns those of the least depth that has any, which
// may take seconds, and far longer in a sparse draft.
func Find(ctx context.Context, p Position, t Technique) ([]Step, error) {
	if err := t.checkUsable("technique"); err != nil {
		return nil, err
	}
	s, err := resume(ctx, &p)
	if errors.Is(err, sudoku.ErrMultiple) && !t.internal().Is(uniqueness) {
		s, err = resumeDraft(ctx, &p)
	}
	if err != nil {
		return nil, err
	}
	found := s.All(t.internal())
	slices.SortStableFunc(found, func(a, b *deduction.Step) int { return cmp.Compare(a.Score, b.Score) })
	var steps []Step
	grid := p.Grid()
	for i := 0; i < len(found) && s.Err() == nil; i++ {
		steps = append(steps, publish(found[i], &grid))
	}
	if err := s.Err(); err != nil {
		return nil, err
	}
	return steps, nil
}

// checkUsable refuses a technique that has no steps.
func (t Technique) checkUsable(option string) error {
	switch {
	case !t.known():
		return unknown(option, t)
	case t == NoTechnique:
		return &sudoku.OptionError{Option: option, Reason: `is "none", which has no steps`}
	case t.internal().Is(deduction.OfVariants):
		return &sudoku.OptionError{Option: option, Reason: fmt.Sprintf("is %v, which only variants have", t)}
	}
	return nil
}

// resumeDraft returns a search at a position whose puzzle has several solutions.
func resumeDraft(ctx context.Context, p *Position) (*deduction.Search, error) {
	grid := p.Grid()
	if m := p.mistakes(&grid); m != (Mistakes{}) { // against itself, only conflicts show
		return nil, &MistakeError{Mistakes: m}
	}
	var marks, solved kernel.Board
	k := kernel.Fastest()
	k.Load(&marks, (*kernel.Grid)(&grid))
	for c, digits := range p.Eliminated {
		for digit := range digits.All() {
			if grid[c] == 0 {
				marks.Forbid(c, uint8(digit))
			}
		}
	}
	if n, err := k.Count(ctx, &marks, 1, &solved); n == 0 {
		return nil, cmp.Or(err, fmt.Errorf("%w: the entries and marks leave the draft none", sudoku.ErrNoSolution))
	}
	return &deduction.Search{Context: ctx, Board: p.board(), Lemmas: lemmas}, nil
}
