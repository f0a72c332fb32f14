package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
)

// A Recipe is a variant.Recipe that has been checked.
type Recipe struct {
	*rules.Layout // of its size and its own rules, with the usual boxes
	Jigsaw        bool
	Clues         []*rules.Kind // each once, and each one that [CanMake] takes
}

// Puzzle returns the first of a source's candidates that passes, as variant.Generator.Puzzle
// describes. The options have passed Check.
func (r *Recipe) Puzzle(ctx context.Context, opts *Options, source random.Source) (*Puzzle, error) {
	m, err := newMaker(ctx, opts, r)
	if err != nil {
		return nil, err
	}
	effort := defaultEffort
	if m.isBare() || opts.Level > logic.Easy {
		effort = effortInTries
	}
	return opts.series(source, effort, m.candidate).first(ctx)
}

// A maker is a call of Puzzle. Its candidates share it, and only read it.
type maker struct {
	*Recipe
	opts   *Options
	orbits [][]int

	// The rules that a solution must obey before it has any clue, with the usual boxes.
	binding *rules.Layout
	model   *model.Model
}

func newMaker(ctx context.Context, opts *Options, recipe *Recipe) (_ *maker, err error) {
	if err := cmp.Or(recipe.checkLevel(opts.Level), opts.checkNoneLeft()); err != nil {
		return nil, err
	}
	if opts.NoGivens && len(recipe.Clues) == 0 {
		return nil, search.Refuse("NoGivens", "needs a recipe with some kind of clue, to stand in for the givens")
	}
	if len(recipe.Clues) == 0 {
		if err := opts.checkFewest(recipe.Layout, recipe.Jigsaw); err != nil {
			return nil, err
		}
	}
	// Any solution obeys a rule that all marks are shown, if the recipe goes on to show them.
	showsAllClues := func(r rules.Rule) bool { return slices.Contains(recipe.Clues, r.Kind.ShowsAll) }
	m := &maker{Recipe: recipe, opts: opts, orbits: orbit.OfSize[int](opts.Symmetry, recipe.Size)}
	m.binding = recipe.With(slices.DeleteFunc(slices.Clone(recipe.Rules), showsAllClues))
	m.model, err = m.binding.Compile(ctx)
	return m, err
}

func (r *Recipe) checkLevel(level logic.Level) error {
	if r.Size == 4 && !r.Jigsaw && len(r.Rules)+len(r.Clues) == 0 && level > logic.Easy {
		return search.RefuseImpossible("Level", "is %v, and every plain 4x4 puzzle is easy", level)
	}
	return nil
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
	case m.isBare() && m.Size > rules.ClassicSize && slices.Contains(m.Clues, rules.Cage):
		finish = m.finishLargeKiller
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
