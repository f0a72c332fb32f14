package twosol_test

import (
	"context"
	"errors"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/twosol"
)

var stretch = flag.Int("stretch", 1, "multiply the Effort of the properties' searches by this")

func drawOptions(t *rapid.T, mostEffort int) sudoku.Options {
	opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Effort: rapid.IntRange(1, mostEffort**stretch).Draw(t, "effort")}
	if rapid.Bool().Draw(t, "filter") {
		opts.Accept = sudokutest.AcceptThird
	}
	return opts
}

// searchAndCompare returns a verified pair, if the search finds one. It checks
// that Workers change nothing, and that less Effort does no better.
func searchAndCompare(t *rapid.T, m method, opts sudoku.Options, input sudoku.Grid) (sudoku.Pair, bool) {
	run := func(opts sudoku.Options) sudoku.Pair {
		pair, err := m.search(twosol.New(opts), t.Context(), input)
		constrained := opts.Accept != nil || m.name == sparsest.name
		excused := constrained && (errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, sudoku.ErrImpossible))
		if err != nil && !excused || (err != nil) != (pair == sudoku.Pair{}) {
			t.Fatalf("%s(%v) = %v, %v", m.name, input, pair, err)
		}
		return pair
	}
	pair := run(opts)
	other := opts
	other.Workers = 3
	if again := run(other); again != pair {
		t.Fatalf("three workers give %v, and one %v", again, pair)
	}
	other.Effort = rapid.IntRange(1, opts.Effort).Draw(t, "less effort")
	if lesser := run(other); blanks(lesser) > blanks(pair) {
		t.Fatalf("Effort %d gives %d blanks, and %d only %d", other.Effort, blanks(lesser), opts.Effort, blanks(pair))
	}
	if pair == (sudoku.Pair{}) {
		return pair, false
	}
	verify(t, pair)
	if !accepted(t.Context(), opts, pair.Puzzle) {
		t.Fatalf("Accept refuses %v", pair.Puzzle)
	}
	return pair, true
}

func accepted(ctx context.Context, opts sudoku.Options, puzzle sudoku.Grid) bool {
	if opts.Accept == nil {
		return true
	}
	ok, err := opts.Accept(ctx, puzzle)
	return ok && err == nil
}

// ambiguous draws a draft with at least two solutions.
func ambiguous(t *rapid.T, fewest, most int) sudoku.Grid {
	return sudokutest.Draft(fewest, most).Filter(func(g sudoku.Grid) bool { return len(solutions(t, g, 2)) == 2 }).Draw(t, "keep")
}

func TestMaximizeProperties(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		keep := ambiguous(t, 0, 36)
		if pair, ok := searchAndCompare(t, maximize, drawOptions(t, 3), keep); ok {
			verifyKept(t, pair, keep)
			if want := agreed(pair.A, pair.B); pair.Puzzle != want {
				t.Fatalf("Puzzle is %v, but A and B agree on %v", pair.Puzzle, want)
			}
		}
	})
}

func TestRivalProperties(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		solution := sudokutest.Solution().Draw(t, "solution")
		pair, ok := searchAndCompare(t, rival, drawOptions(t, 3), solution)
		if ok && (pair.A != solution || pair.Puzzle != agreed(pair.A, pair.B)) {
			t.Fatalf("Rival(%v) = %v", solution, pair)
		}
	})
}

func TestSparsestProperties(t *testing.T) {
	found, missed := 0, 0
	sudokutest.CheckSample(t, func(t *rapid.T) {
		keep, opts := ambiguous(t, 0, 30), drawOptions(t, 300)
		opts.Effort += 100
		opts.Symmetry = sudoku.Symmetry(rapid.IntRange(-9, int(sudoku.Dihedral)).Draw(t, "symmetry"))
		opts.Symmetry = max(opts.Symmetry, sudoku.NoSymmetry)
		opts.MaxClues = rapid.SampledFrom([]int{0, 0, 24, 32}).Draw(t, "max clues")
		pair, ok := searchAndCompare(t, sparsest, opts, keep)
		if !ok {
			missed++
			return
		}
		found++
		verifyKept(t, pair, keep)
		clues := pair.Puzzle.Clues()
		if orbit.Close(opts.Symmetry, clues) != clues || opts.MaxClues != 0 && clues.Len() > opts.MaxClues {
			t.Fatalf("%v breaks %v or MaxClues %d", pair.Puzzle, opts.Symmetry, opts.MaxClues)
		}
		for _, cells := range orbit.All(opts.Symmetry) {
			if !clues.Has(cells[0]) || slices.ContainsFunc(cells, keep.Clues().Has) {
				continue
			}
			without := pair.Puzzle
			for _, cell := range cells {
				without[cell] = 0
			}
			if accepted(t.Context(), opts, without) && len(solutions(t, without, 3)) == 2 {
				t.Fatalf("%v can spare %v", pair.Puzzle, cells)
			}
		}
	})
	if found < missed {
		t.Errorf("%d searches found a pair, and %d did not", found, missed)
	}
}

func TestMaximizeIsExactOnFewSolutions(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		keep := ambiguous(t, 31, 38)
		all := solutions(t, keep, 60)
		if len(all) == 60 {
			t.Skip("too many pairs to try")
		}
		want := 0
		for i, a := range all {
			for _, b := range all[:i] {
				if d := a.Diff(b).Len(); d > want && len(sudokutest.NaiveSolutions(agreed(a, b), 3)) == 2 {
					want = d
				}
			}
		}
		pair, err := twosol.Searcher{}.Maximize(t.Context(), keep)
		if err != nil || difference(pair) != want {
			t.Fatalf("Maximize(%v): difference %d, %v; want %d", keep, difference(pair), err, want)
		}
	})
}

// The properties above stay within the first steps. These searches go on to
// loosen their drafts, over several batches.
func TestLongerSearchesRepeatAndImprove(t *testing.T) {
	for _, m := range methods {
		t.Run(m.name, func(t *testing.T) {
			opts := sudoku.Options{Seed: 5}
			var best sudoku.Pair
			for _, opts.Effort = range []int{60, 65, 200} {
				pair, err := m.run(t.Context(), t, opts)
				if err != nil || blanks(pair) < blanks(best) {
					t.Fatalf("Effort %d: %d blanks after %d, %v", opts.Effort, blanks(pair), blanks(best), err)
				}
				best = pair
			}
			verify(t, best)
			opts.Workers, opts.Solver = 4, classic.On(kernel.Portable())
			if pair, err := m.run(t.Context(), t, opts); pair != best || err != nil {
				t.Errorf("on the portable kernel: %v, %v; want %v", pair, err, best)
			}
		})
	}
}

func TestMaximizeKeepsCluesInAMirror(t *testing.T) {
	keep := sudoku.Grid{0: 1, 13: 2, 39: 2, 79: 7}
	pair, err := twosol.New(sudoku.Options{Effort: 2000}).Maximize(t.Context(), keep)
	if err != nil || difference(pair) < 56 {
		t.Fatalf("difference %d, %v; want at least 56", difference(pair), err)
	}
	verify(t, pair)
	verifyKept(t, pair, keep)
}
