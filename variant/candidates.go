package variant

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/prune"
)

const (
	defaultEffort = 10_000
	effortInTries = 2000 // where each candidate is many tries
)

// The streams of a candidate's source. Stored seeds depend on their numbers.
const (
	orbitStream = iota
	digitStream
	regionStream
	clueStream
)

// A series is the numbered candidates of one call.
type series struct {
	*Options
	source random.Source // whose streams are the candidates
	effort int           // unless the Options have one

	// build makes a candidate, or nil if it missed the Level.
	build func(context.Context, random.Source) (*Puzzle, error)

	// hopeless, if set, returns an error if the rejection of this candidate shows that
	// all would be rejected.
	hopeless func(context.Context, *Puzzle) error
}

// An outcome is a candidate and the verdict on it.
type outcome struct {
	puzzle         *Puzzle
	inBounds, pass bool
	err            error
}

func (s *series) try(ctx context.Context, candidate uint64) (o outcome) {
	if o.err = stop.Err(ctx); o.err != nil {
		return o
	}
	o.puzzle, o.err = s.build(ctx, s.source.Stream(candidate))
	if o.puzzle == nil || o.err != nil {
		return o
	}
	givens := prune.Count(o.puzzle.Givens.cells())
	o.inBounds = s.MinClues <= givens && givens <= s.maxClues()
	if o.pass = o.inBounds; o.pass && s.Accept != nil {
		o.pass, o.err = s.Accept(ctx, *o.puzzle)
	}
	return o
}

// first returns the lowest-numbered candidate that passes.
func (s *series) first(ctx context.Context) (Puzzle, error) {
	effort := cmp.Or(s.Effort, s.effort, defaultEffort)
	var done, built, inBounds int
	o := s.try(ctx, 0)
	if o.err == nil && !o.pass && s.hopeless != nil {
		o.err = s.hopeless(ctx, o.puzzle)
	}
	goesOn := func(next outcome) bool {
		if o = next; o.err != nil {
			return false
		}
		if done++; o.puzzle != nil {
			built++
		}
		if o.inBounds {
			inBounds++
		}
		s.report(done, effort, o)
		return !o.pass
	}
	if goesOn(o) {
		parallel.Map(ctx, s.Workers, uint64(effort-1), func(ctx context.Context, i uint64) outcome { return s.try(ctx, i+1) })(goesOn)
	}
	switch {
	case o.err != nil:
		return Puzzle{}, o.err
	case o.pass:
		return *o.puzzle, nil
	}
	return Puzzle{}, s.notFound(done, built, inBounds)
}

func (s *series) report(done, total int, o outcome) {
	if s.Progress == nil {
		return
	}
	progress := sudoku.Progress{Done: done, Total: total}
	if o.pass && o.puzzle.Regions == nil && len(o.puzzle.Rules) == 0 {
		progress.Best, _ = o.puzzle.Givens.Classic()
	}
	s.Progress(progress)
}

// notFound names the constraint that no candidate got past.
func (s *series) notFound(tried, built, inBounds int) error {
	what, remedy := "passed the filter", search.WidenFilter
	switch {
	case built == 0 && s.Level != 0:
		what, remedy = "was "+s.Level.String()+", and under these rules perhaps no puzzle is", "ask for another level"
	case built == 0:
		what, remedy = "met the recipe", "drop a rule"
	case inBounds == 0:
		what, remedy = "had a number of givens within the bounds", "widen the bounds"
	}
	return search.NotFound(fmt.Sprintf("none of %d candidates %s", tried, what), remedy, search.RaiseEffort)
}

// shuffled returns orbits in the order in which a candidate fills them.
func shuffled(orbits [][]int, candidate random.Source) [][]int {
	orbits = slices.Clone(orbits)
	source := candidate.Stream(orbitStream)
	random.Shuffle(&source, orbits)
	return orbits
}
