package variant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/variant/internal/fill"
	"github.com/sudoku/sudoku/variant/internal/prune"
)

// Complete adds givens to a draft until it has exactly one solution. It keeps all else,
// the draft's givens too, and no given that it adds can be removed. So a draft that is
// unique already, and within the Level and Symmetry, comes back unchanged. A plain 9x9
// draft with no Level gets the same givens as from package generate.
//
// With a Level, the result is of that level or an easier one, and each added given is
// needed for that. Above 16x16 the Level must be from Easy to Expert.
//
// With a Symmetry the pattern of all givens is symmetric: the partners of the draft's
// are filled, and no other added orbit can be removed. The clue bounds and Accept only
// reject candidates; without them the first is taken.
//
// The error is a [*sudoku.OptionError], [sudoku.ErrNoSolution] (a [*ConflictError] if
// givens break a rule), [sudoku.ErrImpossible] if the draft rules out the bounds or
// Accept, [sudoku.ErrNotFound], or the context's.
func (g Generator) Complete(ctx context.Context, draft Puzzle) (Puzzle, error) {
	givens := draft.Givens.cells()
	e, err := newEdit(ctx, &g.opts, &draft, func(cell int) bool { return givens[cell] != 0 })
	if err != nil {
		return Puzzle{}, err
	}
	if err := cmp.Or(draft.checkUnread(ctx), draft.Validate()); err != nil {
		return Puzzle{}, err
	}
	s := series{Options: &g.opts, source: random.New(g.opts.Seed).Stream(0), build: e.complete, hopeless: e.noOtherCompletion}
	return s.first(ctx)
}

// complete builds one candidate. It fills cells in the reverse order of their removal,
// so that one which the earlier ones determine can go with no search.
func (e *edit) complete(ctx context.Context, source random.Source) (*Puzzle, error) {
	p, orbits, digits := *e.puzzle, shuffled(e.free, source), source.Stream(digitStream)
	givens := p.Givens.cells()
	if e.isClassic() && !e.opts.hasCeiling() {
		return &p, e.completeClassic(ctx, givens, orbits, digits)
	}
	forced, err := fill.Grid(ctx, e.model, boxHeight(e.size), givens, slices.Concat(e.fixed, slices.Concat(orbits...)), digits)
	if forced == nil {
		return nil, cmp.Or(err, sudoku.ErrNoSolution)
	}
	test := e.newJudge().within(e.opts.ceiling())
	if !e.opts.hasCeiling() {
		test = test.Sparing(forced)
	}
	return &p, prune.Givens(ctx, givens, orbits, 0, test)
}

// completeClassic makes the candidate of package generate.
func (e *edit) completeClassic(ctx context.Context, givens []uint8, orbits [][]int, digits random.Source) error {
	plan := classic.Plan{Clues: sudoku.Grid(givens), Orbits: make([][]sudoku.Cell, len(orbits)), Digits: digits}
	for _, cell := range e.fixed {
		if givens[cell] == 0 {
			plan.Kept = append(plan.Kept, sudoku.Cell(cell))
		}
	}
	for i, cells := range orbits {
		for _, cell := range cells {
			plan.Orbits[i] = append(plan.Orbits[i], sudoku.Cell(cell))
		}
	}
	puzzle, err := classic.New(nil).Build(ctx, &plan)
	copy(givens, puzzle[:])
	return err
}

// noOtherCompletion returns an error if no candidate can do better than one that was rejected.
func (e *edit) noOtherCompletion(ctx context.Context, rejected *Puzzle) error {
	if err := e.checkFixed(); err != nil {
		return err
	}
	if prune.Count(rejected.Givens.cells()) > len(e.fixed) {
		if given := prune.Count(e.puzzle.Givens.cells()); given == e.opts.maxClues() {
			return fmt.Errorf("%w: the %d givens of the draft are not enough, and no more are allowed", sudoku.ErrImpossible, given)
		}
		return nil
	}
	switch _, err := Solve(ctx, *e.puzzle); {
	case err == nil:
		return onlyResult(rejected)
	case errors.Is(err, sudoku.ErrMultiple):
		return nil
	default:
		return err
	}
}
