package variant

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/prune"
)

// Minimize removes givens from a puzzle, in an order that the Seed picks, until each one
// left outside keep is needed. It changes nothing else, so an empty cell in keep stays
// empty; [Diagnose] finds the rules that are spare. Given a full grid, it makes a puzzle
// with that solution.
//
// With a Level, a given is needed if the puzzle would be harder than that without it.
// Above 16x16 the Level must be from Easy to Expert.
//
// With a Symmetry it removes whole orbits, and keep keeps whole orbits. It stops early
// rather than go below MinClues. MaxClues and Accept reject candidates.
//
// The error is that of [Solve] unless the puzzle has one solution; a
// [*sudoku.OptionError], also if its givens lack the Symmetry; [sudoku.ErrImpossible] if
// it is above the Level or rules out the bounds or Accept; or [sudoku.ErrNotFound].
func (g Generator) Minimize(ctx context.Context, puzzle Puzzle, keep []Cell) (Puzzle, error) {
	givens, size := puzzle.Givens.cells(), puzzle.Givens.size()
	kept := make([]bool, len(givens))
	for _, c := range keep {
		if !c.on(size) {
			return Puzzle{}, refuse("keep", "has %v, off the %[2]dx%[2]d grid", c, size)
		}
		kept[c.index(size)] = givens[c.index(size)] != 0
	}
	e, err := newEdit(ctx, &g.opts, &puzzle, func(cell int) bool { return kept[cell] })
	if err != nil {
		return Puzzle{}, err
	}
	if len(puzzle.Unread) > 0 {
		return Puzzle{}, puzzle.refuseUnread("what is needed cannot be told without it")
	}
	if _, err := Solve(ctx, puzzle); err != nil {
		return Puzzle{}, err
	}
	if err := e.dropEmptyOrbits(); err != nil {
		return Puzzle{}, err
	}
	if err := e.checkWithinLevel(ctx); err != nil {
		return Puzzle{}, err
	}
	s := series{Options: &g.opts, source: random.New(g.opts.Seed).Stream(0), build: e.minimize, hopeless: e.noOtherRemoval}
	return s.first(ctx)
}

// dropEmptyOrbits also refuses a Symmetry that the givens lack.
func (e *edit) dropEmptyOrbits() error {
	isEmpty := func(cell int) bool { return e.puzzle.Givens.digits[cell] == 0 }
	e.free = slices.DeleteFunc(e.free, func(cells []int) bool {
		return !slices.ContainsFunc(cells, func(cell int) bool { return !isEmpty(cell) })
	})
	cells := slices.Concat(e.fixed, slices.Concat(e.free...))
	if i := slices.IndexFunc(cells, isEmpty); i >= 0 {
		return refuse("Symmetry", "is %v, which the puzzle lacks: %v is empty and a partner is not", e.opts.Symmetry, cellAt(cells[i], e.size))
	}
	return nil
}

func (e *edit) checkWithinLevel(ctx context.Context) error {
	if !e.opts.hasCeiling() {
		return nil
	}
	if within, err := e.newJudge().finishes(ctx, e.opts.Level, e.puzzle.Givens.cells()); within || err != nil {
		return err
	}
	return fmt.Errorf("%w: the puzzle is harder than %v, and removing givens makes none easier; complete it at that level first", sudoku.ErrImpossible, e.opts.Level)
}

// minimize builds one candidate.
func (e *edit) minimize(ctx context.Context, source random.Source) (*Puzzle, error) {
	p, test := *e.puzzle, e.newJudge().within(e.opts.ceiling())
	return &p, prune.Givens(ctx, p.Givens.cells(), shuffled(e.free, source), e.opts.MinClues, test)
}

// noOtherRemoval returns an error if no candidate can do better than one that was rejected.
func (e *edit) noOtherRemoval(_ context.Context, rejected *Puzzle) error {
	isGiven := func(cells []int) bool { return rejected.Givens.digits[cells[0]] != 0 }
	if rejected.Givens == e.puzzle.Givens || !slices.ContainsFunc(e.free, isGiven) {
		return onlyResult(rejected) // no orbit can go, or all can
	}
	return e.checkFixed()
}
