package variant

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
)

// Options configure a [Generator]. The zero value works. A call honours a constraint
// or refuses it with [sudoku.ErrOption]; it never ignores one. Negative numbers are
// always refused.
type Options struct {
	_ struct{}

	// Seed picks among the possible results, the same ones in every release. The tiers of a
	// game can share one: two different results of [Generator.Puzzle] have unrelated solutions.
	Seed uint64

	// Symmetry is that of the pattern of givens. It does not shape regions or rules.
	Symmetry sudoku.Symmetry

	// MinClues and MaxClues bound the number of givens, the caller's own included. 0 is
	// no bound.
	MinClues, MaxClues int

	// Level is exact in [Generator.Puzzle], and a ceiling in [Generator.Complete] and
	// [Generator.Minimize]. 0 is any level.
	Level logic.Level

	// Accept, if set, is asked about each puzzle that meets the other constraints, and
	// must not change it. Its answer must depend on the puzzle alone. Its error ends the
	// call, and its panic resurfaces on the caller's goroutine. With several Workers it
	// is called concurrently.
	Accept func(ctx context.Context, puzzle Puzzle) (bool, error)

	// Effort is the most candidates that a call tries; 0 is 10,000. In
	// [Generator.Puzzle] it is 2,000 for a Level above Easy or a killer with no givens,
	// whose candidates are each many tries.
	Effort int

	// Workers is the number of goroutines that make candidates once the first is
	// rejected. It never changes the result. 0 and 1 use the caller's goroutine.
	Workers int

	// Progress, if set, is called after each candidate, and the search waits for it. The
	// calls never overlap, even if goroutines share a Generator. Best stays empty unless
	// the result is a plain 9x9 puzzle.
	Progress func(sudoku.Progress)
}

// A Generator makes puzzles under one set of Options. It holds no state, so a call
// always gives the same result, and any number of goroutines may share it. The zero
// value is New(Options{}).
type Generator struct {
	opts Options
}

// New returns a Generator. Bad options surface as errors from its methods, or earlier
// from [Generator.Validate].
func New(opts Options) Generator {
	opts.Progress = search.SerializeProgress(opts.classic()).Progress
	return Generator{opts}
}

// classic returns the options that the root package has too.
func (o *Options) classic() sudoku.Options {
	return sudoku.Options{
		Symmetry: o.Symmetry, MinClues: o.MinClues, MaxClues: o.MaxClues,
		Effort: o.Effort, Workers: o.Workers, Progress: o.Progress,
	}
}

// Validate returns a [*sudoku.OptionError] if no input could make the Options good, and
// otherwise nil. Every method starts with it; call it to check a form or a
// configuration before there is any input.
func (g Generator) Validate() error { return g.opts.check(MaxSize) }

// check refuses the options that no puzzle of a size can meet.
func (o *Options) check(size int) error {
	shared := o.classic()
	switch err := search.CheckOptions(&shared); {
	case err != nil:
		return err
	case o.Level < 0 || o.Level > logic.Master:
		return refuse("Level", "is %d, which names no level", int(o.Level))
	case o.MinClues > size*size:
		return search.RefuseImpossible("MinClues", "is %d, and a %[2]dx%[2]d grid has %d cells", o.MinClues, size, size*size)
	case o.MinClues > o.maxClues():
		return search.RefuseImpossible("MinClues", "is %d, which is above the upper bound of %d", o.MinClues, o.MaxClues)
	}
	return nil
}

// checkFewest refuses a MaxClues too low for any puzzle with a layout's rules, and its
// regions unless they will be reshaped.
func (o *Options) checkFewest(l *layout, reshaped bool) error {
	fewest := l.size - 1 // or the two digits that no given has could change places
	if l.isClassic() && !reshaped {
		fewest = 17 // McGuire, Tugemann and Civario, 2012
	}
	mayTellDigitsApart := func(r Rule) bool { return r.Kind > KindDisjointGroups && r.Kind != KindExtraRegion }
	if o.maxClues() >= fewest || slices.ContainsFunc(l.rules, mayTellDigitsApart) {
		return nil
	}
	return search.RefuseImpossible("MaxClues", "is %d, and no such puzzle with one solution has under %d", o.MaxClues, fewest)
}

func (o *Options) maxClues() int {
	if o.MaxClues == 0 {
		return maxCells
	}
	return o.MaxClues
}

// largestMinimal is the greatest size on which a search can show that a given is needed.
const largestMinimal = 16

// ceiling returns the highest level that Complete and Minimize may reach.
func (o *Options) ceiling() logic.Level { return cmp.Or(o.Level, logic.Master) }

// hasCeiling reports whether that rules out any puzzle with one solution.
func (o *Options) hasCeiling() bool { return o.ceiling() < logic.Master }

// checkCeiling is check for the calls that take the Level as a ceiling.
func (o *Options) checkCeiling(size int) error {
	if err := o.check(size); err != nil || o.hasCeiling() || size <= largestMinimal {
		return err
	}
	return refuse("Level", "must be from easy to expert on a %[1]dx%[1]d grid: above %[2]dx%[2]d, proving that every given is needed is out of reach", size, largestMinimal)
}
