package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/random"
)

var generateVerb = &verb{
	name:    "generate",
	summary: "make new puzzles",
	about: `The same seed and flags give the same puzzles in every release; without -seed, one is drawn and printed.
		Most classic ones have 22 to 26 clues. For 20 or fewer use -fewest, whose results may change between releases,
		and which gives each puzzle the whole -timeout.`,
	examples: []string{
		"sudoku generate -n 10 -level hard -symmetry rotate180",
		"sudoku generate -fewest -max-clues 20 -seed 7",
		"sudoku generate -technique x-wing -seed 1",
		"sudoku generate -rules killer -shapes rotate180 -level medium -format link",
		"sudoku generate -side 6 -rules kropki -no-givens",
		"sudoku generate -rules jigsaw -tier easy -n 7",
	},
	spec:    run.Spec{Writes: run.Records},
	newTask: func() task { return &generateTask{n: 1, side: puzzle.ClassicSide} },
}

type generateTask struct {
	n      int
	from   uint64
	fewest bool
	side   int
	rules  puzzle.Rules
	shapes sudoku.Symmetry
	tier   game.Tier
	designFlags
}

func (t *generateTask) define(f *flags.Set) {
	f.Int(&t.n, "n", 0, "make `N` puzzles (default 1)")
	f.Uint64(&t.from, "from", "begin with the seed's puzzle number `N` (default 0)")
	f.Bool(&t.fewest, "fewest", "search for as few clues as possible, or until -max-clues is met").Is(flags.ClassicOnly | flags.TimesEach)
	flags.Parsed(f, &t.side, "side", "make grids of `N` rows (default 9)", run.ParseSide).Sets("Size")
	f.Func("rules", "make variants with the rules in a `LIST`, with commas: "+puzzle.AllRules.String(), t.rules.Add).
		Sets("Rules", "Clues")
	f.Func("with", "the same as -rules, for a `LIST` of kinds of clue", t.rules.Add).Sets("Clues")
	flags.Choice(f, &t.shapes, "shapes", "give the cages, lines and regions a `SYMMETRY`: %s", symmetries).
		Sets("Recipe.Symmetry").Is(flags.Constraint)
	t.defineNoGivens(f, "leave no digit; it needs a kind of clue")
	flags.Choice(f, &t.tier, "tier", "make a game's puzzles, in a `TIER` that feels alike in every kind: %s. It is for "+
		puzzle.TieredKinds()+", and sets all else", flags.Named(game.Beginner, game.Easy, game.Medium, game.Hard, game.Expert))
	t.designFlags.define(f, exactLevel)
	f.Lookup("seed").Describe("pick among the possible puzzles by the number `N` (default: draw one, and print it)")
}

func (t *generateTask) run(ctx context.Context, env *run.Env) error {
	recipe, err := t.recipe(env)
	if err != nil {
		return err
	}
	if !env.Flags.Lookup("seed").Given {
		t.search.Seed = rand.Uint64()
		env.Console.Say(fmt.Sprintf("using -seed %d", t.search.Seed))
	}
	long := t.fewest || t.n == 1
	if long { // otherwise the puzzles share the time, and one miss must not use it all up
		t.useAllTheTime(env)
		t.runAlone(env, describeClues)
	}
	designer := puzzle.NewDesigner(t.search, t.difficulty, t.clues)
	job := run.Job[design]{
		Source:   env.Numbered(recipe.Model, t.from, t.n),
		Batch:    run.QuickBatch,
		Searches: long,
		Work: func(ctx context.Context, in *run.Input, r *design) error {
			made, err := designer.Generate(ctx, &recipe, in.Number)
			if errors.Is(err, sudoku.ErrOption) {
				return env.AsUsage(err)
			}
			*r = newDesign(made)
			return suggestFewest(&designer, &recipe.Model, err)
		},
	}
	if t.constrained() || t.side != puzzle.ClassicSide || t.rules != nil || t.tier != 0 {
		job.Batch = 1 // one puzzle can take a thousand times as long as the last
	}
	switch {
	case t.fewest:
		job.Work = t.searchSparse
	case t.tier != 0:
		job.Work = func(ctx context.Context, in *run.Input, r *design) error {
			made, err := recipe.AtTier(ctx, t.tier, t.search.Seed, in.Number)
			*r = newDesign(made)
			return err
		}
	}
	return job.Print(ctx, env, designLayout)
}

// recipe returns the kind of puzzle to make, once all the flags are known to suit it.
func (t *generateTask) recipe(env *run.Env) (recipe puzzle.Recipe, err error) {
	if args := env.Flags.Args; len(args) > 0 {
		return recipe, flags.Usagef("generate reads no input, but was given %q", args[0])
	}
	if t.n > 0 && uint64(t.n-1) > math.MaxUint64-t.from {
		return recipe, flags.Usagef("-from and -n go past a seed's last puzzle, number %d", uint64(math.MaxUint64))
	}
	recipe, err = puzzle.NewRecipe(t.side, t.rules, t.shapes)
	if refusal := env.Refusal(); err == nil && refusal != "" {
		err = recipe.Model.RequireClassic(refusal)
	}
	if t.fewest && t.shapes != sudoku.NoSymmetry {
		return recipe, flags.Usagef("-fewest and -shapes do not go together")
	}
	if t.tier != 0 {
		err = cmp.Or(err, recipe.CheckTiers())
		if steering := env.Flags.Given(flags.Constraint | flags.ClassicOnly); len(steering) > 0 {
			return recipe, flags.Usagef("-tier is a preset, and does not go with %s", prose.List(steering))
		}
	}
	designer, form := puzzle.NewDesigner(t.search, t.difficulty, t.clues), cmp.Or(env.Format, puzzle.JSON)
	return recipe, env.AsUsage(cmp.Or(t.check(env), err, designer.Validate(&recipe.Model), form.Check(&recipe.Model)))
}

// searchSparse gives each number a search of its own from the empty grid. Its seed is the
// first output of the stream with that number.
func (t *generateTask) searchSparse(ctx context.Context, in *run.Input, r *design) error {
	opts, stream := t.search, random.New(t.search.Seed).Stream(in.Number)
	opts.Seed = stream.Uint64()
	best, err := puzzle.NewDesigner(opts, t.difficulty, t.clues).Classic.Fewest(ctx, sudoku.Grid{})
	*r = newDesign(puzzle.Classic(best.Puzzle).Proved())
	return run.KeepBest(r.Clues > 0, err)
}
