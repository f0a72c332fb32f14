package exact

import (
	"context"
	"errors"
	"maps"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

const noGoal = 82

// recorder returns an Accept that rejects every puzzle, and those it was shown.
func recorder() (func(context.Context, sudoku.Grid) (bool, error), map[sudoku.Grid]bool) {
	shown := map[sudoku.Grid]bool{}
	return func(_ context.Context, puzzle sudoku.Grid) (bool, error) {
		shown[puzzle] = true
		return false, nil
	}, shown
}

// A proof that overlooks some puzzles may still meet another of the same size,
// so Accept rejects them all, and each must have been offered.
func TestBothProofsMeetEverySmallestPuzzle(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		opts, draft := sudokutest.Constraints(t, orbit.All)
		opts.Accept = nil
		smallest, _, err := New(&opts, draft, sudoku.CellSet{}, 0, math.MaxInt).Advance(t.Context(), noGoal, 1<<20)
		opts.MaxClues = smallest.Clues().Len()
		var want, got map[sudoku.Grid]bool
		opts.Accept, want = recorder()
		sudokutest.NaiveFewest(draft, orbit.All(opts.Symmetry), opts)
		if err != nil || !want[smallest] {
			t.Fatalf("Advance = %v, %v; brute force does not meet it", smallest, err)
		}
		for puzzle := range want {
			if puzzle.Clues().Len() < opts.MaxClues {
				t.Fatalf("%v has fewer clues than %v", puzzle, smallest)
			}
		}

		for _, listed := range []bool{true, false} {
			opts.Accept, got = recorder()
			p := New(&opts, draft, sudoku.CellSet{}, 0, math.MaxInt)
			if !listed {
				p.exceeds = maxListed
			}
			if _, _, err := p.Advance(t.Context(), 0, 100); err != nil || listed != (p.cover != nil) {
				t.Fatalf("listing: %v; want it done: %t", err, listed)
			}
			exhaust(t, p)
			if (listed || p.Impossible()) && !maps.Equal(got, want) {
				t.Fatalf("listed %t: offered %d puzzles; brute force has %d", listed, len(got), len(want))
			}
		}
	})
}

func exhaust(t *rapid.T, p *Prover) {
	for steps := 1; !p.Impossible() && !p.Stuck(maxListed); steps *= 2 {
		if _, taken, err := p.Advance(t.Context(), noGoal, steps); err != nil || taken > steps {
			t.Fatalf("took %d of %d steps: %v", taken, steps, err)
		}
	}
}

// The two proofs share no reasoning, and these drafts fill many words of the table.
func TestBothProofsAgreeOnRealDrafts(t *testing.T) {
	bounds := map[int]int{}
	for _, draft := range sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))[5:22] {
		if n, err := sudoku.Count(t.Context(), draft, 20_000); err != nil || n == 20_000 {
			continue
		}
		listing, trying := New(&sudoku.Options{}, draft, sudoku.CellSet{}, 0, math.MaxInt),
			New(&sudoku.Options{}, draft, sudoku.CellSet{}, 0, math.MaxInt)
		trying.exceeds = maxListed
		for _, p := range []*Prover{listing, trying} {
			if _, _, err := p.Advance(t.Context(), draft.Clues().Len()+3, 1<<20); err != nil {
				t.Fatal(err)
			}
		}
		if listing.Bound() != trying.Bound() {
			t.Errorf("%v: listing proves %d, and trying all %d", draft, listing.Bound(), trying.Bound())
		}
		bounds[listing.Bound()-draft.Clues().Len()]++
	}
	if bounds[2] == 0 || bounds[3] == 0 {
		t.Errorf("drafts by added clues: %v; want some with 2 and some with 3", bounds)
	}
}

func TestTableIsSortedOnEveryEngine(t *testing.T) {
	draft := sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))[5]
	want := sudokutest.Collect(t, sudoku.Solutions(t.Context(), draft), maxListed)
	if len(want) < 10*sortedAtOnce {
		t.Fatalf("%d solutions are too few to be split", len(want))
	}
	for _, e := range enginetest.All() {
		p := New(&sudoku.Options{Solver: e.Solver}, draft, sudoku.CellSet{}, 0, math.MaxInt)
		listed, err := newTable(t.Context(), p.engine, draft, len(want))
		if err != nil {
			t.Fatal(err)
		}
		got := make([]sudoku.Grid, listed.size)
		for i := range got {
			for cell := range sudoku.Cell(81) {
				got[i][cell] = listed.at(i).digit(cell)
			}
		}
		if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b sudoku.Grid) bool { return a == b })); diff != "" {
			t.Errorf("%s (-want +got):\n%s", e.Name, diff)
		}
	}
}

func TestCancellingProvesNothing(t *testing.T) {
	draft := sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))[5]
	for _, exceeds := range []int{0, maxListed} {
		ctx, cancel := context.WithCancel(t.Context())
		refuseAndCancel := func(context.Context, sudoku.Grid) (bool, error) { cancel(); return false, nil }
		p := New(&sudoku.Options{Accept: refuseAndCancel}, draft, sudoku.CellSet{}, 0, math.MaxInt)
		p.exceeds = exceeds
		_, _, err := p.Advance(ctx, noGoal, 1<<20)
		if added := p.Bound() - draft.Clues().Len(); !errors.Is(err, context.Canceled) || added != 2 {
			t.Errorf("a bound of %d added clues, %v; want 2 and Canceled", added, err)
		}
		cancel()
	}
}
