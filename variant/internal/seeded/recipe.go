package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

// A Recipe is a variant.Recipe that has been checked.
type Recipe struct {
	*rules.Layout // of its size and its own rules, with the usual boxes
	Jigsaw        bool
	Clues         []*rules.Kind   // each once, and each one that [CanMake] takes
	Symmetry      sudoku.Symmetry // a known one
}

// The further streams of a candidate's source, where clues are thinned.
const (
	lineStream = clueStream + 1 + iota
	refillStream
	cageStream
	cruxStream
	climbStream
)

// Puzzle returns the first of a source's candidates that passes, as variant.Generator.Puzzle
// describes. The options have passed Check.
func (r *Recipe) Puzzle(ctx context.Context, opts *Options, source random.Source) (*Puzzle, error) {
	m, err := newMaker(ctx, opts, r)
	if err != nil {
		return nil, err
	}
	asked := *opts
	if opts.NoGivens { // the advice after a failure reads these
		asked.Clues, asked.Level = r.Clues, m.hardest()
	}
	return asked.series(source, m.usualEffort(), m.candidate).first(ctx)
}

func (m *maker) usualEffort() int {
	switch {
	case m.climbsByLines() || m.climbsBySwaps():
		return effortInClimbs
	case m.isBare() || m.opts.Level > logic.Easy:
		return effortInTries
	}
	return defaultEffort
}

// A maker is a call of Puzzle. Its candidates share it, and only read it.
type maker struct {
	*Recipe
	opts     *Options
	orbits   [][]int     // of the givens
	kinds    []*clueKind // of the Clues, in the table's order
	symmetry shapes.Symmetry

	// The rules that a solution must obey before it has any clue, with the usual boxes.
	binding *rules.Layout
	model   *model.Model
}

func newMaker(ctx context.Context, opts *Options, recipe *Recipe) (_ *maker, err error) {
	if err := recipe.check(opts); err != nil {
		return nil, err
	}
	// Any solution obeys a rule that all marks are shown, if the recipe goes on to show them.
	showsAllClues := func(r rules.Rule) bool { return slices.Contains(recipe.Clues, r.Kind.ShowsAll) }
	m := &maker{Recipe: recipe, opts: opts, orbits: orbit.OfSize[int](opts.Symmetry, recipe.Size)}
	m.symmetry = orbit.Images(recipe.Symmetry, recipe.Size, fill.ReadingOrder(recipe.Size))
	for i := range clueKinds {
		if slices.Contains(recipe.Clues, clueKinds[i].kind) {
			m.kinds = append(m.kinds, &clueKinds[i])
		}
	}
	m.binding = recipe.With(slices.DeleteFunc(slices.Clone(recipe.Rules), showsAllClues))
	m.model, err = m.binding.Compile(ctx)
	return m, err
}

// isThinned reports whether the puzzle loses the clues that it does not need. Stored seeds keep the
// kinds that have a way of their own to it, but for lines and marks with a Symmetry or NoGivens.
func (m *maker) isThinned() bool {
	return slices.ContainsFunc(m.kinds, func(k *clueKind) bool {
		return k.make == nil || k.kind != rules.Cage && (m.opts.NoGivens || m.Symmetry != sudoku.NoSymmetry)
	})
}

// candidate builds one, or returns nil if it missed the recipe or the level.
func (m *maker) candidate(ctx context.Context, source random.Source) (*Puzzle, error) {
	p := emptyPuzzle(m.Size)
	var err error
	if m.Jigsaw {
		err = m.fillJigsaw(ctx, p, source)
	} else if filled, fillErr := m.fillBoxes(ctx, p, source.Stream(digitStream)); !filled {
		err = cmp.Or(fillErr, search.RefuseImpossible("Rules", "cannot be obeyed by any %[1]dx%[1]d grid", m.Size))
	}
	if err != nil {
		return nil, err
	}
	finish := m.finishWithGivens
	switch {
	case m.isThinned():
		finish = m.finishThinned
	case m.needsLoneCages():
		finish = m.finishWithLoneCages
	case m.isBare():
		finish = m.finishBare
	}
	if exact, err := finish(ctx, p, source); !exact || err != nil {
		return nil, err
	}
	return p, nil
}

// fillBoxes fills the grid of p with the usual boxes, or reports that nothing can.
func (m *maker) fillBoxes(ctx context.Context, p *Puzzle, digits random.Source) (bool, error) {
	forced, err := fill.Grid(ctx, m.model, rules.BoxHeight(m.Size), p.Givens, fill.ReadingOrder(m.Size), digits)
	return forced != nil, err
}
