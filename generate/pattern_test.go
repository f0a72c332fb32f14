package generate_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// patternHeart has 28 cells, mirrored left to right.
const patternHeart = "" +
	".11...11." +
	"1..1.1..1" +
	"1...1...1" +
	"1.1...1.1" +
	"1...1...1" +
	".1.....1." +
	"..1.1.1.." +
	"...1.1..." +
	"1...1...1"

func patternWhere(in func(sudoku.Cell) bool) (cells sudoku.CellSet) {
	for cell := range sudoku.Cell(81) {
		if in(cell) {
			cells = cells.With(cell)
		}
	}
	return cells
}

func patternCheck(t sudokutest.Failer, puzzle sudoku.Grid, cells sudoku.CellSet, draft sudoku.Grid) {
	t.Helper()
	checkExtends(t, puzzle, draft)
	if puzzle.Clues() != cells || enginetest.Count(t, puzzle, 2) != 1 {
		t.Fatalf("%v is not a puzzle with one solution on %v", puzzle, cells)
	}
}

func TestPatternRefillsAnyPuzzle(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: anySymmetry().Draw(t, "symmetry")}
		known, err := generate.New(opts).Puzzle(t.Context(), 1)
		if err != nil {
			t.Fatalf("Puzzle: %v", err)
		}
		draft := known
		clear(draft[rapid.IntRange(0, 81).Draw(t, "cells kept"):])
		puzzle, err := generate.New(opts).Pattern(t.Context(), known.Clues(), draft)
		if err != nil {
			t.Fatalf("Pattern: %v, though %v fits", err, known)
		}
		patternCheck(t, puzzle, known.Clues(), draft)
	})
}

func TestPatternAgreesWithBruteForce(t *testing.T) {
	possible := map[bool]int{}
	sudokutest.Check(t, func(t *rapid.T) {
		opts, draft := sudokutest.Constraints(t, orbit.All)
		opts.MinClues, opts.Symmetry = 0, sudoku.NoSymmetry
		extra := sudokutest.Draft(0, 12).Draw(t, "extra cells")
		cells := patternWhere(func(c sudoku.Cell) bool { return draft[c]|extra[c] != 0 })
		want := sudokutest.SinglesOut(sudokutest.NaiveSolutions(draft, 1000), slices.Collect(cells.All()), opts)
		possible[want]++
		puzzle, err := generate.New(opts).Pattern(t.Context(), cells, draft)
		switch {
		case want && err == nil:
			patternCheck(t, puzzle, cells, draft)
		case want || !errors.Is(err, sudoku.ErrImpossible):
			t.Fatalf("Pattern = %v, %v; brute force finds one: %t", puzzle, err, want)
		}
	})
	if min(possible[true], possible[false]) < 10 {
		t.Errorf("possible or not: %v; want ten of each", possible)
	}
}

func TestPatternReachesEveryLevel(t *testing.T) {
	cells := sudokutest.Grid(t, patternHeart).Clues()
	for _, level := range []logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master} {
		puzzle, err := generate.New(sudoku.Options{Accept: level.Accept}).Pattern(t.Context(), cells, sudoku.Grid{})
		if err != nil {
			t.Fatalf("%v: %v", level, err)
		}
		patternCheck(t, puzzle, cells, sudoku.Grid{})
		if rating, err := logic.Grade(t.Context(), puzzle); rating.Level != level {
			t.Errorf("%v is %v, %v; want %v", puzzle, rating.Level, err, level)
		}
	}
}

func TestPatternDependsOnTheSeedAlone(t *testing.T) {
	cells := sudokutest.Grid(t, patternHeart).Clues()
	seen := map[sudoku.Grid]bool{}
	for seed := range uint64(3) {
		workers := 0
		seen[onAllEngines(t, sudoku.Options{Seed: seed, Accept: acceptSome}, func(opts sudoku.Options) (sudoku.Grid, error) {
			workers++
			opts.Workers = workers
			return generate.New(opts).Pattern(t.Context(), cells, sudoku.Grid{})
		})] = true
	}
	if len(seen) != 3 {
		t.Errorf("three seeds give %v", seen)
	}
}

func TestPatternSaysWhatIsWrong(t *testing.T) {
	heart := sudokutest.Grid(t, patternHeart).Clues()
	fourDigits := sudokutest.Grid(t, strings.NewReplacer("5", ".", "6", ".", "7", ".", "8", ".", "9", ".").Replace(fullGrid))
	for _, c := range []struct {
		cells sudoku.CellSet
		draft sudoku.Grid
		opts  sudoku.Options
		want  error
		text  string
	}{
		{want: sudoku.ErrImpossible, text: "has 0 cells"},
		{cells: patternWhere(func(c sudoku.Cell) bool { return c%5 == 1 }), want: sudoku.ErrImpossible, text: "has 16 cells"},
		{cells: patternWhere(func(c sudoku.Cell) bool { return c.Row() != 3 && c.Row() != 5 }), want: sudoku.ErrImpossible, text: "rows 4 and 6"},
		{cells: patternWhere(func(c sudoku.Cell) bool { return c.Col() < 7 }), want: sudoku.ErrImpossible, text: "columns 8 and 9"},
		{cells: fourDigits.Clues().With(0).With(1).With(5), draft: fourDigits, want: sudoku.ErrImpossible, text: "only 7 different digits"},
		{cells: heart, draft: sudoku.Grid{0: 1}, want: sudoku.ErrOption, text: "r1c1, outside"},
		{cells: heart, draft: sudoku.Grid{1: 12}, want: sudoku.ErrDigit, text: "r1c2"},
		{cells: heart, draft: sudoku.Grid{1: 3, 2: 3}, want: sudoku.ErrNoSolution, text: "r1c2 and r1c3"},
		{cells: heart, opts: sudoku.Options{Symmetry: sudoku.Rotate180}, want: sudoku.ErrOption,
			text: "rotate180, which the pattern lacks: r1c1"},
		{cells: heart, opts: sudoku.Options{MinClues: 29}, want: sudoku.ErrOption, text: "MinClues is 29"},
		{cells: heart, opts: sudoku.Options{MaxClues: 27}, want: sudoku.ErrOption, text: "MaxClues is 27"},
		{cells: heart, opts: sudoku.Options{Effort: -1}, want: sudoku.ErrOption, text: "Effort"},
		{cells: heart, opts: sudoku.Options{Effort: 1}, want: sudoku.ErrNotFound, text: "raise the effort"},
		{cells: heart, opts: sudoku.Options{Effort: 300, Accept: acceptNone}, want: sudoku.ErrNotFound, text: "widen the filter"},
		{cells: heart, opts: sudoku.Options{Solver: failingSolver{errors.ErrUnsupported}}, want: errors.ErrUnsupported},
	} {
		got, err := generate.New(c.opts).Pattern(t.Context(), c.cells, c.draft)
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.text) || got != (sudoku.Grid{}) {
			t.Errorf("Pattern = %v, %v; want %v with %q", got, err, c.want, c.text)
		}
	}
}

func TestPatternAllowsEmptyLinesThatCannotSwap(t *testing.T) {
	cells := patternWhere(func(c sudoku.Cell) bool { return c.Row() != 2 && c.Row() != 3 && c.Col() != 5 && c.Col() != 6 })
	puzzle, err := generate.Generator{}.Pattern(t.Context(), cells, sudoku.Grid{})
	if err != nil {
		t.Fatal(err)
	}
	patternCheck(t, puzzle, cells, sudoku.Grid{})
}

func TestPatternEndsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	opts := sudoku.Options{Effort: math.MaxInt, Workers: 3, Accept: func(context.Context, sudoku.Grid) (bool, error) {
		cancel()
		return false, nil
	}}
	got, err := generate.New(opts).Pattern(ctx, sudokutest.Grid(t, patternHeart).Clues(), sudoku.Grid{})
	if !errors.Is(err, context.Canceled) || got != (sudoku.Grid{}) {
		t.Errorf("Pattern = %v, %v; want Canceled", got, err)
	}
}
