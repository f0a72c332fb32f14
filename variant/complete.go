package variant

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	classic "github.com/sudoku/sudoku/internal/search/engine"
	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/fill"
	"github.com/sudoku/sudoku/variant/internal/prune"
)

// Complete adds givens to a draft until it has exactly one solution. It keeps all else,
// the draft's givens too, and no given that it adds can be removed. So a draft that is
// unique already comes back unchanged. A plain 9x9 draft with no Level gets the same
// givens as from package generate.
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
	if err := draft.Validate(); err != nil {
		return Puzzle{}, err
	}
	s := series{Options: &g.opts, build: e.complete, hopeless: e.noOtherCompletion}
	return s.first(ctx)
}

// complete builds one candidate.
func (e *edit) complete(ctx context.Context, source random.Source) (*Puzzle, error) {
	p, orbits := *e.puzzle, shuffled(e.free, source)
	var err error
	switch givens, digits := p.Givens.cells(), source.Stream(digitStream); {
	case e.size > classicSize:
		err = e.completeLarge(ctx, givens, orbits, digits)
	case e.isClassic() && !e.opts.hasCeiling():
		err = e.completeClassic(ctx, givens, orbits, digits)
	default:
		err = e.completeSmall(ctx, givens, orbits, digits)
	}
	return &p, err
}

// completeSmall fills the cells in the reverse order of their removal. Then one that the
// earlier ones determine can go with no search.
func (e *edit) completeSmall(ctx context.Context, givens []uint8, orbits [][]int, digits random.Source) error {
	solver, err := engine.New(ctx, e.model)
	if err != nil {
		return err
	}
	forced, err := fill.Ask(ctx, solver, e.size, givens, slices.Concat(e.fixed, slices.Concat(orbits...)), digits)
	switch {
	case forced == nil:
		return orNoSolution(err)
	case e.opts.hasCeiling():
		return e.prune(ctx, givens, orbits, 0)
	}
	orbits = slices.DeleteFunc(orbits, func(cells []int) bool {
		if slices.ContainsFunc(cells, func(cell int) bool { return !forced[cell] }) {
			return false
		}
		for _, cell := range cells {
			givens[cell] = 0
		}
		return true
	})
	return prune.Givens(ctx, givens, orbits, 0, prune.Unique(solver))
}

// completeClassic is completeSmall on the classic kernel.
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

// completeLarge does not fill in a random order, which would pass through the hardest
// grids of the size.
func (e *edit) completeLarge(ctx context.Context, givens []uint8, orbits [][]int, digits random.Source) error {
	if solvable, err := fill.Grid(ctx, e.model, givens, digits); !solvable {
		return orNoSolution(err)
	}
	return e.prune(ctx, givens, orbits, 0)
}

func orNoSolution(err error) error {
	if err != nil {
		return err
	}
	return sudoku.ErrNoSolution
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
