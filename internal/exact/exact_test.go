package exact

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/enginetest"
	"github.com/sudoku/sudoku/internal/orbit"
	"github.com/sudoku/sudoku/internal/sudokutest"
)

const noGoal = 82

// checkProof runs a Prover in growing turns, until it meets a puzzle or can do
// no more, and compares it with brute force.
func checkProof(t *rapid.T, p *Prover) {
	want := sudokutest.NaiveFewest(p.draft, orbit.All(p.opts.Symmetry), *p.opts)
	for steps := 1; !p.Impossible() && !p.Stuck(maxListed); steps *= 2 {
		puzzle, taken, err := p.Advance(t.Context(), noGoal, steps)
		if err != nil || taken > steps || p.Bound() > want {
			t.Fatalf("after %d of %d steps: bound %d, %v; brute force gives %d", taken, steps, p.Bound(), err, want)
		}
		if clues := puzzle.Clues(); clues.Len() > 0 {
			if clues.Len() != want || p.Bound() != want || enginetest.Count(t, puzzle, 2) != 1 {
				t.Fatalf("%v with the bound %d; want one solution and %d clues", puzzle, p.Bound(), want)
			}
			return
		}
	}
}

func TestListedSolutionsAgreeWithBruteForce(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		opts, draft := sudokutest.Constraints(t, orbit.All)
		p := New(&opts, draft, sudoku.CellSet{}, 0)
		if _, _, err := p.Advance(t.Context(), 0, 100); err != nil || p.cover == nil {
			t.Fatalf("the solutions are not listed: %v", err)
		}
		checkProof(t, p)
	})
}

func TestTryingAllAgreesWithBruteForce(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		opts, draft := sudokutest.Constraints(t, orbit.All)
		p := New(&opts, draft, sudoku.CellSet{}, 0)
		p.exceeds = maxListed
		checkProof(t, p)
	})
}

// The two proofs share no reasoning, and these drafts fill many words of the table.
func TestBothProofsAgreeOnRealDrafts(t *testing.T) {
	bounds := map[int]int{}
	for _, draft := range sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))[5:22] {
		if n, err := sudoku.Count(t.Context(), draft, 20_000); err != nil || n == 20_000 {
			continue
		}
		listing, trying := New(&sudoku.Options{}, draft, sudoku.CellSet{}, 0), New(&sudoku.Options{}, draft, sudoku.CellSet{}, 0)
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
		p := New(&sudoku.Options{Solver: e.Solver}, draft, sudoku.CellSet{}, 0)
		listed, err := newTable(t.Context(), p.engine, draft, len(want))
		if err != nil {
			t.Fatal(err)
		}
		got := make([]sudoku.Grid, len(listed.solutions))
		for i := range got {
			for cell := range sudoku.Cell(81) {
				got[i][cell] = listed.solutions[i].digit(cell)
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
		p := New(&sudoku.Options{Accept: refuseAndCancel}, draft, sudoku.CellSet{}, 0)
		p.exceeds = exceeds
		_, _, err := p.Advance(ctx, noGoal, 1<<20)
		if added := p.Bound() - draft.Clues().Len(); !errors.Is(err, context.Canceled) || added != 2 {
			t.Errorf("a bound of %d added clues, %v; want 2 and Canceled", added, err)
		}
		cancel()
	}
}
