package twosol_test

import (
	"context"
	"errors"
	"iter"
	"math"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/twosol"
)

func rejectAll(context.Context, sudoku.Grid) (bool, error) { return false, nil }

func TestErrors(t *testing.T) {
	full, two := sudokutest.Grid(t, fullGrid), sudokutest.Grid(t, published62)
	unsolvable := sudoku.Grid{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	clash, open := full, full
	clash[0], open[40] = full[1], 0
	keeping := []method{maximize, sparsest}
	for _, test := range []struct {
		methods []method
		opts    sudoku.Options
		input   sudoku.Grid
		want    error
		text    string
	}{
		{methods, sudoku.Options{}, sudoku.Grid{10}, sudoku.ErrDigit, "r1c1"},
		{methods, sudoku.Options{}, clash, sudoku.ErrNoSolution, "r1c1 and r1c2"},
		{keeping, sudoku.Options{}, unsolvable, sudoku.ErrNoSolution, ""},
		{keeping, sudoku.Options{}, open, sudoku.ErrUnique, ""},
		{[]method{rival}, sudoku.Options{}, open, sudoku.ErrOption, "r5c5 is empty"},
		{methods, sudoku.Options{Effort: -1}, two, sudoku.ErrOption, "Effort"},
		{methods, sudoku.Options{Workers: -1}, two, sudoku.ErrOption, "Workers"},
		{methods, sudoku.Options{MinClues: 20}, two, sudoku.ErrOption, "MinClues"},
		{methods, sudoku.Options{MaxClues: 15}, two, sudoku.ErrOption, "MaxClues"},
		{methods, sudoku.Options{Symmetry: 99}, two, sudoku.ErrOption, "ymmetry"},
		{[]method{maximize, rival}, sudoku.Options{Symmetry: sudoku.Diagonal}, two, sudoku.ErrOption, "Symmetry"},
		{[]method{sparsest}, sudoku.Options{MaxClues: 15}, sudoku.Grid{}, sudoku.ErrImpossible, "under 16"},
		{[]method{sparsest}, sudoku.Options{MaxClues: 18}, two, sudoku.ErrImpossible, "the 19 clues to keep"},
		{[]method{sparsest}, sudoku.Options{Symmetry: sudoku.Rotate180}, two, sudoku.ErrImpossible, "needs a clue in r"},
		{[]method{maximize}, sudoku.Options{Accept: rejectAll}, two, sudoku.ErrImpossible, "2 solutions"},
		{keeping, sudoku.Options{Accept: rejectAll, Effort: 5}, sudoku.Grid{}, sudoku.ErrNotFound, "widen the filter"},
		{[]method{rival}, sudoku.Options{Accept: rejectAll, Effort: 5}, full, sudoku.ErrNotFound, "widen the filter"},
	} {
		for _, m := range test.methods {
			pair, err := m.search(twosol.New(test.opts), t.Context(), test.input)
			if pair != (sudoku.Pair{}) || !errors.Is(err, test.want) || !strings.Contains(err.Error(), test.text) {
				t.Errorf("%s(%v) = %v, %v; want %v with %q", m.name, test.input, pair, err, test.want, test.text)
			}
		}
	}
}

func TestKeepWithTwoSolutionsEndsTheSearch(t *testing.T) {
	keep := sudokutest.Grid(t, published62)
	for _, m := range []method{maximize, sparsest} {
		if pair, err := m.search(twosol.New(sudoku.Options{Effort: math.MaxInt}), t.Context(), keep); pair.Puzzle != keep || err != nil {
			t.Errorf("%s = %v, %v; want keep itself", m.name, pair.Puzzle, err)
		}
	}
}

func TestSparsestFindsASingleMissingClue(t *testing.T) {
	for _, text := range []string{published62, published16} {
		puzzle := sudokutest.Grid(t, text)
		for cell := range puzzle.Clues().All() {
			keep := puzzle
			keep[cell] = 0
			pair, err := twosol.New(sudoku.Options{Effort: 1}).Sparsest(t.Context(), keep)
			if err != nil || pair.Puzzle.Clues().Len() != puzzle.Clues().Len() {
				t.Fatalf("Sparsest(%v) = %v, %v", keep, pair.Puzzle, err)
			}
			verify(t, pair)
		}
	}
}

func TestOneStepFindsAPair(t *testing.T) {
	for seed := range uint64(20) {
		if _, err := maximize.run(t.Context(), t, sudoku.Options{Seed: seed, Effort: 1}); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestStoppedSearchReturnsItsBest(t *testing.T) {
	for _, m := range methods {
		ctx, cancel := context.WithCancel(t.Context())
		var last sudoku.Progress
		opts := sudoku.Options{Effort: math.MaxInt, Progress: func(p sudoku.Progress) { last = p; cancel() }}
		pair, err := m.run(ctx, t, opts)
		if !errors.Is(err, context.Canceled) || pair.Puzzle.Clues().Len() > last.Best.Clues().Len() {
			t.Fatalf("%s = %v, %v after the progress %v", m.name, pair.Puzzle, err, last.Best)
		}
		verify(t, pair)
		if pair, err := m.run(ctx, t, opts); pair != (sudoku.Pair{}) || !errors.Is(err, context.Canceled) {
			t.Errorf("%s, stopped from the start = %v, %v", m.name, pair, err)
		}
	}
}

func TestProgress(t *testing.T) {
	const effort = 150
	for _, m := range methods {
		var last sudoku.Progress
		pair, err := m.run(t.Context(), t, sudoku.Options{Effort: effort, Workers: 2, Progress: func(p sudoku.Progress) {
			if p.Done <= last.Done || p.Total != effort || len(solutions(t, p.Best, 3)) != 2 {
				t.Errorf("%s: %+v after %+v", m.name, p, last)
			}
			last = p
		}})
		if err != nil || last.Done != effort || last.Best != pair.Puzzle {
			t.Errorf("%s = %v, %v; the last progress was %+v", m.name, pair.Puzzle, err, last)
		}
	}
}

func TestAcceptMayWantASmallDifference(t *testing.T) {
	dense := func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		_, err := twosol.Check(ctx, puzzle)
		return puzzle.Clues().Len() >= 69, err
	}
	for _, m := range []method{maximize, rival} {
		if pair, err := m.run(t.Context(), t, sudoku.Options{Effort: 150, Accept: dense}); err != nil || difference(pair) != 12 {
			t.Errorf("%s: difference %d, %v; want 12", m.name, difference(pair), err)
		}
	}
}

func TestAcceptErrorAndPanic(t *testing.T) {
	broken := errors.New("broken")
	for _, m := range methods {
		opts := sudoku.Options{Workers: 2, Accept: func(context.Context, sudoku.Grid) (bool, error) { return true, broken }}
		if pair, err := m.run(t.Context(), t, opts); pair != (sudoku.Pair{}) || !errors.Is(err, broken) {
			t.Errorf("%s = %v, %v; want Accept's error", m.name, pair, err)
		}
		func() {
			defer func() {
				if cause := recover(); cause != "oops" {
					t.Errorf("%s: recovered %v", m.name, cause)
				}
			}()
			opts.Accept = func(context.Context, sudoku.Grid) (bool, error) { panic("oops") }
			_, _ = m.run(t.Context(), t, opts)
		}()
	}
}

// A failingSolver works for a number of calls.
type failingSolver struct{ calls int }

var errWornOut = errors.New("worn out")

func (s *failingSolver) Solutions(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	s.calls--
	if s.calls >= 0 {
		return sudoku.Solutions(ctx, g)
	}
	return func(yield func(sudoku.Grid, error) bool) { yield(sudoku.Grid{}, errWornOut) }
}

func TestSolver(t *testing.T) {
	for _, m := range methods {
		opts := sudoku.Options{Effort: 10}
		if m.name == sparsest.name || m.name == thin.name {
			opts.Effort = 300 // their steps are far shorter
		}
		want, wantErr := m.run(t.Context(), t, opts)
		opts.Solver = dlx.Solver{}
		if got, err := m.run(t.Context(), t, opts); got != want || err != nil || wantErr != nil {
			t.Errorf("%s: %v, %v with Dancing Links; %v, %v without", m.name, got, err, want, wantErr)
		}
		for _, calls := range []int{0, 1, 10, 400} {
			pair, err := m.run(t.Context(), t, sudoku.Options{Solver: &failingSolver{calls}})
			if !errors.Is(err, errWornOut) {
				t.Errorf("%s, with a Solver that fails after %d calls: %v", m.name, calls, err)
			}
			if pair != (sudoku.Pair{}) {
				verify(t, pair)
			}
		}
	}
}
