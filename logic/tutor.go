package logic

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/deduction"
	"github.com/sudoku/sudoku/logic/internal/patterns"
	"github.com/sudoku/sudoku/logic/internal/tutor"
)

// A Tutor gives hints as a teacher does: the way to the next digit, by the
// techniques that players learn first and under the names that they know. [Hint]
// and [Steps] follow a rater's order instead.
//
// The zero value uses all of [Techniques]. A Tutor's results may improve between
// releases, so store no seed on them.
type Tutor struct {
	_ struct{}

	// Techniques are those to use, in the order to try. Nil means [Techniques].
	// None is implied, so list the singles too: most others only rule candidates out.
	// A [Trial] always comes last, whether or not it is listed. [NoTechnique], one that
	// only variants have, or a value that is none of the constants, is [sudoku.ErrOption].
	Techniques []Technique `json:"techniques,omitzero"`
}

// Techniques returns a Tutor's default order, which is about the one in which
// people learn them: every technique that a Tutor can use, but for [Trial] and
// [NestedChains], which take seconds. A part of it from the beginning suits a less
// experienced player. The list is the caller's to change, and may differ between
// releases, so store no seed on it.
func Techniques() []Technique { return slices.Clone(curriculum) }

var singles = []Technique{LastCell, HiddenSingleBox, HiddenSingleLine, NakedSingle}

var curriculum = slices.Concat(singles, []Technique{
	DirectPointing, DirectClaiming, Pointing, Claiming,
	NakedPair, DirectHiddenPair, HiddenPair, NakedTriplet, DirectHiddenTriplet, HiddenTriplet,
	XWing, NakedQuad, Swordfish, Skyscraper, TwoStringKite, TurbotFish,
	XYWing, XYZWing, RemotePair, WWing, EmptyRectangle,
	UniqueLoop, BivalueGrave, HiddenRectangle,
	FinnedXWing, SimpleColoring, HiddenQuad, Jellyfish, FinnedSwordfish, FinnedJellyfish,
	XYChain, SueDeCoq, ALSXZ,
	XCycle, XChain, YCycle, MixedCycle, ForcingChain, AlignedPair, ALSXYWing, AlignedTriplet,
	Nishio, CellChains, UnitChains, DynamicChains, DynamicChainsPlus,
})

var (
	defaultOrder = tutor.Order(convert(curriculum, Technique.internal))
	singlesOrder = defaultOrder[:len(singles)]
)

func (t Tutor) order() (order tutor.Order, err error) {
	if t.Techniques == nil {
		return defaultOrder, nil
	}
	for _, technique := range t.Techniques {
		if err := technique.checkUsable("Techniques"); err != nil {
			return nil, err
		}
		if technique != Trial && !slices.Contains(order, technique.internal()) {
			order = append(order, technique.internal())
		}
	}
	return order, nil
}

// Hint returns the steps that the next digit needs, in order: the last places it,
// and the others rule candidates out. Each holds once those before it are applied,
// and with any one left out, a later one would not. Of the ways to a digit, Hint
// takes one whose hardest technique comes earliest in Techniques, and then looks
// for few steps. Where the techniques lead to no digit, it gives one [Trial].
//
// A game that keeps no pencil marks need only enter the digit. The errors are those
// of the package's [Hint], and [sudoku.ErrOption] for Techniques.
//
// A hint takes microseconds, or milliseconds where it needs chains, and up to
// tenths of a second in the hardest puzzles known, or if hard techniques are to be
// tried before easy ones.
func (t Tutor) Hint(ctx context.Context, p Position) ([]Step, error) {
	order, err := t.order()
	if err != nil {
		return nil, err
	}
	s, err := resume(ctx, &p)
	if err != nil {
		return nil, err
	}
	if s.Solved() {
		return nil, ErrSolved
	}
	steps, err := wayToDigit(s, order)
	if err != nil {
		return nil, err
	}
	grid := p.Grid()
	return convert(steps, func(step *deduction.Step) Step { return publish(step, &grid) }), nil
}

func wayToDigit(s *deduction.Search, order tutor.Order) ([]*deduction.Step, error) {
	steps, err := order.Hint(s)
	if steps == nil && err == nil {
		steps = []*deduction.Step{s.First(Trial.internal())}
	}
	return steps, err
}

// Steps yields the steps that solve a puzzle: those that [Tutor.Hint] gives, one
// hint after another. Each is the caller's to keep. An error, that of [sudoku.Solve],
// of Techniques or of the context, ends the sequence. A full grid yields nothing.
func (t Tutor) Steps(ctx context.Context, puzzle sudoku.Grid) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		grid := puzzle
		s, order, err := t.start(ctx, &puzzle)
		for err == nil && !s.Solved() {
			var steps []*deduction.Step
			steps, err = wayToDigit(s, order)
			if err != nil {
				break
			}
			for _, step := range steps {
				step.Apply(&s.Board)
				if !yield(publishAndEnter(step, &grid), nil) {
					return
				}
			}
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}

// Accept reports whether the Tutor's techniques finish a puzzle: whether
// [Tutor.Steps] has no [Trial]. It fits [sudoku.Options.Accept], and returns the
// errors of Steps.
func (t Tutor) Accept(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	s, order, err := t.start(ctx, &puzzle)
	if err != nil {
		return false, err
	}
	return order.Finishes(s)
}

func (t Tutor) start(ctx context.Context, puzzle *sudoku.Grid) (*deduction.Search, tutor.Order, error) {
	order, err := t.order()
	if err != nil {
		return nil, nil, err
	}
	s, err := start(ctx, puzzle)
	return s, order, err
}

// Showcase returns a filter for [sudoku.Options.Accept] that passes the puzzles for
// a lesson on t: singles alone get stuck, and a Tutor with singles and t finishes
// them. Other techniques may do so too. What it passes may change between releases,
// so store the puzzles, and not their seeds.
//
// The filter returns the errors of [Grade], and [sudoku.ErrOption] if t is
// [NoTechnique], [Trial], only for variants, or none of the constants. For one of
// the four singles its error is [sudoku.ErrImpossible]; [Needs] takes those.
func Showcase(t Technique) func(context.Context, sudoku.Grid) (bool, error) {
	switch err := t.checkUsable("technique"); {
	case err != nil:
		return failing(err)
	case t == Trial:
		return failing(&sudoku.OptionError{Option: "technique", Reason: `is "trial", which is no deduction`})
	case slices.Contains(singles, t):
		return failing(impossibleError(fmt.Sprintf("%v is a single, so it cannot help where singles get stuck", t)))
	}
	order := slices.Concat(singlesOrder, tutor.Order{t.internal()})
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		s, err := start(ctx, &puzzle)
		if err != nil {
			return false, err
		}
		patterns.FillSingles(&s.Board)
		if s.Solved() {
			return false, nil
		}
		return order.Finishes(s)
	}
}
