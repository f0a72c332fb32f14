package search_test

import (
	"context"
	"iter"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// A slowCase is a row of testdata/slow.tsv.
type slowCase struct {
	search search
	draft  sudoku.Grid
}

func slowCases(tb testing.TB) (cases []slowCase) {
	tb.Helper()
	all := append(slices.Clone(searches),
		search{name: "Diagnose", run: func(ctx context.Context, _ sudoku.Options, draft sudoku.Grid) error {
			_, err := generate.Diagnose(ctx, draft)
			return err
		}},
		search{name: "Survey", run: func(ctx context.Context, _ sudoku.Options, draft sudoku.Grid) error {
			_, err := generate.Survey(ctx, draft, 100)
			return err
		}})
	text, err := os.ReadFile("testdata/slow.tsv")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); line[0] != '#' {
			i := slices.IndexFunc(all, func(s search) bool { return s.name == fields[1] })
			cases = append(cases, slowCase{all[i], sudokutest.Grid(tb, fields[0])})
		}
	}
	return cases
}

// The Solver sees each grid that a search asks about, and adds up its work. The
// allowance is for what a search does once, such as making the puzzle it starts from.
func TestEffortBoundsTheWorkOnSlowDrafts(t *testing.T) {
	const effort, allowance = 800, 800
	for _, c := range slowCases(t) {
		if c.search.name != "Fewest" && c.search.name != "Pattern" {
			continue
		}
		nodes := 0
		meter := solverFunc(func(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
			_, work, _ := classic.New(nil).Measure(ctx, g, 2)
			nodes += work
			return sudoku.Solutions(ctx, g)
		})
		err := c.search.run(t.Context(), sudoku.Options{Effort: effort, Solver: meter}, c.draft)
		if steps := nodes / classic.NodesPerStep; err != nil || steps > effort+allowance {
			t.Errorf("%s(%v) did the work of %d steps at an Effort of %d: %v", c.search.name, c.draft, steps, effort, err)
		}
	}
}

// The default Effort lists the first draft's 47,184 solutions, but not the second's 174,380.
func TestFewestKeepsToItsStatedMemory(t *testing.T) {
	drafts := sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))
	for _, draft := range []sudoku.Grid{drafts[27], drafts[17]} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := generate.Generator{}.Fewest(t.Context(), draft)
		runtime.ReadMemStats(&after)
		if bytes := after.TotalAlloc - before.TotalAlloc; err != nil || bytes > 5<<20 {
			t.Errorf("Fewest(%v) allocated %d bytes: %v", draft, bytes, err)
		}
	}
}

// BenchmarkSlowDrafts runs each at the default Effort, with a filter that lets no
// search end early. Run it with -benchtime 1x.
func BenchmarkSlowDrafts(b *testing.B) {
	for _, c := range slowCases(b) {
		b.Run(c.search.name, func(b *testing.B) {
			for b.Loop() {
				_ = c.search.run(b.Context(), sudoku.Options{Accept: rejectAll}, c.draft)
			}
		})
	}
}
