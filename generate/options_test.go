package generate_test

import (
	"context"
	"errors"
	"iter"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

const fullGrid = "974236158638591742125487936316754289742918563589362417867125394253649871491873625"

// seededCalls returns the methods that try candidates, on inputs with many.
func seededCalls(t *testing.T) map[string]func(context.Context, sudoku.Options) (sudoku.Grid, error) {
	t.Helper()
	full := sudokutest.Grid(t, fullGrid)
	return map[string]func(context.Context, sudoku.Options) (sudoku.Grid, error){
		"Complete": func(ctx context.Context, o sudoku.Options) (sudoku.Grid, error) {
			return generate.New(o).Complete(ctx, sudoku.Grid{1: 4, 30: 9})
		},
		"Minimize": func(ctx context.Context, o sudoku.Options) (sudoku.Grid, error) {
			return generate.New(o).Minimize(ctx, full, sudoku.CellSet{}.With(3))
		},
		"Puzzle": func(ctx context.Context, o sudoku.Options) (sudoku.Grid, error) {
			return generate.New(o).Puzzle(ctx, 1<<40)
		},
	}
}

type failingSolver struct{ err error }

func (s failingSolver) Solutions(context.Context, sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) { yield(sudoku.Grid{}, s.err) }
}

func TestOptionsThatCannotBeMet(t *testing.T) {
	errCallback := errors.New("from a callback")
	noPuzzle := []error{sudoku.ErrOption, sudoku.ErrImpossible}
	for _, c := range []struct {
		opts sudoku.Options
		want []error
	}{
		{sudoku.Options{MinClues: -1}, []error{sudoku.ErrOption}},
		{sudoku.Options{MaxClues: -1}, []error{sudoku.ErrOption}},
		{sudoku.Options{Effort: -1}, []error{sudoku.ErrOption}},
		{sudoku.Options{Workers: -1}, []error{sudoku.ErrOption}},
		{sudoku.Options{Symmetry: 10}, []error{sudoku.ErrOption}},
		{sudoku.Options{MaxClues: 16}, noPuzzle},
		{sudoku.Options{MinClues: 82}, noPuzzle},
		{sudoku.Options{MinClues: 30, MaxClues: 29}, noPuzzle},
		{sudoku.Options{MinClues: 30, MaxClues: 31, Symmetry: sudoku.Rotate90}, noPuzzle},
		{sudoku.Options{MaxClues: 18, Effort: 20}, []error{sudoku.ErrNotFound}},
		{sudoku.Options{Accept: acceptNone, Effort: 1}, []error{sudoku.ErrNotFound}},
		{sudoku.Options{Accept: acceptNone, Effort: 20, Workers: 4}, []error{sudoku.ErrNotFound}},
		{sudoku.Options{Accept: func(context.Context, sudoku.Grid) (bool, error) { return true, errCallback }}, []error{errCallback}},
		{sudoku.Options{Solver: failingSolver{errCallback}}, []error{errCallback}},
	} {
		for name, call := range seededCalls(t) {
			got, err := call(t.Context(), c.opts)
			for _, want := range c.want {
				if !errors.Is(err, want) || got != (sudoku.Grid{}) {
					t.Errorf("%s with %+v = %v, %v; want %v", name, c.opts, got, err, want)
				}
			}
		}
	}
}

func TestADraftThatRulesOutTheOptionsIsImpossible(t *testing.T) {
	full := sudokutest.Grid(t, fullGrid)
	var twoBands, unique sudoku.Grid
	copy(twoBands[:54], full[:])
	copy(unique[:80], full[:])
	for name, c := range map[string]struct {
		draft sudoku.Grid
		opts  sudoku.Options
	}{
		"too many clues":  {twoBands, sudoku.Options{MaxClues: 53}},
		"no room to add":  {twoBands, sudoku.Options{MaxClues: 54}},
		"unique, too few": {unique, sudoku.Options{MinClues: 81}},
		"unique, refused": {unique, sudoku.Options{Accept: acceptNone}},
	} {
		if _, err := generate.New(c.opts).Complete(t.Context(), c.draft); !errors.Is(err, sudoku.ErrImpossible) {
			t.Errorf("%s: %v, want ErrImpossible", name, err)
		}
	}
}

func TestEffortOnlyDecidesBetweenTheResultAndNotFound(t *testing.T) {
	for name, call := range seededCalls(t) {
		var reports []sudoku.Progress
		opts := sudoku.Options{Seed: 3, MaxClues: 22, Accept: acceptSome, Effort: 9000, Workers: 3}
		opts.Progress = func(p sudoku.Progress) { reports = append(reports, p) }
		puzzle, err := call(t.Context(), opts)
		if err != nil || len(reports) < 2 {
			t.Fatalf("%s: %v after %d reports", name, err, len(reports))
		}
		want := make([]sudoku.Progress, len(reports))
		for i := range want {
			want[i] = sudoku.Progress{Done: i + 1, Total: 9000}
		}
		want[len(want)-1].Best = puzzle
		if diff := cmp.Diff(want, reports); diff != "" {
			t.Errorf("%s: Progress (-want +got):\n%s", name, diff)
		}
		opts.Progress, opts.Workers, opts.Effort = nil, 0, len(reports)
		if got, err := call(t.Context(), opts); got != puzzle {
			t.Errorf("%s with just enough Effort = %v, %v; want %v", name, got, err, puzzle)
		}
		opts.Effort--
		if _, err := call(t.Context(), opts); !errors.Is(err, sudoku.ErrNotFound) {
			t.Errorf("%s with too little Effort: %v", name, err)
		}
	}
}

func TestCancellingEndsASearch(t *testing.T) {
	for name, call := range seededCalls(t) {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := call(ctx, sudoku.Options{Accept: acceptNone, Effort: 1 << 30, Workers: 2, Progress: func(sudoku.Progress) { cancel() }})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v, want Canceled", name, err)
		}
	}
}

func TestARefusalNamesItsOption(t *testing.T) {
	for want, opts := range map[string]sudoku.Options{
		"Effort":   {Effort: -1},
		"MaxClues": {MaxClues: 16},
		"MinClues": {MinClues: 30, MaxClues: 29},
		"Symmetry": {MinClues: 30, MaxClues: 31, Symmetry: sudoku.Rotate90},
	} {
		var refused *sudoku.OptionError
		if err := generate.New(opts).Validate(); !errors.As(err, &refused) || refused.Option != want {
			t.Errorf("Validate: %v, want an OptionError for %s", err, want)
		}
		for name, call := range seededCalls(t) {
			if _, err := call(t.Context(), opts); !errors.As(err, &refused) || refused.Option != want {
				t.Errorf("%s: %v, want an OptionError for %s", name, err, want)
			}
		}
	}
}
