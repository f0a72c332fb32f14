package seeded

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

const (
	defaultEffort  = 10_000
	effortNoGivens = 250  // where some drafts have no result, and the setter should hear of it soon
	effortOfSlow   = 100  // the same, where a candidate takes ten times as long or more
	effortOfOthers = 1000 // candidates in a row that bring nothing new, in Completions
	effortInTries  = 2000 // where each candidate is many tries
)

// The streams of a candidate's source. Stored seeds depend on their numbers.
const (
	orbitStream = iota
	digitStream
	regionStream
	clueStream
)

// A Puzzle is a result, or a candidate in the making.
type Puzzle struct {
	Size    int
	Givens  []uint8
	Regions [][]rules.Cell // nil for the usual boxes
	Rules   []rules.Rule
	clues   int // of the Options' kinds: those that Complete added, or that Minimize left
}

func emptyPuzzle(size int) *Puzzle { return &Puzzle{Size: size, Givens: make([]uint8, size*size)} }

// isBroken reports whether the givens break a rule.
func (p *Puzzle) isBroken() bool {
	l, err := rules.NewLayout(p.Size, p.Regions, p.Rules)
	return err == nil && !l.Allows(p.Givens)
}

// A builder makes a candidate, or nil if it missed the Level or needs a given that it may not have.
type builder func(context.Context, random.Source) (*Puzzle, error)

// A series is the numbered candidates of one call.
type series struct {
	search.Series[*Puzzle]
	opts *Options

	build builder

	// hopeless, if set, returns an error if the rejection of this candidate shows that
	// all would be rejected.
	hopeless func(context.Context, *Puzzle) error
}

func (o *Options) series(source random.Source, usualEffort int, build builder) *series {
	s := &series{opts: o, build: build}
	s.Series = search.Series[*Puzzle]{
		Candidates: s, Source: source, Effort: cmp.Or(o.Effort, usualEffort), Workers: o.Workers, Progress: o.Progress,
	}
	return s
}

func (s *series) Try(ctx context.Context, source random.Source) search.Outcome[*Puzzle] {
	p, err := s.build(ctx, source)
	if p == nil || err != nil {
		return search.Outcome[*Puzzle]{Err: err}
	}
	return s.opts.judge(ctx, p)
}

// judge holds a candidate to the bounds and Accept.
func (o *Options) judge(ctx context.Context, p *Puzzle) search.Outcome[*Puzzle] {
	return search.Judge(ctx, p, countGivens(p.Givens), o.MinClues, o.MaxClues, o.Accept)
}

func (s *series) Review(ctx context.Context, last search.Outcome[*Puzzle], rejected search.Rejections) error {
	if s.hopeless == nil || rejected.Count > 1 || last.Puzzle == nil {
		return nil
	}
	return s.hopeless(ctx, last.Puzzle)
}

func (*series) Best(p *Puzzle) sudoku.Grid { return p.Classic() }

// Classic returns the givens of a plain 9x9 puzzle, and otherwise the empty grid.
func (p *Puzzle) Classic() sudoku.Grid {
	if p.Size != rules.ClassicSize || p.Regions != nil || len(p.Rules) > 0 {
		return sudoku.Grid{}
	}
	return sudoku.Grid(p.Givens)
}

// first returns the lowest-numbered candidate that passes.
func (s *series) first(ctx context.Context) (*Puzzle, error) {
	o := s.First(ctx)
	if o.Err == nil && o.Verdict != search.Passed {
		return nil, s.notFound()
	}
	return o.Puzzle, o.Err
}

// notFound names the constraint that no candidate got past.
func (s *series) notFound() error {
	what, remedy := "passed the filter", search.WidenFilter
	switch {
	case s.Rejected.Built == 0 && s.opts.NoGivens:
		what, remedy = s.opts.adviceWithoutGivens()
	case s.Rejected.Built == 0 && s.opts.Level != 0:
		what, remedy = "was "+s.opts.Level.String()+", and under these rules perhaps no puzzle is", "ask for another level"
	case s.Rejected.Built == 0:
		what, remedy = "met the recipe", "drop a rule"
	case s.Rejected.InBounds == 0 && s.opts.boundsGivensBesideClues():
		what, remedy = "had a number of givens within the bounds, which count no other clue", "widen the bounds"
	case s.Rejected.InBounds == 0:
		what, remedy = "had a number of givens within the bounds", "widen the bounds"
	}
	return search.NotFound(fmt.Sprintf("none of %d candidates %s", s.Rejected.Count, what), remedy, search.RaiseEffort)
}

// adviceWithoutGivens says what no candidate did, and what to add.
func (o *Options) adviceWithoutGivens() (what, remedy string) {
	what, remedy = "had one solution with no given added", "allow givens, or draw more rules, or add a kind of clue"
	for _, strong := range [...]*rules.Kind{rules.Quadruple, rules.Greater} {
		if !slices.Contains(o.Clues, strong) {
			remedy += " such as " + strong.Text
			break
		}
	}
	if o.Symmetry != sudoku.NoSymmetry {
		remedy += ", or drop the symmetry"
	}
	if o.hasCeiling() {
		what, remedy = "was within the level "+o.Level.String()+" with no given added", remedy+", or ask for a higher level"
	}
	return what, remedy
}

// shuffled returns orbits in the order in which a candidate fills them.
func shuffled(orbits [][]int, candidate random.Source) [][]int {
	orbits = slices.Clone(orbits)
	source := candidate.Stream(orbitStream)
	random.Shuffle(&source, orbits)
	return orbits
}
