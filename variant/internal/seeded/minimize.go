package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// Minimize removes clues from a puzzle with one solution, as variant.Generator.Minimize describes.
// kept tells, by cell, the givens that must stay.
func (d *Draft) Minimize(ctx context.Context, solution []uint8, kept []bool) (*Puzzle, error) {
	if err := cmp.Or(d.Options.checkFewest(d.Layout, false), d.Options.checkNoneLeft(), d.checkClues(false)); err != nil {
		return nil, err
	}
	if cell := slices.Index(kept, true); cell >= 0 && d.Options.NoGivens {
		return nil, search.Refuse("keep", "has %v, and no given may stay", rules.CellAt(cell, d.Size))
	}
	e, err := d.newEdit(ctx, func(cell int) bool { return kept[cell] })
	if err != nil {
		return nil, err
	}
	isClue := func(i int) bool { return slices.Contains(d.Options.Clues, d.Rules[i].Kind) && !d.Rules[i].IsBlank() }
	if e.own, err = orbitsOf(d.Rules, isClue, d.Options.Symmetry, d.Size); err != nil {
		return nil, err
	}
	if err := cmp.Or(e.dropEmptyOrbits(), e.checkWithinLevel(ctx)); err != nil {
		return nil, err
	}
	if d.Options.NoGivens {
		if err := e.checkWithoutGivens(ctx, make([]uint8, len(kept)), "allow givens, or complete the rules with clues first"); err != nil {
			return nil, err
		}
	}
	build := func(ctx context.Context, source random.Source) (*Puzzle, error) {
		return e.minimize(ctx, solution, source)
	}
	effort := defaultEffort
	if d.Options.boundsGivensBesideClues() {
		effort = effortNoGivens
	}
	return e.series(effort, build, e.noOtherRemoval).first(ctx)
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
func (e *edit) minimize(ctx context.Context, solution []uint8, source random.Source) (*Puzzle, error) {
	p := e.start()
	if e.Options.NoGivens {
		clear(p.Givens)
	}
	t := e.newThinner(newClueSheet(e.Rules, slices.Clone(e.own)), solution, p.Givens)
	defer t.judge.release()
	t.shuffle(source)
	return p, t.thin(ctx, p, shuffled(e.free, source), e.Options.MinClues)
}

// noOtherRemoval returns an error if no candidate can do better than one that was rejected.
func (e *edit) noOtherRemoval(_ context.Context, rejected *Puzzle) error {
	isGiven := func(cells []int) bool { return rejected.Givens[cells[0]] != 0 }
	noneWent := slices.Equal(rejected.Givens, e.Givens) && rejected.clues == len(slices.Concat(e.own...))
	allWent := !slices.ContainsFunc(e.free, isGiven) && rejected.clues == 0
	if noneWent || allWent {
		return onlyResult(rejected)
	}
	return e.checkFixed()
}
