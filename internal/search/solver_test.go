package search_test

import (
	"context"
	"errors"
	"iter"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
)

type solverFunc func(context.Context, sudoku.Grid) iter.Seq2[sudoku.Grid, error]

func (f solverFunc) Solutions(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return f(ctx, g)
}

// spoiling returns a Solver that yields what spoil makes of each solution.
func spoiling(spoil func(sudoku.Grid) []sudoku.Grid) solverFunc {
	return func(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
		return func(yield func(sudoku.Grid, error) bool) {
			for solution, err := range sudoku.Solutions(ctx, g) {
				for _, spoiled := range spoil(solution) {
					if !yield(spoiled, err) {
						return
					}
				}
			}
		}
	}
}

func renaming(rename func(digit uint8) uint8) solverFunc {
	return spoiling(func(g sudoku.Grid) []sudoku.Grid {
		for cell, digit := range g {
			g[cell] = rename(digit)
		}
		return []sudoku.Grid{g}
	})
}

func TestAWrongSolutionIsRefused(t *testing.T) {
	for _, c := range []struct {
		solver solverFunc
		text   string
	}{
		{renaming(func(digit uint8) uint8 { return digit - 1 }), "holds 0"},
		{renaming(func(digit uint8) uint8 { return digit + '0' }), "the numbers 1 to 9"},
		{renaming(func(digit uint8) uint8 { return digit%9 + 1 }), "changes the clue"},
		{spoiling(func(g sudoku.Grid) []sudoku.Grid { g[80] = 0; return []sudoku.Grid{g} }), "r9c9 holds 0"},
		{spoiling(func(g sudoku.Grid) []sudoku.Grid { g[80] = g[79]; return []sudoku.Grid{g} }), "no solution of"},
		{spoiling(func(g sudoku.Grid) []sudoku.Grid { return []sudoku.Grid{g, g} }), "twice"},
		{func(context.Context, sudoku.Grid) iter.Seq2[sudoku.Grid, error] { return nil }, "nil sequence"},
	} {
		for _, s := range searches {
			var refused *sudoku.OptionError
			err := s.runOnInput(t.Context(), t, sudoku.Options{Solver: c.solver, Effort: 100, Workers: 2})
			if !errors.As(err, &refused) || refused.Option != "Solver" || !strings.Contains(refused.Reason, c.text) ||
				errors.Is(err, sudoku.ErrNoSolution) {
				t.Errorf("%s: %v; want the Solver refused with %q", s.name, err, c.text)
			}
		}
	}
}

// No check sees what a Solver leaves out. The result may then be wrong, but it comes.
func TestMissedSolutionsCauseNoPanicAndNoHang(t *testing.T) {
	for _, s := range searches {
		for _, s.input = range []string{s.input, fewWays} {
			for _, missEvery := range []int{2, 7} {
				yields := 0
				forgetful := spoiling(func(g sudoku.Grid) []sudoku.Grid {
					yields++
					if yields%missEvery == 0 {
						return nil
					}
					return []sudoku.Grid{g}
				})
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				if err := s.runOnInput(ctx, t, sudoku.Options{Solver: forgetful, Effort: 10}); errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("%s hangs", s.name)
				}
				cancel()
			}
		}
	}
}
