package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// Options are those of package variant, which documents them.
type Options struct {
	Seed               uint64
	Symmetry           sudoku.Symmetry
	MinClues, MaxClues int
	Level              logic.Level
	Clues              []*rules.Kind // each once, in the order of their numbers
	NoGivens           bool
	Accept             func(context.Context, *Puzzle) (bool, error)
	Effort, Workers    int
	Progress           func(sudoku.Progress)
}

// Check refuses the options that no puzzle of a size can meet.
func (o *Options) Check(size int) error {
	shared := sudoku.Options{Symmetry: o.Symmetry, MinClues: o.MinClues, MaxClues: o.MaxClues, Effort: o.Effort, Workers: o.Workers}
	switch err := search.CheckOptions(&shared); {
	case err != nil:
		return err
	case o.Level < 0 || o.Level > logic.Master:
		return search.Refuse("Level", "is %d, which names no level", int(o.Level))
	case o.MinClues > size*size:
		return search.RefuseImpossible("MinClues", "is %d, and a %[2]dx%[2]d grid has %d cells", o.MinClues, size, size*size)
	case o.MinClues > o.maxClues():
		return search.RefuseImpossible("MinClues", "is %d, which is above the upper bound of %d", o.MinClues, o.MaxClues)
	}
	return nil
}

// checkNoneLeft refuses a MinClues in the calls where NoGivens leaves no given at all.
func (o *Options) checkNoneLeft() error {
	if o.NoGivens && o.MinClues > 0 {
		return search.RefuseImpossible("MinClues", "is %d, and no given may stay", o.MinClues)
	}
	return nil
}

// checkFewest refuses a MaxClues too low for any puzzle with a layout's rules, and its
// regions unless they will be reshaped.
func (o *Options) checkFewest(l *rules.Layout, reshaped bool) error {
	fewest := l.Size - 1 // or the two digits that no given has could change places
	if l.IsClassic() && !reshaped {
		fewest = 17 // McGuire, Tugemann and Civario, 2012
	}
	mayTellDigitsApart := func(r rules.Rule) bool { return !r.Kind.OnlyForbidsRepeats }
	if o.maxClues() >= fewest || slices.ContainsFunc(l.Rules, mayTellDigitsApart) {
		return nil
	}
	return search.RefuseImpossible("MaxClues", "is %d, and no such puzzle with one solution has under %d", o.MaxClues, fewest)
}

// boundsGivensBesideClues reports whether the givens have bounds, though the Clues leave little choice in their number.
func (o *Options) boundsGivensBesideClues() bool {
	return len(o.Clues) > 0 && (o.MinClues > 0 || o.MaxClues > 0)
}

func (o *Options) maxClues() int {
	if o.MaxClues == 0 {
		return rules.MaxSize * rules.MaxSize
	}
	return o.MaxClues
}

// largestMinimal is the greatest size on which a search can show that a given is needed.
const largestMinimal = 16

// ceiling returns the highest level that Complete and Minimize may reach.
func (o *Options) ceiling() logic.Level { return cmp.Or(o.Level, logic.Master) }

// hasCeiling reports whether that rules out any puzzle with one solution.
func (o *Options) hasCeiling() bool { return o.ceiling() < logic.Master }

// CheckCeiling is Check for the calls that take the Level as a ceiling.
func (o *Options) CheckCeiling(size int) error {
	if err := o.Check(size); err != nil || o.hasCeiling() || size <= largestMinimal {
		return err
	}
	return search.Refuse("Level", "must be from easy to expert on a %[1]dx%[1]d grid: "+
		"above %[2]dx%[2]d, proving that every given is needed is out of reach", size, largestMinimal)
}
