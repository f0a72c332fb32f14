package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
)

// Complete adds clues to a draft that breaks no rule, as variant.Generator.Complete describes.
func (d *Draft) Complete(ctx context.Context) (*Puzzle, error) {
	e, err := d.newEdit(ctx, func(cell int) bool { return d.Givens[cell] != 0 })
	if err != nil {
		return nil, err
	}
	return e.series(e.complete, e.noOtherCompletion).first(ctx)
}

// complete builds one candidate. It fills cells in the reverse order of their removal,
// so that one which the earlier ones determine can go with no search.
func (e *edit) complete(ctx context.Context, source random.Source) (*Puzzle, error) {
	p, orbits, digits := e.start(), shuffled(e.free, source), source.Stream(digitStream)
	givens := p.Givens
	if e.IsClassic() && !e.Options.hasCeiling() {
		return p, e.completeClassic(ctx, givens, orbits, digits)
	}
	forced, err := fill.Grid(ctx, e.model, rules.BoxHeight(e.Size), givens, slices.Concat(e.fixed, slices.Concat(orbits...)), digits)
	if forced == nil {
		return nil, cmp.Or(err, sudoku.ErrNoSolution)
	}
	test := e.newJudge().within(e.Options.ceiling())
	if !e.Options.hasCeiling() {
		test = test.sparing(forced)
	}
	return p, pruneGivens(ctx, givens, orbits, 0, test)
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
	if countGivens(rejected.Givens) > len(e.fixed) {
		if given := countGivens(e.Givens); given == e.Options.maxClues() {
			return search.Hopeless("the %d givens of the draft are not enough, and no more are allowed", given)
		}
		return nil
	}
	if unique, err := e.newJudge().isUnique(ctx, e.Givens, nil, nil); !unique {
		return err
	}
	return onlyResult(rejected)
}
