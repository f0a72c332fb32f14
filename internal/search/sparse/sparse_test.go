package sparse_test

import (
	"context"
	"errors"
	"math"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/search/sparse"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func drawSearch(t *rapid.T) sparse.Search {
	s := sparse.Search{
		Options: sudoku.Options{
			Seed:     rapid.Uint64().Draw(t, "seed"),
			Symmetry: sudoku.Symmetry(rapid.IntRange(0, 9).Draw(t, "symmetry")),
			MinClues: rapid.SampledFrom([]int{0, 0, 28}).Draw(t, "min"),
			MaxClues: rapid.SampledFrom([]int{0, 0, 36}).Draw(t, "max"),
			Effort:   rapid.IntRange(1, 400).Draw(t, "effort"),
		},
		Solutions: rapid.IntRange(1, 2).Draw(t, "solutions"),
		Keep:      sudokutest.Draft(0, 6).Draw(t, "keep"),
		Cells:     sudokutest.Draft(0, 2).Draw(t, "cells").Clues(),
	}
	if rapid.Bool().Draw(t, "filtered") {
		s.Options.Accept = sudokutest.AcceptThird
	}
	return s
}

// fault names a way in which a puzzle is not what a Search asks for.
func fault(t *rapid.T, s *sparse.Search, puzzle sudoku.Grid) string {
	clues := puzzle.Clues()
	for cell := range sudoku.Cell(81) {
		if s.Keep[cell] != 0 && puzzle[cell] != s.Keep[cell] || s.Cells.Has(cell) && puzzle[cell] == 0 {
			return "lacks " + cell.String()
		}
	}
	accepted, _ := sudokutest.AcceptThird(t.Context(), puzzle)
	switch {
	case orbit.Close(s.Options.Symmetry, clues) != clues:
		return "is not symmetric"
	case clues.Len() < s.Options.MinClues || s.Options.MaxClues > 0 && clues.Len() > s.Options.MaxClues:
		return "is out of bounds"
	case s.Options.Accept != nil && !accepted:
		return "is not accepted"
	case enginetest.Count(t, puzzle, 3) != s.Solutions:
		return "has the wrong number of solutions"
	}
	return ""
}

func TestResultsMeetTheSearchWithNothingToSpare(t *testing.T) {
	var found [3]int
	sudokutest.Check(t, func(t *rapid.T) {
		s := drawSearch(t)
		puzzle, err := s.Run(t.Context())
		if err != nil {
			t.Fatalf("Run: %v", err)
		}
		if puzzle == (sudoku.Grid{}) {
			return
		}
		found[s.Solutions]++
		if why := fault(t, &s, puzzle); why != "" {
			t.Fatalf("%v %s", puzzle, why)
		}
		for _, cells := range orbit.All(s.Options.Symmetry) {
			without := puzzle
			for _, cell := range cells {
				without[cell] = 0
			}
			if without != puzzle && fault(t, &s, without) == "" {
				t.Fatalf("%v does not need %v", puzzle, cells)
			}
		}
	})
	if found[1] < 20 || found[2] < 20 {
		t.Errorf("only %d results with one solution and %d with two", found[1], found[2])
	}
}

func TestReachesEighteenClues(t *testing.T) {
	for solutions := 1; solutions <= 2; solutions++ {
		s := sparse.Search{Options: sudoku.Options{Effort: 200_000}, Solutions: solutions, Enough: 18}
		puzzle, err := s.Run(t.Context())
		if err != nil || puzzle.Clues().Len() > 18 || enginetest.Count(t, puzzle, 3) != solutions {
			t.Errorf("for %d solutions: %v, %v", solutions, puzzle, err)
		}
	}
}

// With five empty cells a step is cheap, so several runs fit in the test.
func TestWorkersChangeNothingAcrossRuns(t *testing.T) {
	keep := sudokutest.Grid(t, ".....6158638591742125487936316754289742918563589362417867125394253649871491873625")
	results := map[sudoku.Grid]bool{}
	for _, workers := range []int{1, 4} {
		var last sudoku.Progress
		opts := sudoku.Options{Effort: 70_000, Workers: workers, Progress: func(p sudoku.Progress) { last = p }}
		opts.Accept = func(_ context.Context, g sudoku.Grid) (bool, error) { return g.Clues().Len() == 78, nil }
		puzzle, err := sparse.Search{Options: opts, Solutions: 1, Keep: keep}.Run(t.Context())
		if want := (sudoku.Progress{Done: 70_000, Total: 70_000, Best: puzzle}); err != nil || last != want || puzzle.Clues().Len() != 78 {
			t.Errorf("%d workers: %v, %v, after %+v", workers, puzzle, err, last)
		}
		results[puzzle] = true
	}
	if len(results) != 1 {
		t.Errorf("the results differ: %v", results)
	}
}

func TestCancellingKeepsTheBest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelAt21 := func(_ context.Context, g sudoku.Grid) (bool, error) {
		if g.Clues().Len() <= 21 {
			cancel()
		}
		return true, nil
	}
	puzzle, err := sparse.Search{Options: sudoku.Options{Effort: math.MaxInt, Accept: cancelAt21}, Solutions: 1}.Run(ctx)
	if !errors.Is(err, context.Canceled) || puzzle.Clues().Len() > 21 || enginetest.Count(t, puzzle, 2) != 1 {
		t.Errorf("Run = %v, %v; want at most 21 clues and Canceled", puzzle, err)
	}
}

// Only the last of four runs to ask Accept gets a yes, and that ends the search.
func TestAStoppedSearchKeepsTheBestOfAllWorkers(t *testing.T) {
	for seed := range uint64(4) {
		ctx, cancel := context.WithCancel(t.Context())
		var mu sync.Mutex
		var asked int
		var accepted sudoku.Grid
		accept := func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
			mu.Lock()
			asked++
			turn := asked
			if turn == 4 {
				accepted = puzzle
				cancel()
			}
			mu.Unlock()
			if turn != 4 {
				<-ctx.Done()
			}
			return turn == 4, nil
		}
		opts := sudoku.Options{Seed: seed, Effort: 1 << 30, Workers: 4, Accept: accept}
		got, err := sparse.Search{Options: opts, Solutions: 1}.Run(ctx)
		cancel()
		if got != accepted || !errors.Is(err, context.Canceled) {
			t.Errorf("seed %d: Run = %v, %v; want %v and Canceled", seed, got, err, accepted)
		}
	}
}
