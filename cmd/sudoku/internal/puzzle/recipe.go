package puzzle

import (
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/variant"
)

// A Recipe is a kind of puzzle to generate.
type Recipe struct {
	// Model is an empty puzzle of that kind, by which a format or a flag can be chosen or
	// refused before any is made.
	Model Puzzle

	parts variant.Recipe
	kind  game.Kind // "" if package game has no such
}

// NewRecipe takes a side that package variant allows.
func NewRecipe(side int, rules Rules, shapes sudoku.Symmetry) (Recipe, error) {
	parts, err := rules.parts(side)
	parts.Symmetry = shapes
	var empty variant.Puzzle
	empty.Givens, _ = variant.NewGrid(side)
	if parts.Jigsaw {
		empty.Regions = variant.Boxes(side)
	}
	for _, kind := range parts.Clues {
		empty.Rules = append(empty.Rules, variant.Rule{Kind: kind})
	}
	empty.Rules = append(empty.Rules, parts.Rules...)
	model := New(&empty)
	model.bare = !parts.Jigsaw && len(parts.Clues) == 0
	return Recipe{model, parts, gameKind(side, rules)}, err
}

// plainKinds are the game's kinds that have no rules, by their side. The others are 9x9, and
// named as in -rules.
var plainKinds = map[int]game.Kind{6: game.Mini, ClassicSide: game.Classic, 16: game.Large}

func gameKind(side int, rules Rules) game.Kind {
	switch rules = slices.Compact(slices.Clone(rules)); {
	case rules == nil:
		return plainKinds[side]
	case side == ClassicSide && len(rules) == 1 && slices.Contains(game.Kinds(), game.Kind(rules[0])):
		return game.Kind(rules[0])
	}
	return ""
}

// TieredKinds says which recipes have tiers.
func TieredKinds() string {
	withTiers := slices.DeleteFunc(slices.Clone(AllRules), func(o flags.Option[NamedRule]) bool {
		return gameKind(ClassicSide, Rules{o.Name}) == ""
	})
	return "a -side of 6, 9 or 16, or a 9x9 with one of the -rules " + withTiers.String()
}

// CheckTiers refuses a recipe that has none.
func (r *Recipe) CheckTiers() error {
	if r.kind == "" {
		return errors.New("-tier is only for " + TieredKinds())
	}
	return nil
}

// AtTier returns a seed's puzzle number n in one of a game's tiers.
func (r *Recipe) AtTier(ctx context.Context, tier game.Tier, seed, n uint64) (Puzzle, error) {
	made, err := game.Puzzle(ctx, r.kind, tier, seed, n)
	return r.Model.designedAs(made), err
}
