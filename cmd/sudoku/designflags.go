package main

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/logic"
)

// This file has the flags that the verbs which search for puzzles share.

func defineSolver(f *flags.Set, engine *sudoku.Solver) {
	engines := flags.Options[sudoku.Solver]{{Name: "fast"}, {Name: "dlx", Value: dlx.Solver{}}}
	flags.Choice(f, engine, "solver", "solve with `ENGINE`: %s (default fast)", engines).Is(flags.ClassicOnly)
}

func defineSeed(f *flags.Set, seed *uint64) {
	f.Uint64(seed, "seed", "pick among the possible results by the number `N` (default 0)")
}

var symmetries = flags.Named(
	sudoku.Rotate180, sudoku.Rotate90, sudoku.MirrorLeftRight, sudoku.MirrorTopBottom, sudoku.MirrorBoth,
	sudoku.Diagonal, sudoku.AntiDiagonal, sudoku.BothDiagonals, sudoku.Dihedral, sudoku.NoSymmetry,
).With("none", sudoku.NoSymmetry)

// searchFlags steer any search.
type searchFlags struct {
	search sudoku.Options
}

func (s *searchFlags) define(f *flags.Set) {
	opts := &s.search
	f.Int(&opts.MaxClues, "max-clues", 1, "have at most `N` givens in all").Sets("MaxClues").Is(flags.Constraint)
	flags.Choice(f, &opts.Symmetry, "symmetry", "give the clues' pattern a `SYMMETRY`: %s", symmetries).
		Sets("Symmetry").Is(flags.Constraint)
	defineSeed(f, &opts.Seed)
	f.Int(&opts.Effort, "effort", 1, "give up, or settle for the best, after `N` steps of a search").Sets("Effort").Is(flags.Constraint)
	defineSolver(f, &opts.Solver)
}

// useAllTheTime lets a search go on until -timeout, if that is given and -effort is not.
func (s *searchFlags) useAllTheTime(env *run.Env) {
	if env.Timeout > 0 && s.search.Effort == 0 {
		s.search.Effort = math.MaxInt
	}
}

// runAlone gives a long search the workers and the progress line.
func (s *searchFlags) runAlone(env *run.Env, describe func(best sudoku.Grid) string) {
	s.search.Workers, s.search.Progress = env.Workers, env.Console.Follow("step", describe)
}

func describeClues(best sudoku.Grid) string { return prose.Counted(best.Clues().Len(), "clue") }

var levels = []logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master}

// The meanings that -level has in different verbs.
const (
	exactLevel     = "have the difficulty `LEVEL`: %s"
	levelOrCeiling = "have the difficulty `LEVEL`, or for a variant at most that: %s"
)

// designFlags say what a puzzle with one solution must be like.
type designFlags struct {
	searchFlags
	difficulty puzzle.Difficulty
	clues      puzzle.Clues
}

func (d *designFlags) define(f *flags.Set, levelUsage string) {
	const ofClassics = flags.Constraint | flags.ClassicOnly
	want := &d.difficulty
	want.Scores = puzzle.AnyScore
	flags.Choice(f, &want.Level, "level", levelUsage, flags.Named(levels...)).Sets("Level").Is(flags.Constraint)
	flags.Parsed(f, &want.Scores, "score", "have a score in the `RANGE`, such as 4.5-6 or 7-", puzzle.ParseScores).Is(ofClassics)
	flags.Parsed(f, &want.Technique, "technique", "need a `TECHNIQUE`, such as x-wing, and otherwise only singles",
		flags.Named(logic.Techniques()...).Pick).Sets("technique").Is(ofClassics)
	f.Int(&d.search.MinClues, "min-clues", 1, "have at least `N` givens in all").Sets("MinClues").Is(flags.Constraint)
	d.searchFlags.define(f)
}

// constrained reports whether candidates may be rejected, so that one puzzle can
// take thousands of tries.
func (d *designFlags) constrained() bool {
	return !d.difficulty.IsAny() || d.search.MinClues != 0 || d.search.MaxClues != 0 || d.clues.NoGivens
}

// defineAddedClues defines the flags that add other clues in the place of givens.
func (d *designFlags) defineAddedClues(f *flags.Set) {
	d.defineWith(f, "add clues of the kinds in a `LIST`, with commas, and digits only as a last resort: "+puzzle.ClueRules.String()+
		"; or just one kind of a pair: difference, ratio, odd or even")
	d.defineNoGivens(f, "add no digit at all")
}

func (d *designFlags) defineWith(f *flags.Set, usage string) {
	f.Func("with", usage, d.clues.Add).Sets("Clues").Is(flags.Constraint)
}

func (d *designFlags) defineNoGivens(f *flags.Set, usage string) {
	f.Bool(&d.clues.NoGivens, "no-givens", usage).Sets("NoGivens").Is(flags.Constraint)
}

// check refuses flags that contradict each other.
func (d *designFlags) check(env *run.Env) error {
	if d.difficulty.Contradicts() {
		return flags.Usagef("-level %v and -score have no score in common", d.difficulty.Level)
	}
	if refusal := env.Refusal(); refusal != "" && !d.clues.OnlyGivens() {
		return flags.Usagef("%s classic 9x9 Sudoku, and goes with neither -with nor -no-givens", refusal)
	}
	return nil
}

// designer returns one for the puzzles in the files, unless the flags suit none. long is set
// if its searches are to run alone.
func (d *designFlags) designer(env *run.Env, long bool) (*puzzle.Designer, error) {
	if long {
		d.runAlone(env, describeClues)
	}
	designer := puzzle.NewDesigner(d.search, d.difficulty, d.clues)
	err := designer.Variants.Validate()
	if env.Refusal() != "" {
		err = designer.Classic.Validate()
	}
	return &designer, cmp.Or(d.check(env), env.AsUsage(err))
}

// blameFlags makes wrong usage of a search's error if no puzzle of the input's kind could do better.
// Bounds that are impossible for a classic puzzle may suit a variant, so only the input can tell.
func blameFlags(env *run.Env, designer *puzzle.Designer, p *puzzle.Puzzle, err error) error {
	if errors.Is(err, sudoku.ErrOption) && designer.Validate(p) != nil {
		return env.AsUsage(err)
	}
	return err
}

// suggestLevel adds advice to a timeout that the proof of each clue's need is likely to have caused.
func (d *designFlags) suggestLevel(err error) error {
	if errors.Is(err, context.DeadlineExceeded) && d.clues.Kinds != nil && d.difficulty.IsAny() {
		return run.Annotate(err, "; with a -level, such as expert, it is mostly far quicker")
	}
	return err
}

// suggestFewest adds advice to a miss that -max-clues is likely to have caused.
func suggestFewest(designer *puzzle.Designer, p *puzzle.Puzzle, err error) error {
	missed := errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, context.DeadlineExceeded)
	if missed && designer.WantsSparse(p) {
		return run.Annotate(err, "; -fewest searches for sparse puzzles")
	}
	return err
}
