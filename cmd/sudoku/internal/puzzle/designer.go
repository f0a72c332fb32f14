package puzzle

import (
	"cmp"
	"context"
	"fmt"
	"iter"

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
	clues      Clues
}

// NewDesigner returns one whose puzzles meet the options and the difficulty. Of the
// latter, variants honour only the level, and they have no use for a Solver.
func NewDesigner(opts sudoku.Options, difficulty Difficulty, clues Clues) Designer {
	opts.Accept = difficulty.Filter()
	return Designer{
		Classic: generate.New(opts),
		Variants: variant.New(variant.Options{
			Seed: opts.Seed, Symmetry: opts.Symmetry, MinClues: opts.MinClues, MaxClues: opts.MaxClues, Level: difficulty.Level,
			Clues: clues.Kinds, NoGivens: clues.NoGivens, Effort: opts.Effort, Workers: opts.Workers, Progress: opts.Progress,
		}),
		maxClues:   opts.MaxClues,
		difficulty: difficulty,
		clues:      clues,
	}
}

// isClassic reports whether the classic searches can work on p.
func (d *Designer) isClassic(p *Puzzle) bool { return p.variant == nil && d.clues.OnlyGivens() }

// Validate refuses options that no puzzle of the model's kind can meet.
func (d *Designer) Validate(model *Puzzle) error {
	if d.isClassic(model) {
		return d.Classic.Validate()
	}
	return d.Variants.Validate()
}

// Generate returns the seed's puzzle number n.
func (d *Designer) Generate(ctx context.Context, recipe *Recipe, n uint64) (Puzzle, error) {
	if d.isClassic(&recipe.Model) && recipe.parts.Symmetry == sudoku.NoSymmetry {
		made, err := d.Classic.Puzzle(ctx, n)
		return Classic(made).Proved(), err
	}
	made, err := d.Variants.Puzzle(ctx, recipe.parts, n)
	return recipe.Model.designedAs(made), err
}

// Complete adds clues to a draft.
func (d *Designer) Complete(ctx context.Context, draft *Puzzle) (Puzzle, error) {
	if d.isClassic(draft) {
		made, err := d.Classic.Complete(ctx, draft.grid)
		return draft.designedWith(made), err
	}
	made, err := d.Variants.Complete(ctx, draft.Whole())
	return draft.designedAs(made), err
}

// Completions yields different ones.
func (d *Designer) Completions(ctx context.Context, draft *Puzzle) iter.Seq2[Puzzle, error] {
	if d.isClassic(draft) {
		return convert(d.Classic.Completions(ctx, draft.grid), draft.designedWith)
	}
	return convert(d.Variants.Completions(ctx, draft.Whole()), draft.designedAs)
}

// Fewest adds as few clues as it can. It returns its best with the error that stopped it, or
// else nil. Only the classic search proves a lower bound on their number.
func (d *Designer) Fewest(ctx context.Context, draft *Puzzle) (best *Puzzle, lowerBound *int, err error) {
	if d.isClassic(draft) {
		found, err := d.Classic.Fewest(ctx, draft.grid)
		if found.Puzzle == (sudoku.Grid{}) {
			return nil, nil, err
		}
		made := draft.designedWith(found.Puzzle)
		return &made, &found.LowerBound, err
	}
	found, err := d.Variants.Fewest(ctx, draft.Whole())
	if found.Givens == (variant.Grid{}) && len(found.Rules) == 0 {
		return nil, nil, err
	}
	// After Ctrl-C, a link could no longer find its solution. That costs less than one move of the search.
	made := draft.designedAs(found)
	solution, solveErr := made.knownSolution(context.WithoutCancel(ctx))
	made.unique, made.stated = false, &solution
	return &made, nil, cmp.Or(solveErr, err)
}

// Ease adds clues to a puzzle until it is easy enough.
func (d *Designer) Ease(ctx context.Context, p *Puzzle) (Puzzle, error) {
	if d.isClassic(p) {
		made, err := d.Classic.Ease(ctx, p.grid)
		return p.designedWith(made), err
	}
	if _, err := variant.Solve(ctx, p.Whole()); err != nil {
		return *p, err
	}
	return d.Complete(ctx, p) // for which the level is a ceiling
}

// Minimize drops needless clues, but no given in the cells that kept fills.
func (d *Designer) Minimize(ctx context.Context, p *Puzzle, kept variant.Grid) (Puzzle, error) {
	// A classic grid does not carry what is unread, for which package variant refuses the call.
	if !d.isClassic(p) || p.heading != nil && len(p.heading.Unread) > 0 {
		made, err := d.Variants.Minimize(ctx, p.Whole(), kept.Diff(variant.Grid{}))
		return p.designedAs(made), err
	}
	if err := d.ruleOutEasier(ctx, p); err != nil {
		return *p, err
	}
	keep, _ := kept.Classic()
	made, err := d.Classic.Minimize(ctx, p.grid, keep.Clues())
	return p.designedWith(made), err
}

// designedWith returns the puzzle that a classic search made of p.
func (p *Puzzle) designedWith(clues sudoku.Grid) Puzzle { return p.WithGrid(clues).Proved() }

// designedAs returns the one that a search of package variant did.
func (p *Puzzle) designedAs(made variant.Puzzle) Puzzle {
	designed := New(&made)
	designed.bare, designed.unique = p.bare && len(made.Rules) == len(p.rules()), true
	return designed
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
	return d.isClassic(p) && d.maxClues != 0 && (d.difficulty.IsAny() || d.maxClues < usualClues)
}
