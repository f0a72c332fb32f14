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

	// loose puzzles have clues with no symmetry, and unless they are eased, givens with none either.
	loose bool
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

func loose(g grade) grade {
	g.loose = true
	return g
}

const symmetry = sudoku.Rotate180

var presets = []preset{
	{Classic, variant.Recipe{}, [...]grade{easy(48), easy(38), medium(36), hard(33), expert.atMost(26)}},
	// Few 6x6 puzzles need more than singles, and those that do differ little, so its levels lag a tier.
	{Mini, variant.Recipe{Size: 6}, [...]grade{easy(22), easy(14), easy(0).atMost(10), medium(12), expert.atMost(10)}},
	{Large, variant.Recipe{Size: 16}, [...]grade{easy(160), easy(132), medium(130), hard(120), expert}},
	{
		X, variant.Recipe{Rules: []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}},
		[...]grade{easy(42), easy(32), medium(30), hard(24), expert},
	},
	{Jigsaw, variant.Recipe{Jigsaw: true, Symmetry: symmetry}, [...]grade{easy(42), easy(32), medium(30), hard(26), expert}},
	{Killer, variant.Recipe{Clues: []variant.Kind{variant.KindCage}}, [...]grade{easy(42), easy(34), medium(20), hard(8), expert}},
	{
		Thermo, variant.Recipe{Clues: []variant.Kind{variant.KindThermo}, Symmetry: symmetry},
		[...]grade{eased(easy(42)), eased(easy(34)), eased(medium(22)), hard(17), expert},
	},
	{
		Kropki, variant.Recipe{Clues: []variant.Kind{variant.KindDifference, variant.KindRatio}},
		[...]grade{easy(42), easy(34), medium(24), hard(16), expert},
	},
	// A sandwich that needs an Expert's technique has few clues and many givens, and is less work. Symmetric
	// clues would stand on all four sides, where players expect them above and to the left.
	{
		Sandwich, variant.Recipe{Clues: []variant.Kind{variant.KindSandwich}},
		[...]grade{easy(42), easy(32), loose(eased(medium(24))), loose(eased(medium(16))), loose(hard(0))},
	},
	{
		Greater, variant.Recipe{Clues: []variant.Kind{variant.KindGreater}},
		[...]grade{eased(easy(42)), eased(easy(34)), eased(medium(20)), hard(18), expert},
	},
}

func (p *preset) puzzle(ctx context.Context, tier Tier, seed, n uint64) (variant.Puzzle, error) {
	g, source := p.grades[tier-Beginner], random.New(seed).Stream(uint64(tier))
	first := g
	if g.eased {
		first = grade{level: logic.Medium, loose: g.loose}
	}
	puzzle, err := first.generator(source.Uint64()).Puzzle(ctx, p.recipe, n)
	if err != nil || !g.eased {
		return puzzle, err
	}
	if puzzle.Givens, err = variant.Solve(ctx, puzzle); err != nil {
		return variant.Puzzle{}, err
	}
	pattern := source.Stream(n)
	return grade{level: g.level, least: g.least}.generator(pattern.Uint64()).Minimize(ctx, puzzle, nil)
}

func (g grade) generator(seed uint64) variant.Generator {
	opts := variant.Options{Seed: seed, Level: g.level, MinClues: g.least, MaxClues: g.most}
	opts.Effort = math.MaxInt32 // every grade has puzzles, so a search need never give up
	if !g.loose {
		opts.Symmetry = symmetry
	}
	return variant.New(opts)
}
