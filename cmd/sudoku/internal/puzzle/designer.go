package puzzle

import (
	"cmp"
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A Designer makes puzzles of either kind, each with one solution.
type Designer struct {
	Classic  generate.Generator
	Variants variant.Generator

	maxClues   int
	difficulty Difficulty
}

// NewDesigner returns one whose puzzles meet the options and the difficulty. Of the
// latter, variants honour only the level, and they have no use for a Solver.
func NewDesigner(opts sudoku.Options, difficulty Difficulty) Designer {
	opts.Accept = difficulty.Filter()
	return Designer{
		Classic: generate.New(opts),
		Variants: variant.New(variant.Options{
			Seed: opts.Seed, Symmetry: opts.Symmetry, MinClues: opts.MinClues, MaxClues: opts.MaxClues,
			Level: difficulty.Level, Effort: opts.Effort, Workers: opts.Workers, Progress: opts.Progress,
		}),
		maxClues:   opts.MaxClues,
		difficulty: difficulty,
	}
}

// Validate refuses options that no puzzle of the model's kind can meet.
func (d *Designer) Validate(model *Puzzle) error {
	if model.variant != nil {
		return d.Variants.Validate()
	}
	return d.Classic.Validate()
}

// Generate returns the seed's puzzle number n.
func (d *Designer) Generate(ctx context.Context, recipe *Recipe, n uint64) (Puzzle, error) {
	if recipe.Model.variant != nil {
		made, err := d.Variants.Puzzle(ctx, recipe.parts, n)
		return recipe.Model.designedAs(made), err
	}
	made, err := d.Classic.Puzzle(ctx, n)
	return Classic(made).Proved(), err
}

// Complete adds clues to a draft.
func (d *Designer) Complete(ctx context.Context, draft *Puzzle) (Puzzle, error) {
	if draft.variant != nil {
		made, err := d.Variants.Complete(ctx, *draft.variant)
		return draft.designedAs(made), err
	}
	made, err := d.Classic.Complete(ctx, draft.grid)
	return draft.WithGrid(made).Proved(), err
}

// Ease adds clues to a puzzle until it is easy enough.
func (d *Designer) Ease(ctx context.Context, p *Puzzle) (Puzzle, error) {
	if p.variant == nil {
		made, err := d.Classic.Ease(ctx, p.grid)
		return p.WithGrid(made).Proved(), err
	}
	if _, err := variant.Solve(ctx, *p.variant); err != nil {
		return *p, err
	}
	return d.Complete(ctx, p) // for which the level is a ceiling
}

// Minimize drops needless clues, but none in the cells that kept fills.
func (d *Designer) Minimize(ctx context.Context, p *Puzzle, kept variant.Grid) (Puzzle, error) {
	// A classic grid does not carry what is unread, for which package variant refuses the call.
	if p.variant != nil || p.heading != nil && len(p.heading.Unread) > 0 {
		made, err := d.Variants.Minimize(ctx, p.Whole(), kept.Diff(variant.Grid{}))
		return p.designedAs(made), err
	}
	if err := d.ruleOutEasier(ctx, p); err != nil {
		return *p, err
	}
	keep, _ := kept.Classic()
	made, err := d.Classic.Minimize(ctx, p.grid, keep.Clues())
	return p.WithGrid(made).Proved(), err
}

// designedAs returns the variant that a search made of p.
func (p *Puzzle) designedAs(made variant.Puzzle) Puzzle {
	return Puzzle{variant: &made, bare: p.bare, unique: true}
}

// ruleOutEasier refuses a classic puzzle that is harder than the difficulty allows. Up to
// Expert, what solves a puzzle also solves it with more clues, so no removal lowers its
// score. Nothing proves that of chains, or that a higher score is out of reach.
func (d *Designer) ruleOutEasier(ctx context.Context, p *Puzzle) error {
	ceiling := d.difficulty.allowed().Hi
	if ceiling >= scoresOf(logic.Master).Lo {
		return nil
	}
	if within, err := logic.Between(0, ceiling)(ctx, p.grid); within || err != nil {
		return err
	}
	level, err := p.Level(ctx)
	return cmp.Or(err, fmt.Errorf("%w: the puzzle is %v, with a score above %.1f, and dropping clues never makes one easier",
		sudoku.ErrImpossible, level, ceiling))
}

// WantsSparse reports whether a miss on a puzzle like p is likely to come from the upper
// bound on clues, and a search for the fewest could do better.
func (d *Designer) WantsSparse(p *Puzzle) bool {
	const usualClues = 24 // at and above it, a difficulty is the likelier cause
	return p.variant == nil && d.maxClues != 0 && (d.difficulty.IsAny() || d.maxClues < usualClues)
}
