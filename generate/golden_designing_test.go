package generate_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// Like seeds.txt, this file may never change.
func TestGoldenCompletionsAndEase(t *testing.T) {
	want, err := os.ReadFile("testdata/completions-and-ease.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i, e := range enginetest.All() {
		if diff := cmp.Diff(string(want), goldenCompletionsAndEase(t, sudoku.Options{Solver: e.Solver, Workers: i + 1})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", e.Name, diff)
		}
	}
}

func goldenCompletionsAndEase(t *testing.T, base sudoku.Options) string {
	t.Helper()
	var text strings.Builder
	write := func(name string, opts sudoku.Options, err error, puzzles ...sudoku.Grid) {
		if err != nil {
			t.Fatalf("%s with %+v: %v", name, opts, err)
		}
		for i, puzzle := range puzzles {
			fmt.Fprintln(&text, name, opts.Symmetry, opts.Seed, i, puzzle)
		}
	}
	for _, base.Symmetry = range []sudoku.Symmetry{sudoku.NoSymmetry, sudoku.Rotate180, sudoku.Diagonal} {
		plain, filtered := base, base
		filtered.Seed, filtered.MinClues, filtered.MaxClues, filtered.Accept = 1<<63+10893, 25, 36, acceptSome
		for _, opts := range []sudoku.Options{plain, filtered} {
			puzzles, err := take(generate.New(opts).Completions(t.Context(), sudoku.Grid{1: 4, 30: 9}), 3)
			write("Completions", opts, err, puzzles...)
		}
		plain.Accept, filtered.Accept = acceptRoomy, acceptRoomy
		for _, opts := range []sudoku.Options{plain, filtered} {
			puzzle, err := generate.New(opts).Ease(t.Context(), sudokutest.Grid(t, seventeen))
			write("Ease", opts, err, puzzle)
		}
	}
	base.Symmetry = sudoku.NoSymmetry
	puzzles, err := take(generate.New(base).Completions(t.Context(), sudokutest.Grid(t, twoWays)), 16)
	write("Completions-with-repeats", base, err, puzzles...)
	return text.String()
}

// This follows docs/spec/seeds.md, and shares no code with the product.
func TestEaseFollowsItsWrittenDefinition(t *testing.T) {
	const minClues, maxClues = 24, 40
	puzzle := sudokutest.Grid(t, seventeen)
	solution := withClues(t, puzzle, 81-17)
	easy := func(g sudoku.Grid) bool {
		ok, _ := acceptRoomy(t.Context(), g)
		return ok && g.Clues().Len() >= minClues
	}
	with := func(g sudoku.Grid, orbit []sudoku.Cell, from sudoku.Grid) sudoku.Grid {
		for _, cell := range orbit {
			g[cell] = from[cell]
		}
		return g
	}
	for seed := range uint64(60) {
		symmetry, start := []sudoku.Symmetry{sudoku.NoSymmetry, sudoku.Rotate180}[seed%2], puzzle
		var free [][]sudoku.Cell
		for cell := range sudoku.Cell(81) {
			if orbit := partners(symmetry, cell); slices.ContainsFunc(orbit, puzzle.Clues().Has) {
				start = with(start, orbit, solution)
			} else if orbit[0] == cell {
				free = append(free, orbit)
			}
		}
		want := solution
		for candidate := uint64(0); want.Clues().Len() > maxClues; candidate++ {
			order := shuffled(splitMix(seed).stream(0).stream(candidate).stream(0), slices.Clone(free))
			want = start
			for i := 0; !easy(want); i++ {
				want = with(want, order[i], solution)
			}
			for before := (sudoku.Grid{}); before != want; {
				before = want
				for _, orbit := range slices.Backward(order) {
					if without := with(want, orbit, sudoku.Grid{}); easy(without) {
						want = without
					}
				}
			}
		}
		opts := sudoku.Options{Seed: seed, Symmetry: symmetry, MinClues: minClues, MaxClues: maxClues, Accept: acceptRoomy}
		if got, err := generate.New(opts).Ease(t.Context(), puzzle); got != want {
			t.Errorf("seed %d: Ease = %v, %v; want %v", seed, got, err, want)
		}
	}
}
