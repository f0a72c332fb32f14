package twosol

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
)

// A Searcher searches under one set of Options. It holds no state, so a call
// always gives the same result, and any number of goroutines may share it. The
// zero value is New(sudoku.Options{}).
//
// Every method honours Accept, which sees only puzzles with exactly two
// solutions, and returns any error of Accept or the Solver beside its best pair
// so far. A constraint that a method cannot honour is [sudoku.ErrOption].
type Searcher struct {
	opts sudoku.Options
}

var _ sudoku.Maximizer = Searcher{}

// New returns a Searcher. Bad options surface as errors from its methods, or
// earlier from [Searcher.Validate].
func New(opts sudoku.Options) Searcher {
	return Searcher{search.SerializeProgress(opts)}
}

// Validate returns a [*sudoku.OptionError] if no method could honour the Options,
// whatever its input, and otherwise nil. Every method refuses those too; call it to
// check a form or a configuration before there is any input.
func (s Searcher) Validate() error {
	if err := search.CheckOptions(&s.opts); err != nil {
		return err
	}
	if s.opts.MinClues != 0 {
		return search.Refuse("MinClues", "cannot be set in a search for two solutions")
	}
	if most := s.opts.MaxClues; most != 0 && most < fewestClues {
		return search.RefuseImpossible("MaxClues", "is %d, and no puzzle with two solutions has under %d", most, fewestClues)
	}
	return nil
}

// admit returns a puzzle's pair if it has exactly two solutions and Accept takes
// it, and otherwise the zero Pair.
func admit(ctx context.Context, o *sudoku.Options, puzzle sudoku.Grid) (sudoku.Pair, error) {
	e := classic.New(o.Solver)
	if n, err := e.Count(ctx, puzzle, 3, nil); n != 2 || err != nil {
		return sudoku.Pair{}, err
	}
	if o.Accept != nil {
		if ok, err := o.Accept(ctx, puzzle); !ok || err != nil {
			return sudoku.Pair{}, err
		}
	}
	return check(ctx, e, puzzle)
}

// notFound returns the error for a search that spent its effort in vain.
func notFound(o *sudoku.Options, effort int) error {
	return search.NotFound(fmt.Sprintf("no puzzle with two solutions in %d steps", effort), search.Remedies(o)...)
}
