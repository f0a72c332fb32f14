package twosol_test

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/twosol"
)

func TestCheckPublishedPuzzles(t *testing.T) {
	for text, want := range map[string]int{published62: 62, published16: 18} {
		pair, err := twosol.Check(t.Context(), sudokutest.Grid(t, text))
		if err != nil || difference(pair) != want {
			t.Fatalf("Check(%s): difference %d, %v; want %d", text, difference(pair), err, want)
		}
		verify(t, pair)
	}
}

func TestCheckAgreesWithDancingLinks(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g := sudokutest.Spoiled(32, 50).Draw(t, "grid")
		all := solutions(t, g, 3)
		var want sudoku.Pair
		wantErr := []error{sudoku.ErrNoSolution, sudoku.ErrUnique, nil, sudoku.ErrMultiple}[len(all)]
		if wantErr == nil {
			want = sudoku.Pair{Puzzle: g, A: all[0], B: all[1]}
		}
		if got, err := twosol.Check(t.Context(), g); got != want || !errors.Is(err, wantErr) {
			t.Fatalf("Check(%v) = %v, %v; want %v, %v", g, got, err, want, wantErr)
		}
	})
}

func TestCheckErrors(t *testing.T) {
	for text, g := range map[string]sudoku.Grid{
		"more than two solutions":            {},
		"only one solution":                  sudokutest.Grid(t, fullGrid),
		"r1c1 and r1c2 both hold 5 in row 1": {5, 5},
		"not a Sudoku digit: r1c1 holds 10":  {10},
	} {
		if _, err := twosol.Check(t.Context(), g); err == nil || err.Error() != text {
			t.Errorf("Check(%v): %v; want %s", g, err, text)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := twosol.Check(ctx, sudokutest.Grid(t, published62)); !errors.Is(err, context.Canceled) {
		t.Errorf("with a cancelled context: %v", err)
	}
}
