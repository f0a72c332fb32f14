package variant_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func drawOptions(t *rapid.T) variant.Options {
	return variant.Options{
		Seed:     rapid.Uint64().Draw(t, "seed"),
		Symmetry: sudoku.Symmetry(max(0, rapid.IntRange(-6, int(sudoku.Dihedral)).Draw(t, "symmetry"))),
		Level:    logic.Level(max(0, rapid.IntRange(-2, int(logic.Master)).Draw(t, "level"))),
	}
}

func orbitsOf(s sudoku.Symmetry, size int) (orbits [][]variant.Cell) {
	for _, indexes := range orbit.OfSize[int](s, size) {
		var list []variant.Cell
		for _, i := range indexes {
			list = append(list, variant.Cell{Row: i / size, Col: i % size})
		}
		orbits = append(orbits, list)
	}
	return orbits
}

func givensOf(p variant.Puzzle) []variant.Cell { return p.Givens.Diff(variant.Grid{}) }

func without(p variant.Puzzle, emptied []variant.Cell) variant.Puzzle {
	for _, c := range emptied {
		p.Givens = p.Givens.With(c, 0)
	}
	return p
}

// checkMinimal holds that p is unique, symmetric and within the Level, and that it
// would not be so without any orbit but those of the cells that stay.
func checkMinimal(t *rapid.T, opts variant.Options, p variant.Puzzle, stay []variant.Cell) {
	good := func(p variant.Puzzle) bool {
		return len(varianttest.NaiveSolutions(p, 2)) == 1 && (opts.Level == 0 || levelOf(t, p) <= opts.Level)
	}
	if !good(p) {
		t.Fatalf("%v is not unique, or is above the level", p.Givens)
	}
	for _, partners := range orbitsOf(opts.Symmetry, p.Givens.Size()) {
		thinner := without(p, partners)
		switch removed := len(p.Givens.Diff(thinner.Givens)); {
		case removed == 0:
		case removed < len(partners):
			t.Fatalf("%v lacks the symmetry at %v", p.Givens, partners)
		case slices.ContainsFunc(partners, func(c variant.Cell) bool { return slices.Contains(stay, c) }):
		case len(givensOf(thinner)) >= opts.MinClues && good(thinner):
			t.Fatalf("%v does not need %v", p.Givens, partners)
		}
	}
}

// checkOnlyGains holds that more is less with some more givens.
func checkOnlyGains(t *rapid.T, less, more variant.Puzzle) {
	for _, c := range more.Givens.Diff(less.Givens) {
		if less.Givens.At(c) == 0 {
			less.Givens = less.Givens.With(c, more.Givens.At(c))
		}
	}
	if diff := cmp.Diff(less, more); diff != "" {
		t.Fatal(diff)
	}
}

func TestCompleteKeepsTheDraftAndIsUniqueAndMinimal(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 4, 5, 6, 6, 10}).Draw(t, "size")
		draft := varianttest.Puzzle(size, 3, 22, rapid.IntRange(0, 4).Draw(t, "solvable") > 0).Draw(t, "draft")
		draft.Title = "A draft"
		opts := drawOptions(t)
		p, err := variant.New(opts).Complete(context.Background(), draft)
		if len(varianttest.NaiveSolutions(draft, 1)) == 0 {
			if !errors.Is(err, sudoku.ErrNoSolution) {
				t.Fatalf("a draft with no solution gives %v", err)
			}
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		checkOnlyGains(t, draft, p)
		checkMinimal(t, opts, p, givensOf(draft))
	})
}

func TestMinimizeLeavesOnlyNeededGivens(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 4, 5, 6, 9}).Draw(t, "size")
		full := varianttest.Solved(size).Draw(t, "solved")
		full.Rules = varianttest.Rules(full, 3, true).Draw(t, "rules")
		keep := rapid.Permutation(givensOf(full)).Draw(t, "cells")[min(20, size*size-1):]
		opts := drawOptions(t)
		opts.MinClues = max(0, rapid.IntRange(-size*size, size*size).Draw(t, "least"))
		p, err := variant.New(opts).Minimize(context.Background(), full, keep)
		if err != nil {
			t.Fatal(err)
		}
		if len(givensOf(p)) < opts.MinClues || slices.ContainsFunc(keep, func(c variant.Cell) bool { return p.Givens.At(c) == 0 }) {
			t.Fatalf("%v has lost too much", p.Givens)
		}
		checkOnlyGains(t, p, full)
		checkMinimal(t, opts, p, keep)
	})
}

func TestAPlain9x9GetsTheResultsOfPackageGenerate(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		ctx, opts := context.Background(), drawOptions(t)
		opts.Level, opts.MaxClues = 0, 32
		old := generate.New(sudoku.Options{Seed: opts.Seed, Symmetry: opts.Symmetry, MaxClues: opts.MaxClues})
		draft := variant.Puzzle{Givens: variant.Grid{}.With(cell("r2c3"), 7)}
		same := func(got variant.Puzzle, err error, want sudoku.Grid, wantErr error) {
			if err != nil || wantErr != nil || got.Givens.String() != want.String() {
				t.Fatalf("got %v, %v; want %v, %v", got.Givens, err, want, wantErr)
			}
		}
		p, err := variant.New(opts).Complete(ctx, draft)
		want, wantErr := old.Complete(ctx, sudoku.Grid{11: 7})
		same(p, err, want, wantErr)

		p.Givens, _ = variant.Solve(ctx, p)
		solution, _ := p.Givens.Classic()
		if rapid.Bool().Draw(t, "rule") { // it says nothing, but takes the puzzle off the classic kernel
			p.Rules = []variant.Rule{variant.ExtraRegion(cells("r1c1 r1c2")...)}
		}
		p, err = variant.New(opts).Minimize(ctx, p, cells("r2c3"))
		want, wantErr = old.Minimize(ctx, solution, sudoku.CellSet{}.With(11))
		same(p, err, want, wantErr)
	})
}
