package game

import (
	"context"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant"
)

// A Kind is a type of puzzle. All are 9x9 unless they say otherwise.
type Kind string

// The kinds of puzzle.
const (
	Classic  Kind = "classic"
	Mini     Kind = "mini"     // 6x6
	Large    Kind = "large"    // 16x16
	X        Kind = "x"        // no digit repeats on either diagonal
	Jigsaw   Kind = "jigsaw"   // regions of any shape in place of the boxes
	Killer   Kind = "killer"   // cages with sums cover the grid
	Thermo   Kind = "thermo"   // digits rise along thermometers
	Kropki   Kind = "kropki"   // white dots join consecutive digits, and black dots a digit and its double
	Sandwich Kind = "sandwich" // clues outside add up the digits between the 1 and the 9
	Greater  Kind = "greater"  // signs between neighbours point to the smaller digit
)

// Kinds lists the kinds in the order of a menu. Later releases may add some.
func Kinds() []Kind {
	kinds := make([]Kind, len(presets))
	for i := range presets {
		kinds[i] = presets[i].kind
	}
	return kinds
}

// Puzzle returns the n-th puzzle of a seed for a kind and a tier. It needs none of the earlier ones, so n
// can be a day's number. It is the same in every release and on every platform: docs/spec/tiers.md
// defines it.
//
// One seed serves a whole game, since puzzles that differ in kind, tier or n have unrelated solutions.
// Keep the seed from players if they must not see tomorrow's puzzle.
//
// The error is a [*sudoku.OptionError] for an unknown kind or tier, or the context's.
func Puzzle(ctx context.Context, kind Kind, tier Tier, seed, n uint64) (variant.Puzzle, error) {
	i := slices.Index(Kinds(), kind)
	if i < 0 {
		names := make([]string, len(presets))
		for i := range presets {
			names[i] = string(presets[i].kind)
		}
		return variant.Puzzle{}, search.Refuse("kind", "is %.30q, and must be one of %s", kind, strings.Join(names, ", "))
	}
	if !tier.known() {
		return variant.Puzzle{}, search.Refuse("tier", "is %d, and must be from beginner (1) to expert (5)", int(tier))
	}
	return presets[i].puzzle(ctx, tier, seed, n)
}
