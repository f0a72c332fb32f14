package twosol_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/twosol"
)

func TestThinKeepsTheGridsCluesAndNoneToSpare(t *testing.T) {
	found := 0
	sudokutest.Check(t, func(t *rapid.T) {
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Effort: 300, MinClues: rapid.SampledFrom([]int{28, 40, 81}).Draw(t, "clues")}
		opts.Symmetry = rapid.SampledFrom([]sudoku.Symmetry{sudoku.NoSymmetry, sudoku.NoSymmetry,
			sudoku.Rotate180, sudoku.MirrorBoth}).Draw(t, "symmetry")
		grid, err := generate.New(opts).Puzzle(t.Context(), 0)
		if err != nil {
			t.Fatal(err)
		}
		opts.MinClues = 0
		if rapid.Bool().Draw(t, "filtered") {
			opts.Accept = sudokutest.AcceptThird
		}
		passes := func(g sudoku.Grid) bool {
			ok, _ := sudokutest.AcceptThird(t.Context(), g)
			return (ok || opts.Accept == nil) && len(solutions(t, g, 3)) == 2
		}
		pair, err := twosol.New(opts).Thin(t.Context(), grid)
		if errors.Is(err, sudoku.ErrImpossible) || errors.Is(err, sudoku.ErrNotFound) {
			return
		}
		found++
		clues := pair.Puzzle.Clues()
		if err != nil || agreed(pair.Puzzle, grid) != pair.Puzzle || pair.A != solutions(t, grid, 1)[0] ||
			!passes(pair.Puzzle) || orbit.Close(opts.Symmetry, clues) != clues {
			t.Fatalf("Thin(%v) = %v, %v", grid, pair, err)
		}
		verify(t, pair)
		for _, cells := range orbit.All(opts.Symmetry) {
			if clues.Has(cells[0]) && passes(orbit.Emptied(pair.Puzzle, cells)) {
				t.Fatalf("%v does not need %v", pair.Puzzle, cells)
			}
		}
	})
	if found < 60 {
		t.Errorf("only %d pairs", found)
	}
}

// fewestWithTwo tries every way to erase clues from a cell on, and returns 82 if none leaves two solutions.
func fewestWithTwo(t *rapid.T, g sudoku.Grid, from int) int {
	n, err := sudoku.Count(t.Context(), g, 3)
	if err != nil || n == 3 {
		return 82
	}
	fewest := map[int]int{1: 82, 2: g.Clues().Len()}[n]
	for cell := from; cell < 81; cell++ {
		if without := g; g[cell] != 0 {
			without[cell] = 0
			fewest = min(fewest, fewestWithTwo(t, without, cell+1))
		}
	}
	return fewest
}

func TestThinIsExactNearAMinimalPuzzle(t *testing.T) {
	possible := map[bool]int{}
	sudokutest.Check(t, func(t *rapid.T) {
		puzzle, err := generate.New(sudoku.Options{MinClues: rapid.SampledFrom([]int{0, 0, 26}).Draw(t, "clues")}).Puzzle(t.Context(),
			rapid.Uint64().Draw(t, "n"))
		if err != nil {
			t.Fatal(err)
		}
		want := fewestWithTwo(t, puzzle, 0)
		possible[want < 82]++
		pair, err := twosol.New(sudoku.Options{Effort: math.MaxInt}).Thin(t.Context(), puzzle)
		if want < 82 && pair.Puzzle.Clues().Len() != want || want == 82 && !errors.Is(err, sudoku.ErrImpossible) {
			t.Fatalf("Thin(%v) = %v, %v; brute force gives %d clues", puzzle, pair.Puzzle, err, want)
		}
	})
	if min(possible[true], possible[false]) < 5 {
		t.Errorf("possible or not: %v; want five of each", possible)
	}
}

func TestThinReachesNineteenCluesOnEveryEngine(t *testing.T) {
	pairs := map[sudoku.Pair]bool{}
	for _, e := range enginetest.All() {
		pair, err := thin.run(t.Context(), t, sudoku.Options{Solver: e.Solver, Effort: 1500})
		if err != nil {
			t.Fatal(err)
		}
		pairs[pair] = true
	}
	pair, err := thin.run(t.Context(), t, sudoku.Options{MaxClues: 19})
	if len(pairs) != 1 || err != nil || pair.Puzzle.Clues().Len() > 19 {
		t.Errorf("the engines give %v; with MaxClues, %v, %v", pairs, pair.Puzzle, err)
	}
}

func TestThinOnTwoSolutionsAndMore(t *testing.T) {
	two := sudokutest.Grid(t, published16)
	want, _ := twosol.Check(t.Context(), two)
	if got, err := (twosol.Searcher{}).Thin(t.Context(), two); got != want || err != nil {
		t.Errorf("Thin = %v, %v; want %v", got, err, want)
	}
	for _, c := range []struct {
		grid sudoku.Grid
		opts sudoku.Options
		want error
		text string
	}{
		{sudoku.Grid{}, sudoku.Options{}, sudoku.ErrMultiple, "more than two"},
		{two, sudoku.Options{Accept: rejectAll}, sudoku.ErrImpossible, "the filter rejects"},
		{two, sudoku.Options{Symmetry: sudoku.Rotate180}, sudoku.ErrImpossible, "none leaves exactly two"},
		{sudokutest.Grid(t, published62), sudoku.Options{MaxClues: 18}, sudoku.ErrImpossible, "at most 18"},
	} {
		if pair, err := twosol.New(c.opts).Thin(t.Context(), c.grid); pair != (sudoku.Pair{}) ||
			!errors.Is(err, c.want) || !strings.Contains(err.Error(), c.text) {
			t.Errorf("Thin(%v) = %v, %v; want %v with %q", c.grid, pair, err, c.want, c.text)
		}
	}
}
