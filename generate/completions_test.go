package generate_test

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// take returns up to n grids in their order, and the error that ended them.
func take(grids iter.Seq2[sudoku.Grid, error], n int) (all []sudoku.Grid, err error) {
	for grid, err := range grids {
		if err != nil {
			return all, err
		}
		all = append(all, grid)
		if len(all) == n {
			break
		}
	}
	return all, nil
}

func TestCompletionsDifferAndStartWithCompletes(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.Draft(0, 34).Draw(t, "draft")
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: anySymmetry().Draw(t, "symmetry"), Effort: 30}
		if rapid.Bool().Draw(t, "filtered") {
			opts.Accept = acceptSome
		}
		first, wantErr := generate.New(opts).Complete(t.Context(), draft)
		opts.Workers = rapid.IntRange(0, 3).Draw(t, "workers")
		got, err := take(generate.New(opts).Completions(t.Context(), draft), 3)
		if wantErr != nil {
			if len(got) > 0 || err == nil || err.Error() != wantErr.Error() {
				t.Fatalf("Completions = %v, %v; Complete fails with %v", got, err, wantErr)
			}
			return
		}
		if err != nil || len(got) == 0 || got[0] != first {
			t.Fatalf("Completions = %v, %v; Complete gives %v", got, err, first)
		}
		for i, puzzle := range got {
			checkExtends(t, puzzle, draft)
			checkMinimal(t, puzzle, opts.Symmetry, draft.Clues(), 0)
			if ok, _ := acceptSome(t.Context(), puzzle); slices.Index(got, puzzle) != i || opts.Accept != nil && !ok {
				t.Fatalf("%v is a repeat, or rejected", puzzle)
			}
		}
	})
}

func TestCompletionsEndWhenNoMoreCome(t *testing.T) {
	var last sudoku.Progress
	g := generate.New(sudoku.Options{Effort: 500, Progress: func(p sudoku.Progress) { last = p }})
	got, err := take(g.Completions(t.Context(), sudokutest.Grid(t, twoWays)), math.MaxInt)
	if err != nil || len(got) != 2*18 || last != (sudoku.Progress{Done: len(got), Best: got[len(got)-1]}) {
		t.Errorf("%d completions, %v, after %+v; want one for each of 18 cells in 2 solutions", len(got), err, last)
	}
	unique := sudokutest.Grid(t, seventeen)
	got, err = take(generate.New(sudoku.Options{Effort: math.MaxInt}).Completions(t.Context(), unique), math.MaxInt)
	if err != nil || !slices.Equal(got, []sudoku.Grid{unique}) {
		t.Errorf("a unique draft gives %v, %v", got, err)
	}
}

func TestCompletionsStopThoughWorkersAreAhead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelAtThree := func(p sudoku.Progress) {
		if p.Done == 3 {
			cancel()
		}
	}
	got, err := take(generate.New(sudoku.Options{Workers: 4, Progress: cancelAtThree}).Completions(ctx, sudoku.Grid{}), 100)
	if len(got) != 3 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d completions, %v; want 3 and Canceled", len(got), err)
	}
}
