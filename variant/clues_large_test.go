package variant_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/variant"
)

// dominoCages covers a grid of an even size with cages of two cells that have no sum.
func dominoCages(size int) (cages []variant.Rule) {
	for i := 0; i < size*size; i += 2 {
		cages = append(cages, variant.Cage(0, variant.Cell{i / size, i % size}, variant.Cell{i / size, i%size + 1}))
	}
	return cages
}

func solutionsUpToTwo(t *testing.T, p variant.Puzzle) int {
	t.Helper()
	count, err := variant.Count(t.Context(), p, 2)
	if err != nil {
		t.Fatal(err)
	}
	return count
}

// If their clues stood in for every given, these would take minutes or not end. They are too large for the naive solver.
func TestLargeOpenDraftsGetNothingNeedless(t *testing.T) {
	for kinds, draft := range map[string]variant.Puzzle{
		"difference ratio": {Givens: empty(16)},
		"littlekiller odd": {Givens: empty(12)},
		"cage":             {Givens: empty(14), Rules: dominoCages(14)},
	} {
		opts := variant.Options{Clues: kindsOf(t, kinds)}
		p, err := variant.New(opts).Complete(t.Context(), draft)
		clues := cluesOf(p, opts.Clues)
		if err != nil || solutionsUpToTwo(t, p) != 1 || len(clues) < 10 {
			t.Fatalf("%s: %+v, %v", kinds, p, err)
		}
		for _, i := range clues {
			if solutionsUpToTwo(t, withoutClues(p, []int{i})) == 1 {
				t.Errorf("%s: %s is spare", kinds, p.Rules[i].Name())
			}
		}
		for _, c := range givensOf(p) {
			if solutionsUpToTwo(t, variant.Puzzle{Givens: p.Givens.With(c, 0), Rules: p.Rules}) == 1 {
				t.Errorf("%s: the given in %v is spare", kinds, c)
			}
		}
	}
}

func TestALargeDraftThatLacksLittleGetsNoGiven(t *testing.T) {
	opts := variant.Options{Clues: kindsOf(t, "difference ratio")}
	whole, err := variant.New(opts).Complete(t.Context(), variant.Puzzle{Givens: empty(16)})
	if err != nil {
		t.Fatal(err)
	}
	for _, opts.NoGivens = range []bool{false, true} {
		draft := withoutClues(whole, []int{0, 1})
		if p, err := variant.New(opts).Complete(t.Context(), draft); err != nil || p.Givens != draft.Givens || solutionsUpToTwo(t, p) != 1 {
			t.Errorf("%v, %v; want the draft's givens %v", p.Givens, err, draft.Givens)
		}
		if p, err := variant.New(opts).Complete(t.Context(), whole); err != nil || !cmp.Equal(p, whole) {
			t.Errorf("a unique draft became %+v, %v", p, err)
		}
	}
}
