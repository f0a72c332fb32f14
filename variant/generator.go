package variant

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/seeded"
)

// Options configure a [Generator]. The zero value works. A call honours a constraint
// or refuses it with [sudoku.ErrOption]; it never ignores one. Negative numbers are
// always refused.
type Options struct {
	_ struct{}

	// Seed picks among the possible results, the same ones in every release. The tiers of a
	// game can share one: two different results of [Generator.Puzzle] have unrelated solutions.
	Seed uint64

	// Symmetry is that of the pattern of givens, and of the places of the Clues. A [Recipe] has
	// its own for its regions, cages and lines.
	Symmetry sudoku.Symmetry

	// MinClues and MaxClues bound the number of givens, the caller's own included. 0 is
	// no bound.
	MinClues, MaxClues int

	// Level is exact in [Generator.Puzzle], and a ceiling in [Generator.Complete] and
	// [Generator.Minimize]. 0 is any level.
	Level logic.Level

	// Clues are the kinds of rule that [Generator.Complete] may add and [Generator.Minimize] may
	// remove, in any order. Givens are then the last resort, and are the first to go.
	//
	//   - KindDifference, KindRatio, KindXV, KindGreater: a mark on an edge that has none
	//   - KindOdd, KindEven: a mark in a cell where no line ends
	//   - KindQuadruple: the four digits around a corner
	//   - KindSandwich, KindLittleKiller, KindXSum, KindSkyscraper: a clue outside the grid
	//   - KindCage: the sum of a cage that has none; to remove it leaves the cage
	//
	// Minimize also takes the kinds of line, such as KindThermo, and removes whole lines. Any other
	// kind is refused, and so is one of which a rule says that all are given. [Generator.Puzzle]
	// has the Clues of its [Recipe], and refuses these.
	Clues []Kind

	// NoGivens makes [Generator.Complete] add no given, and [Generator.Minimize] and
	// [Generator.Puzzle] leave none.
	NoGivens bool

	// Accept, if set, is asked about each puzzle that meets the other constraints, and
	// must not change it. Its answer must depend on the puzzle alone. Its error ends the
	// call, and its panic resurfaces on the caller's goroutine. With several Workers it
	// is called concurrently.
	Accept func(ctx context.Context, puzzle Puzzle) (bool, error)

	// Effort is the most candidates that a call tries; 0 is 10,000, with these exceptions:
	//
	//   - [Generator.Complete] with NoGivens, or with Clues and a bound on the givens: 250, or 100
	//     above 9x9 and for dots or XV with a Symmetry
	//   - [Generator.Minimize] with Clues and such a bound: 250
	//   - [Generator.Puzzle] with NoGivens up to 9x9, where each candidate is a search of its own:
	//     30, unless it makes a killer or a Master of lines alone
	//   - any other Puzzle with a Level above Easy, or that has no givens: 2,000
	//
	// In [Generator.Completions] it counts candidates in a row, and in [Generator.Fewest] moves.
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
	opts.Clues = slices.Clone(opts.Clues)
	opts.Progress = search.SerializeProgress(sudoku.Options{Progress: opts.Progress}).Progress
	return Generator{opts}
}

// seeded returns the options in the terms of package seeded. publish makes a result for Accept.
func (o *Options) seeded(publish func(*seeded.Puzzle) Puzzle) *seeded.Options {
	opts := &seeded.Options{
		Seed: o.Seed, Symmetry: o.Symmetry, MinClues: o.MinClues, MaxClues: o.MaxClues, Level: o.Level,
		Clues: entriesOf(o.Clues), NoGivens: o.NoGivens, Effort: o.Effort, Workers: o.Workers, Progress: o.Progress,
	}
	if o.Accept != nil {
		opts.Accept = func(ctx context.Context, p *seeded.Puzzle) (bool, error) { return o.Accept(ctx, publish(p)) }
	}
	return opts
}

// Validate returns a [*sudoku.OptionError] if no input could make the Options good, and
// otherwise nil. Every method starts with it; call it to check a form or a
// configuration before there is any input.
func (g Generator) Validate() error {
	return cmp.Or(g.opts.seeded(nil).Check(MaxSize), g.opts.checkClues())
}

// checkClues refuses a kind that is a clue to no call.
func (o *Options) checkClues() error {
	for _, kind := range o.Clues {
		if entry := kind.entry(); entry == nil || !entry.CanBeRemoved() {
			return search.Refuse("Clues", "has %v, which is no kind of clue that can be added or removed", kind)
		}
	}
	return nil
}

// An edit is a call that changes a puzzle's clues, and keeps the rest.
type edit struct {
	seeded.Draft
	puzzle *Puzzle
}

// newEdit refuses bad options and a malformed puzzle.
func (g *Generator) newEdit(p *Puzzle) (*edit, error) {
	e := &edit{puzzle: p}
	e.Options, e.Givens = g.opts.seeded(e.publish), p.Givens.cells()
	if err := cmp.Or(e.Options.CheckCeiling(p.Givens.size()), g.opts.checkClues()); err != nil {
		return nil, err
	}
	l, err := newLayout(p)
	if err != nil {
		return nil, err
	}
	e.Layout = l.Layout
	return e, nil
}

func (e *edit) publish(result *seeded.Puzzle) Puzzle {
	p := *e.puzzle
	copy(p.Givens.cells(), result.Givens)
	if len(e.Options.Clues) > 0 {
		p.Rules = convert(result.Rules, publicRule)
	}
	return p
}

func (e *edit) result(result *seeded.Puzzle, err error) (Puzzle, error) {
	if result == nil {
		return Puzzle{}, err
	}
	return e.publish(result), err
}
