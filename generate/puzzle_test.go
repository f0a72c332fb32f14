package generate_test

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestPuzzleMeetsEveryConstraintOrSaysSo(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		opts := sudoku.Options{
			Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: anySymmetry().Draw(t, "symmetry"),
			MinClues: rapid.IntRange(0, 45).Draw(t, "min"), Accept: acceptSome, Effort: 60,
		}
		opts.MaxClues = max(opts.MinClues, 24) + rapid.IntRange(3, 10).Draw(t, "room")
		puzzle, err := generate.New(opts).Puzzle(t.Context(), rapid.Uint64().Draw(t, "n"))
		if errors.Is(err, sudoku.ErrNotFound) && puzzle == (sudoku.Grid{}) {
			t.Skip("not found")
		}
		accepted, _ := acceptSome(t.Context(), puzzle)
		if clues := puzzle.Clues().Len(); err != nil || !accepted || clues < opts.MinClues || clues > opts.MaxClues {
			t.Fatalf("Puzzle = %v, %v", puzzle, err)
		}
		checkMinimal(t, puzzle, opts.Symmetry, sudoku.CellSet{}, opts.MinClues)
	})
}

func TestPuzzlesAreThoseOfPuzzleWithAnyWorkers(t *testing.T) {
	opts := sudoku.Options{Seed: 5, Accept: acceptSome, Effort: 3}
	single := generate.New(opts)
	for _, opts.Workers = range []int{0, 1, 4} {
		var n, misses uint64
		for got, err := range generate.New(opts).Puzzles(t.Context()) {
			want, wantErr := single.Puzzle(t.Context(), n)
			if got != want || errors.Is(err, sudoku.ErrNotFound) != (wantErr != nil) {
				t.Fatalf("%d workers, puzzle %d: %v, %v; want %v, %v", opts.Workers, n, got, err, want, wantErr)
			}
			if err != nil {
				misses++
			}
			n++
			if n == 200 {
				break
			}
		}
		if n != 200 || misses == 0 || misses == n {
			t.Errorf("%d workers: %d misses in %d, want some in 200", opts.Workers, misses, n)
		}
	}
}

func TestPuzzlesEndAtOnceWhenCancelled(t *testing.T) {
	for _, workers := range []int{1, 4} {
		ctx, cancel := context.WithCancel(t.Context())
		var errs []error
		for _, err := range generate.New(sudoku.Options{Workers: workers}).Puzzles(ctx) {
			errs = append(errs, err)
			cancel()
		}
		cancel()
		if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
			t.Errorf("%d workers: %v", workers, errs)
		}
	}
}

func TestSolutionsAreNotShufflesOfEachOther(t *testing.T) {
	const puzzles = 60
	forms := map[sudoku.Grid]bool{}
	for _, full := range sudokutest.Collect(t, generate.New(sudoku.Options{MinClues: 81}).Puzzles(t.Context()), puzzles) {
		forms[full.Canonical()] = true
	}
	if len(forms) != puzzles {
		t.Errorf("%d grids have %d canonical forms", puzzles, len(forms))
	}
}

func TestAnErrorOfAcceptEndsPuzzlesEvenIfItIsNotFound(t *testing.T) {
	failing := func(context.Context, sudoku.Grid) (bool, error) { return false, sudoku.ErrNotFound }
	yielded := 0
	for _, err := range generate.New(sudoku.Options{Accept: failing}).Puzzles(t.Context()) {
		yielded++
		if yielded > 1 || !errors.Is(err, sudoku.ErrNotFound) {
			t.Fatalf("result %d has the error %v", yielded, err)
		}
	}
}

func TestTiersThatShareASeedHaveUnrelatedSolutions(t *testing.T) {
	const days = 40
	for _, tier := range []sudoku.Options{{MinClues: 38}, {MinClues: 17}, {MaxClues: 22}, {Accept: acceptSome}} {
		pairs, alike := 0, 0
		for day := range uint64(days) {
			plain, _ := generate.Generator{}.Puzzle(t.Context(), day)
			other, err := generate.New(tier).Puzzle(t.Context(), day)
			if err != nil {
				t.Fatal(err)
			}
			if plain == other {
				continue
			}
			a, _ := sudoku.Solve(t.Context(), plain)
			b, _ := sudoku.Solve(t.Context(), other)
			pairs++
			alike += 81 - a.Diff(b).Len()
		}
		if pairs == 0 || alike > 11*pairs { // chance gives 9
			t.Errorf("%+v: %d pairs of solutions agree in %d cells", tier, pairs, alike)
		}
	}
}
