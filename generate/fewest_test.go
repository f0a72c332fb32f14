package generate_test

import (
	"context"
	"errors"
	"flag"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

var fewestProve = flag.Bool("prove", false, "prove the optimum of the second UVa draft, which takes some seconds")

func fewestJudgeDrafts(t *testing.T) (first, second sudoku.Grid) {
	t.Helper()
	text, err := os.ReadFile(sudokutest.Testdata(t, "uva10893.in"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Fields(string(text))[1:]
	return sudokutest.Grid(t, strings.Join(rows[:9], "")), sudokutest.Grid(t, strings.Join(rows[9:], ""))
}

// fewestCheck fails unless a Completion of a draft is consistent and meets the options.
func fewestCheck(t sudokutest.Failer, c generate.Completion, draft sudoku.Grid, opts sudoku.Options) {
	t.Helper()
	checkExtends(t, c.Puzzle, draft)
	clues := c.Puzzle.Clues().Len()
	if c.Added != c.Puzzle.Diff(draft) || c.LowerBound > c.Added.Len() || clues < opts.MinClues || opts.MaxClues > 0 && clues > opts.MaxClues {
		t.Fatalf("%+v for %v with %+v", c, draft, opts)
	}
	if opts.Accept == nil {
		checkMinimal(t, c.Puzzle, opts.Symmetry, draft.Clues(), opts.MinClues)
		return
	}
	checkMinimal(t, c.Puzzle, opts.Symmetry, c.Puzzle.Clues(), 0)
	if ok, err := opts.Accept(context.Background(), c.Puzzle); !ok {
		t.Fatalf("Accept rejects %v: %v", c.Puzzle, err)
	}
}

func TestFewestAgreesWithBruteForce(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		opts, draft := sudokutest.Constraints(t, orbit.All)
		clues := sudokutest.NaiveFewest(draft, orbit.All(opts.Symmetry), opts)
		got, err := generate.New(opts).Fewest(t.Context(), draft)
		if clues > 81 {
			if !errors.Is(err, sudoku.ErrImpossible) {
				t.Fatalf("Fewest = %+v, %v; want ErrImpossible", got, err)
			}
			return
		}
		if added := clues - draft.Clues().Len(); err != nil || got.Added.Len() != added || got.LowerBound != added {
			t.Fatalf("Fewest = %+v, %v; want %d added and proved", got, err, added)
		}
		fewestCheck(t, got, draft, opts)

		opts.MaxClues = clues - 1
		if got, err := generate.New(opts).Fewest(t.Context(), draft); !errors.Is(err, sudoku.ErrImpossible) {
			t.Fatalf("with MaxClues below the optimum: %+v, %v; want ErrImpossible", got, err)
		}
	})
}

func TestFewestCutShortIsStillValid(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.Draft(0, 20).Draw(t, "draft")
		opts := sudoku.Options{
			Seed:     rapid.Uint64().Draw(t, "seed"),
			Symmetry: anySymmetry().Draw(t, "symmetry"),
			MinClues: rapid.SampledFrom([]int{0, 30}).Draw(t, "min"),
			Effort:   rapid.IntRange(1, 200).Draw(t, "effort"),
		}
		got, err := generate.New(opts).Fewest(t.Context(), draft)
		if err != nil || draft.Clues().Len()+got.LowerBound < max(17, opts.MinClues) {
			t.Fatalf("Fewest = %+v, %v", got, err)
		}
		fewestCheck(t, got, draft, opts)
	})
}

func TestFewestOnTheJudgesDrafts(t *testing.T) {
	first, second := fewestJudgeDrafts(t)
	got, err := generate.Generator{}.Fewest(t.Context(), first)
	if err != nil || got.Added.Len() != 1 || got.LowerBound != 1 {
		t.Errorf("the first: %+v, %v; want 1 added and proved", got, err)
	}
	fewestCheck(t, got, first, sudoku.Options{})

	opts, bound := sudoku.Options{Effort: 20_000}, 2
	if *fewestProve {
		opts.Effort, bound = 2_000_000, 5
	}
	got, err = generate.New(opts).Fewest(t.Context(), second)
	if err != nil || got.Added.Len() != 5 || got.LowerBound < bound {
		t.Errorf("the second: %+v, %v; want 5 added and at least %d proved", got, err, bound)
	}
	fewestCheck(t, got, second, opts)
}

func TestFewestCountsEmptyLinesAndUnseenDigits(t *testing.T) {
	full := sudokutest.Grid(t, fullGrid)
	var band, stack, twoDigits sudoku.Grid
	for cell := range sudoku.Cell(81) {
		if cell.Row() < 3 {
			band[cell] = full[cell]
		}
		if cell.Col() < 3 {
			stack[cell] = full[cell]
		}
		if full[cell] <= 2 {
			twoDigits[cell] = full[cell]
		}
	}
	for draft, want := range map[sudoku.Grid]int{{}: 17, band: 4, stack: 4, twoDigits: 6} {
		if got, err := generate.New(sudoku.Options{Effort: 1}).Fewest(t.Context(), draft); err != nil || got.LowerBound != want {
			t.Errorf("%v: %+v, %v; want the bound %d", draft, got, err, want)
		}
	}
}

func TestFewestStopsAtMaxClues(t *testing.T) {
	for _, opts := range []sudoku.Options{
		{MaxClues: 19},
		{MaxClues: 20, Symmetry: sudoku.Rotate180},
		{MaxClues: 21, Symmetry: sudoku.Rotate90, Accept: acceptSome},
	} {
		var last sudoku.Progress
		opts.Effort, opts.Progress = 200_000, func(p sudoku.Progress) { last = p }
		got, err := generate.New(opts).Fewest(t.Context(), sudoku.Grid{})
		if err != nil || last.Best != got.Puzzle || last.Done >= last.Total {
			t.Fatalf("%+v: %+v, %v, after %+v", opts, got, err, last)
		}
		fewestCheck(t, got, sudoku.Grid{}, opts)
	}
}

func TestFewestIsTheSameOnAllEnginesAndWorkers(t *testing.T) {
	draft := sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))[5]
	for _, draft := range []sudoku.Grid{{}, draft} {
		workers := 0
		onAllEngines(t, sudoku.Options{Seed: 7, Effort: 1500}, func(opts sudoku.Options) (sudoku.Grid, error) {
			workers++
			opts.Workers = workers
			got, err := generate.New(opts).Fewest(t.Context(), draft)
			return got.Puzzle, err
		})
	}
}

func TestFewestReportsProgressAndKeepsItsBestWhenCancelled(t *testing.T) {
	_, draft := fewestJudgeDrafts(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := sudoku.Progress{Best: sudokutest.Grid(t, fullGrid)}
	opts := sudoku.Options{Effort: math.MaxInt, Workers: 2, Progress: func(p sudoku.Progress) {
		if p.Done < last.Done || p.Total != math.MaxInt || p.Best.Clues().Len() > last.Best.Clues().Len() || enginetest.Count(t, p.Best, 2) != 1 {
			t.Errorf("%+v follows %+v", p, last)
		}
		last = p
		if p.Done > 1000 {
			cancel()
		}
	}}
	got, err := generate.New(opts).Fewest(ctx, draft)
	if !errors.Is(err, context.Canceled) || got.Puzzle != last.Best {
		t.Fatalf("Fewest = %+v, %v; want %v and Canceled", got, err, last.Best)
	}
	fewestCheck(t, got, draft, opts)
	if got, err := generate.New(opts).Fewest(ctx, draft); !errors.Is(err, context.Canceled) || got != (generate.Completion{}) {
		t.Errorf("cancelled beforehand: %+v, %v", got, err)
	}
}

func TestFewestErrors(t *testing.T) {
	errCallback := errors.New("from a callback")
	full := sudokutest.Grid(t, fullGrid)
	nearlyFull := full
	clear(nearlyFull[:4])
	for name, c := range map[string]struct {
		draft sudoku.Grid
		opts  sudoku.Options
		want  error
	}{
		"bad value":      {sudoku.Grid{10}, sudoku.Options{}, sudoku.ErrDigit},
		"conflict":       {sudoku.Grid{1, 1}, sudoku.Options{}, sudoku.ErrNoSolution},
		"no solution":    {sudoku.Grid{1, 2, 3, 4, 5, 6, 7, 8, 17: 9}, sudoku.Options{}, sudoku.ErrNoSolution},
		"bad symmetry":   {sudoku.Grid{}, sudoku.Options{Symmetry: -1}, sudoku.ErrOption},
		"16 clues":       {sudoku.Grid{}, sudoku.Options{MaxClues: 16}, sudoku.ErrImpossible},
		"too many clues": {full, sudoku.Options{MaxClues: 80}, sudoku.ErrImpossible},
		"all rejected":   {nearlyFull, sudoku.Options{Accept: acceptNone}, sudoku.ErrImpossible},
		"little effort":  {sudoku.Grid{}, sudoku.Options{MaxClues: 17, Effort: 50}, sudoku.ErrNotFound},
		"none accepted":  {sudoku.Grid{}, sudoku.Options{Accept: acceptNone, Effort: 50}, sudoku.ErrNotFound},
		"Accept's error": {sudoku.Grid{}, sudoku.Options{Accept: func(context.Context, sudoku.Grid) (bool,
			error) {
			return true, errCallback
		}}, errCallback},
		"Solver's error": {sudoku.Grid{}, sudoku.Options{Solver: failingSolver{errCallback}}, errCallback},
	} {
		if got, err := generate.New(c.opts).Fewest(t.Context(), c.draft); !errors.Is(err, c.want) || got != (generate.Completion{}) {
			t.Errorf("%s: %+v, %v; want %v", name, got, err, c.want)
		}
	}
}
