package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// Minimize removes clues from a puzzle with one solution, as variant.Generator.Minimize describes.
// kept tells, by cell, the givens that must stay.
func (d *Draft) Minimize(ctx context.Context, kept []bool) (*Puzzle, error) {
	e, err := d.newEdit(ctx, func(cell int) bool { return kept[cell] })
	if err != nil {
		return nil, err
	}
	if err := e.dropEmptyOrbits(); err != nil {
		return nil, err
	}
	if err := e.checkWithinLevel(ctx); err != nil {
		return nil, err
	}
	return e.series(e.minimize, e.noOtherRemoval).first(ctx)
}

// dropEmptyOrbits also refuses a Symmetry that the givens lack.
func (e *edit) dropEmptyOrbits() error {
	isEmpty := func(cell int) bool { return e.Givens[cell] == 0 }
	e.free = slices.DeleteFunc(e.free, func(cells []int) bool {
		return !slices.ContainsFunc(cells, func(cell int) bool { return !isEmpty(cell) })
	})
	cells := slices.Concat(e.fixed, slices.Concat(e.free...))
	if i := slices.IndexFunc(cells, isEmpty); i >= 0 {
		return search.Refuse("Symmetry", "is %v, which the puzzle lacks: %v is empty and a partner is not",
			e.Options.Symmetry, rules.CellAt(cells[i], e.Size))
	}
	return nil
}

func (e *edit) checkWithinLevel(ctx context.Context) error {
	if !e.Options.hasCeiling() {
		return nil
	}
	if within, err := e.newJudge().finishes(ctx, e.Options.Level, e.Givens); within || err != nil {
		return err
	}
	return search.Hopeless("the puzzle is harder than %v, and removing givens makes none easier; complete it at that level first",
		e.Options.Level)
}

// minimize builds one candidate.
func (e *edit) minimize(ctx context.Context, source random.Source) (*Puzzle, error) {
	p, test := e.start(), e.newJudge().within(e.Options.ceiling())
	return p, pruneGivens(ctx, p.Givens, shuffled(e.free, source), e.Options.MinClues, test)
}

// noOtherRemoval returns an error if no candidate can do better than one that was rejected.
func (e *edit) noOtherRemoval(_ context.Context, rejected *Puzzle) error {
	isGiven := func(cells []int) bool { return rejected.Givens[cells[0]] != 0 }
	if slices.Equal(rejected.Givens, e.Givens) || !slices.ContainsFunc(e.free, isGiven) {
		return onlyResult(rejected) // no orbit can go, or all can
	}
	return e.checkFixed()
}
