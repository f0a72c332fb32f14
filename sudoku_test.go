package sudoku_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestSolveAndCountAgreeWithNaive(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g := sudokutest.Spoiled(27, 60).Draw(t, "grid")
		limit := rapid.IntRange(1, 50).Draw(t, "limit")
		want := sudokutest.NaiveSolutions(g, 50)
		if n, err := sudoku.Count(t.Context(), g, limit); n != min(limit, len(want)) || err != nil {
			t.Fatalf("Count = %d, %v; want %d", n, err, min(limit, len(want)))
		}
		wantGrid, wantErr := sudoku.Grid{}, sudoku.ErrMultiple
		switch len(want) {
		case 0:
			wantErr = sudoku.ErrNoSolution
		case 1:
			wantGrid, wantErr = want[0], nil
		}
		if got, err := sudoku.Solve(t.Context(), g); got != wantGrid || !errors.Is(err, wantErr) {
			t.Fatalf("Solve = %v, %v; want %v, %v", got, err, wantGrid, wantErr)
		}
	})
}

func TestEveryValueAboveNineIsRefusedInEveryCell(t *testing.T) {
	for cell := range sudoku.Cell(81) {
		for value := 10; value <= 255; value++ {
			var g sudoku.Grid
			g[cell] = uint8(value)
			if _, err := sudoku.Count(t.Context(), g, 1); !errors.Is(err, sudoku.ErrDigit) || !strings.Contains(err.Error(), cell.String()) {
				t.Fatalf("%d in %v: Count gives %v", value, cell, err)
			}
		}
	}
	bad := sudoku.Grid{1, 1, 10}
	if _, err := sudoku.Solve(t.Context(), bad); !errors.Is(err, sudoku.ErrDigit) {
		t.Errorf("Solve gives %v", err)
	}
	if errs := errorsOf(t.Context(), bad); len(errs) != 1 || !errors.Is(errs[0], sudoku.ErrDigit) {
		t.Errorf("Solutions gives %v", errs)
	}
}

// errorsOf returns the error of each step of Solutions.
func errorsOf(ctx context.Context, g sudoku.Grid) (errs []error) {
	for _, err := range sudoku.Solutions(ctx, g) {
		errs = append(errs, err)
	}
	return errs
}

func TestEveryPairOfCellsConflictsOnlyInAUnit(t *testing.T) {
	for b := range sudoku.Cell(81) {
		for a := range b {
			var g sudoku.Grid
			digit := 1 + int(a+b)%9
			g[a], g[b] = uint8(digit), uint8(digit)
			_, err := sudoku.Solve(t.Context(), g)
			var conflict *sudoku.ConflictError
			switch {
			case a/9 != b/9 && a%9 != b%9 && (a/27 != b/27 || a%9/3 != b%9/3):
				if !errors.Is(err, sudoku.ErrMultiple) {
					t.Fatalf("%v and %v: %v, want ErrMultiple", a, b, err)
				}
			case !errors.As(err, &conflict) || !errors.Is(err, sudoku.ErrNoSolution):
				t.Fatalf("%v and %v: %v, want a conflict", a, b, err)
			case *conflict != sudoku.ConflictError{A: a, B: b, Digit: digit}:
				t.Fatalf("%v and %v: %v", a, b, conflict)
			}
		}
	}
}

func TestCountRefusesALimitBelowOne(t *testing.T) {
	for _, limit := range []int{0, -1, math.MinInt} {
		if _, err := sudoku.Count(t.Context(), sudoku.Grid{}, limit); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("limit %d: %v, want ErrOption", limit, err)
		}
	}
}

func TestSolveAndCountDoNotAllocate(t *testing.T) {
	ctx := t.Context()
	for _, c := range sudokutest.HardCases(t) {
		allocations := testing.AllocsPerRun(2, func() {
			_, _ = sudoku.Count(ctx, c.Grid, 5000)
			if c.Solutions > 0 { // a conflict is described on the heap
				_, _ = sudoku.Solve(ctx, c.Grid)
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", c.Name, allocations)
		}
	}
}

func TestCountAsksItsContextEveryFewThousandSolutions(t *testing.T) {
	const asks = 10
	n, err := sudoku.Count(sudokutest.EndsAfter(asks), sudoku.Grid{}, math.MaxInt)
	if !errors.Is(err, context.Canceled) || n == 0 || n > asks*3000 {
		t.Errorf("Count = %d, %v; want some thousands, and Canceled", n, err)
	}
}

func TestCancelledContextEndsEachCall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	seen := 0
	for _, err := range sudoku.Solutions(ctx, sudoku.Grid{}) {
		seen++
		if seen == 5 {
			cancel()
		} else if (seen == 6) != errors.Is(err, context.Canceled) {
			t.Fatalf("step %d: %v", seen, err)
		}
	}
	cancel()
	if _, err := sudoku.Solve(ctx, sudoku.Grid{}); seen != 6 || !errors.Is(err, context.Canceled) {
		t.Errorf("after %d steps, Solve gives %v", seen, err)
	}
}

// whileCounting runs work beside a count that would never end.
func whileCounting(ctx context.Context, work func()) error {
	ctx, cancel := context.WithCancel(ctx)
	started, result := make(chan struct{}), make(chan error)
	go func() {
		close(started)
		_, err := sudoku.Count(ctx, sudoku.Grid{}, math.MaxInt)
		result <- err
	}()
	<-started
	work()
	cancel()
	return <-result
}

// A collection stops every goroutine, so this hangs if the count cannot be stopped.
func TestCountLetsTheCollectorRun(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly never preempts a goroutine")
	}
	if err := whileCounting(t.Context(), func() { runtime.GC(); runtime.GC() }); !errors.Is(err, context.Canceled) {
		t.Errorf("Count gives %v, want Canceled", err)
	}
}

func BenchmarkCollectionBesideCount(b *testing.B) {
	err := whileCounting(b.Context(), func() {
		for b.Loop() {
			runtime.GC()
		}
	})
	if !errors.Is(err, context.Canceled) {
		b.Fatal(err)
	}
}

func BenchmarkSolve(b *testing.B) {
	puzzles := sudokutest.Collect(b, generate.Generator{}.Puzzles(b.Context()), 2000)
	ctx := b.Context()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := sudoku.Solve(ctx, puzzles[i%len(puzzles)]); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCountDrafts(b *testing.B) {
	drafts := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))
	ctx := b.Context()
	for i := 0; b.Loop(); i++ {
		if n, err := sudoku.Count(ctx, drafts[i%len(drafts)], 2); n != 2 {
			b.Fatal(n, err)
		}
	}
}

func BenchmarkCountMillion(b *testing.B) {
	for b.Loop() {
		if _, err := sudoku.Count(b.Context(), sudoku.Grid{}, 1e6); err != nil {
			b.Fatal(err)
		}
	}
}
