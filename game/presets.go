package game

import (
	"context"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A preset is how the puzzles of a kind are made. Stored seeds depend on every value in this file.
type preset struct {
	kind   Kind
	recipe variant.Recipe
	grades [Expert]grade // from Beginner up
}

// A grade is what a tier means for one kind.
type grade struct {
	level       logic.Level
	least, most int // givens; 0 is no bound

	// eased puzzles take their clues from one with as few givens as can be. A recipe that thins its clues
	// would otherwise leave a gentle puzzle only two or three, and it would hardly be of its kind.
	eased bool
}

func easy(givens int) grade   { return grade{level: logic.Easy, least: givens} }
func medium(givens int) grade { return grade{level: logic.Medium, least: givens} }
func hard(givens int) grade   { return grade{level: logic.Hard, least: givens} }

var expert = grade{level: logic.Expert}

func (g grade) atMost(givens int) grade {
	g.most = givens
	return g
}

func eased(g grade) grade {
	g.eased = true
	return g
}

const symmetry = sudoku.Rotate180

var presets = []preset{
	{Classic, variant.Recipe{}, [...]grade{easy(44), easy(36), medium(34), hard(32), expert.atMost(26)}},
	// Few 6x6 puzzles need more than singles, and those that do differ little, so its levels lag a tier.
	{Mini, variant.Recipe{Size: 6}, [...]grade{easy(20), easy(14), easy(0).atMost(10), medium(0), expert.atMost(10)}},
	{Large, variant.Recipe{Size: 16}, [...]grade{easy(160), easy(132), medium(130), hard(120), expert}},
	{
		X, variant.Recipe{Rules: []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}},
		[...]grade{easy(42), easy(32), medium(30), hard(24), expert},
	},
	{Jigsaw, variant.Recipe{Jigsaw: true, Symmetry: symmetry}, [...]grade{easy(42), easy(32), medium(30), hard(26), expert}},
	{Killer, variant.Recipe{Clues: []variant.Kind{variant.KindCage}}, [...]grade{easy(42), easy(34), medium(20), hard(8), expert}},
	{
		Thermo, variant.Recipe{Clues: []variant.Kind{variant.KindThermo}, Symmetry: symmetry},
		[...]grade{eased(easy(42)), eased(easy(34)), eased(medium(22)), hard(20), expert},
	},
	{
		Kropki, variant.Recipe{Clues: []variant.Kind{variant.KindDifference, variant.KindRatio}},
		[...]grade{easy(42), easy(34), medium(24), hard(16), expert},
	},
	{
		Sandwich, variant.Recipe{Clues: []variant.Kind{variant.KindSandwich}},
		[...]grade{easy(42), easy(32), eased(medium(24)), hard(20), expert},
	},
	{
		Greater, variant.Recipe{Clues: []variant.Kind{variant.KindGreater}},
		[...]grade{eased(easy(42)), eased(easy(34)), eased(medium(20)), hard(16), expert},
	},
}

func (p *preset) puzzle(ctx context.Context, tier Tier, seed, n uint64) (variant.Puzzle, error) {
	g, source := p.grades[tier-Beginner], random.New(seed).Stream(uint64(tier))
	opts := variant.Options{Seed: source.Uint64(), Symmetry: symmetry, Level: g.level, MinClues: g.least, MaxClues: g.most}
	opts.Effort = math.MaxInt32 // every grade has puzzles, so a search need never give up
	if !g.eased {
		return variant.New(opts).Puzzle(ctx, p.recipe, n)
	}
	puzzle, err := variant.New(variant.Options{Seed: opts.Seed, Symmetry: symmetry, Level: logic.Medium}).Puzzle(ctx, p.recipe, n)
	if err != nil {
		return variant.Puzzle{}, err
	}
	if puzzle.Givens, err = variant.Solve(ctx, puzzle); err != nil {
		return variant.Puzzle{}, err
	}
	pattern := source.Stream(n)
	opts.Seed = pattern.Uint64()
	return variant.New(opts).Minimize(ctx, puzzle, nil)
}
