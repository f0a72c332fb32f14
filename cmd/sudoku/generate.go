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
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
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
		"sudoku generate -rules killer -level medium -format link",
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
	designFlags
}

func (t *generateTask) define(f *flags.Set) {
	f.Int(&t.n, "n", 0, "make `N` puzzles (default 1)")
	f.Uint64(&t.from, "from", "begin with the seed's puzzle number `N` (default 0)")
	defineFewest(f, &t.fewest, "search for as few clues as possible, or until -max-clues is met")
	flags.Parsed(f, &t.side, "side", "make grids of `N` rows (default 9)", run.ParseSide).Sets("Size")
	f.Func("rules", "make variants with the rules in a `LIST`, with commas: "+puzzle.AllRules.String(), t.rules.Add).
		Sets("Rules", "Clues")
	t.designFlags.define(f, exactLevel)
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
	designer := puzzle.NewDesigner(t.search, t.difficulty)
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
	if t.constrained() || t.side != puzzle.ClassicSide || t.rules != nil {
		job.Batch = 1 // one puzzle can take a thousand times as long as the last
	}
	if t.fewest {
		job.Work = t.searchSparse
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
	recipe, err = puzzle.NewRecipe(t.side, t.rules)
	if refusal := env.Refusal(); err == nil && refusal != "" {
		err = recipe.Model.RequireClassic(refusal)
	}
	designer, form := puzzle.NewDesigner(t.search, t.difficulty), cmp.Or(env.Format, puzzle.JSON)
	return recipe, env.AsUsage(cmp.Or(t.checkDifficulty(), err, designer.Validate(&recipe.Model), form.Check(&recipe.Model)))
}

// searchSparse gives each number a search of its own from the empty grid. Its seed is the
// first output of the stream with that number.
func (t *generateTask) searchSparse(ctx context.Context, in *run.Input, r *design) error {
	opts, stream := t.search, random.New(t.search.Seed).Stream(in.Number)
	opts.Seed = stream.Uint64()
	best, err := puzzle.NewDesigner(opts, t.difficulty).Classic.Fewest(ctx, sudoku.Grid{})
	*r = newDesign(puzzle.Classic(best.Puzzle).Proved())
	return run.KeepBest(best.Puzzle, err)
}
