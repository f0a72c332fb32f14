package kernel_test

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/sudokutest"
)

func forEachKernel(t *testing.T, test func(*testing.T, kernel.Kernel)) {
	t.Helper()
	for _, k := range kernels() {
		t.Run(k.String(), func(t *testing.T) { test(t, k) })
	}
}

func kernels() []kernel.Kernel {
	if kernel.Fastest() == kernel.Portable() {
		return []kernel.Kernel{kernel.Portable()}
	}
	return []kernel.Kernel{kernel.Fastest(), kernel.Portable()}
}

func load(t sudokutest.Failer, k kernel.Kernel, g sudoku.Grid) *kernel.Board {
	t.Helper()
	var b kernel.Board
	if !k.Load(&b, (*kernel.Grid)(&g)) {
		t.Fatalf("Load refused %v", g)
	}
	return &b
}

func solutions(t sudokutest.Failer, k kernel.Kernel, b *kernel.Board, limit int) []sudoku.Grid {
	t.Helper()
	var all []sudoku.Grid
	err := k.Each(context.Background(), b, func(g kernel.Grid) bool {
		all = append(all, g)
		return len(all) < limit
	})
	if err != nil {
		t.Fatalf("Each: %v", err)
	}
	sudokutest.Sort(all)
	return all
}

func TestEachAndCountAgreeWithNaive(t *testing.T) {
	const limit = 300
	forEachKernel(t, func(t *testing.T, k kernel.Kernel) {
		t.Helper()
		sudokutest.Check(t, func(t *rapid.T) {
			g := sudokutest.Spoiled(26, 81).Draw(t, "grid")
			want := sudokutest.NaiveSolutions(g, limit)
			var last kernel.Board
			if n, err := k.Count(t.Context(), load(t, k, g), limit, &last); n != len(want) || err != nil {
				t.Fatalf("Count = %d, %v; want %d", n, err, len(want))
			}
			if diff := cmp.Diff(want, solutions(t, k, load(t, k, g), limit)); diff != "" && len(want) < limit {
				t.Fatalf("Each (-want +got):\n%s", diff)
			}
		})
	})
}

func TestHardCases(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k kernel.Kernel) {
		t.Helper()
		for _, c := range sudokutest.HardCases(t) {
			var last kernel.Board
			if n, err := k.Count(t.Context(), load(t, k, c.Grid), 1000, &last); n != min(c.Solutions, 1000) || err != nil {
				t.Errorf("%s: Count = %d, %v; want %d", c.Name, n, err, min(c.Solutions, 1000))
			}
		}
	})
}
