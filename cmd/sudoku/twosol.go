package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/twosol"
)

var twosolVerb = &verb{
	name:    "twosol",
	summary: "search for a puzzle with exactly two solutions",
	about: `The goal is two solutions that differ in many cells, or a puzzle with many blanks; only the latter takes
		-symmetry, and -max-clues, at which it stops. It keeps the clues of each input, and takes a full grid as one of
		the two solutions. With -goal blanks, a grid that has one solution loses as many clues as it can. With no file
		and nothing piped in, it starts from scratch. A line is PUZZLE A B DIFFERENCE.`,
	examples: []string{"sudoku twosol -timeout 1s", "sudoku twosol -goal blanks -timeout 1s drafts.txt"},
	spec:     run.Spec{Reads: run.ClassicPuzzles, Writes: run.Records, TimesEach: true},
	newTask:  func() task { return new(twosolTask) },
}

type twosolTask struct {
	sparsest bool
	searchFlags
}

func (t *twosolTask) define(f *flags.Set) {
	goals := flags.Options[bool]{{Name: "difference"}, {Name: "blanks", Value: true}}
	flags.Choice(f, &t.sparsest, "goal", "make the most of `GOAL`: %s (default difference)", goals)
	t.searchFlags.define(f)
}

type twoSolutions struct {
	sudoku.Pair
	Difference int `json:"difference"`
	Clues      int `json:"clues"`
}

func (t *twosolTask) run(ctx context.Context, env *run.Env) error {
	if !t.sparsest && (t.search.Symmetry != sudoku.NoSymmetry || t.search.MaxClues != 0) {
		return flags.Usagef("-symmetry and -max-clues go only with -goal blanks")
	}
	t.useAllTheTime(env)
	t.runAlone(env, t.describe)
	searcher := twosol.New(t.search)
	if err := searcher.Validate(); err != nil {
		return env.AsUsage(err)
	}
	return run.Job[twoSolutions]{
		Source:   env.Files.SourceOrBlank,
		Searches: true,
		Work: func(ctx context.Context, in *run.Input, r *twoSolutions) error {
			pair, err := t.searchFrom(ctx, searcher, in.Grid())
			*r = twoSolutions{pair, pair.A.Diff(pair.B).Len(), pair.Puzzle.Clues().Len()}
			return run.KeepBest(pair.Puzzle != sudoku.Grid{}, err)
		},
	}.Print(ctx, env, run.Layout[twoSolutions]{
		Purpose: puzzle.Reporting,
		Puzzle:  (*twoSolutions).puzzle,
		Columns: []string{"puzzle", "a", "b", "difference", "clues"},
		Fields: func(r *twoSolutions) []string {
			return []string{r.Puzzle.String(), r.A.String(), r.B.String(), strconv.Itoa(r.Difference), strconv.Itoa(r.Clues)}
		},
		Line:    func(r *twoSolutions) string { return fmt.Sprint(r.Puzzle, r.A, r.B, r.Difference) },
		Caption: (*twoSolutions).sideBySide,
		Box:     puzzle.BoxOnScreen,
		Afresh:  true,
	})
}

// searchFrom chooses the search that suits the goal and the grid.
func (t *twosolTask) searchFrom(ctx context.Context, s twosol.Searcher, g sudoku.Grid) (sudoku.Pair, error) {
	switch {
	case !t.sparsest && g.Clues().Len() == len(g):
		return s.Rival(ctx, g)
	case !t.sparsest:
		return s.Maximize(ctx, g)
	}
	if n, err := sudoku.Count(ctx, g, 2); n == 1 && err == nil {
		return s.Thin(ctx, g)
	}
	return s.Sparsest(ctx, g)
}

func (t *twosolTask) describe(best sudoku.Grid) string {
	if t.sparsest {
		return describeClues(best)
	}
	pair, _ := twosol.Check(context.Background(), best) // the search has verified it
	return fmt.Sprintf("difference %d", pair.A.Diff(pair.B).Len())
}

func (r *twoSolutions) puzzle() *puzzle.Puzzle {
	p := puzzle.Classic(r.Puzzle)
	return &p
}

func (r *twoSolutions) sideBySide() []string {
	a, b := puzzle.Classic(r.A), puzzle.Classic(r.B)
	differing := a.Diff(&b)
	lines := []string{fmt.Sprintf("%s. The two solutions differ in the %s in brackets.",
		prose.Counted(r.Clues, "clue"), prose.Counted(r.Difference, "cell"))}
	right := b.Framed(differing)
	for i, left := range a.Framed(differing) {
		lines = append(lines, left+"   "+right[i])
	}
	return lines
}
