package game

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A preset is how the puzzles of a kind are made. Stored seeds depend on every value in it.
type preset struct {
	kind   Kind
	recipe variant.Recipe
	tiers  [Expert]grade // from Beginner up
}

// A grade is the hardest technique of a tier, and the number of givens at which their removal stops.
type grade struct {
	level  logic.Level
	givens int
}

func clues(kinds ...variant.Kind) variant.Recipe { return variant.Recipe{Clues: kinds} }

func usual(beginner, easy, medium, hard int) [Expert]grade {
	return [...]grade{{logic.Easy, beginner}, {logic.Easy, easy}, {logic.Medium, medium}, {logic.Hard, hard}, {logic.Expert, 0}}
}

var presets = []preset{
	{Classic, variant.Recipe{}, usual(46, 38, 32, 28)},
	{Mini, variant.Recipe{Size: 6}, usual(22, 18, 12, 10)},
	{Large, variant.Recipe{Size: 16}, usual(150, 130, 112, 100)},
	{X, variant.Recipe{Rules: []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}}, usual(44, 36, 28, 24)},
	{Jigsaw, variant.Recipe{Jigsaw: true}, usual(44, 36, 30, 26)},
	{Killer, clues(variant.KindCage), usual(42, 32, 20, 8)},
	{Thermo, clues(variant.KindThermo), usual(42, 34, 26, 18)},
	{Kropki, clues(variant.KindDifference, variant.KindRatio), usual(42, 32, 20, 10)},
}

func (p *preset) puzzle(ctx context.Context, tier Tier, seed, n uint64) (variant.Puzzle, error) {
	g := p.tiers[tier-Beginner]
	opts := variant.Options{Seed: seed, Level: g.level, MinClues: g.givens, Symmetry: sudoku.Rotate180}
	return variant.New(opts).Puzzle(ctx, p.recipe, n)
}
