package dlx_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func checkCount(t *testing.T, m *dlx.Matrix, limit, want int) {
	t.Helper()
	if got, err := m.Count(t.Context(), limit); got != want || err != nil {
		t.Errorf("Count(%d) = %d, %v; want %d", limit, got, err, want)
	}
}

func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		name    string
		problem problem
		want    int
	}{
		{"no items", problem{}, 1},
		{"only secondary items", problem{secondary: 3}, 1},
		{"no rows", problem{primary: 1}, 0},
		{"3 queens", queens(3), 0},
		{"8 queens", queens(8), 92},
		{"12 queens", queens(12), 14_200},
		{"4x4 Sudoku", shidoku(), 288},
		{"10 pigeons", pigeons(10), 0},
		{"3x20 pentominoes", pentominoes(3, 20, false), 8},
	} {
		t.Run(c.name, func(t *testing.T) { checkCount(t, c.problem.matrix(t), math.MaxInt, c.want) })
	}
}

func TestAllPentominoTilings(t *testing.T) {
	if !sudokutest.Long() {
		t.Skip("takes seconds: set SUDOKU_LONG")
	}
	checkCount(t, pentominoes(6, 10, true).matrix(t), math.MaxInt, 2339) // up to symmetry
	checkCount(t, pentominoes(6, 10, false).matrix(t), math.MaxInt, 9356)
}

// everySubset returns the solutions in increasing order, by taking and leaving
// each row in turn.
func everySubset(p problem) (solutions [][]int) {
	var visit func(row int, covered uint, taken []int)
	visit = func(row int, covered uint, taken []int) {
		if row == len(p.rows) {
			if primary := uint(1)<<p.primary - 1; covered&primary == primary {
				solutions = append(solutions, slices.Clone(taken))
			}
			return
		}
		items := uint(0)
		for _, item := range p.rows[row] {
			items |= 1 << item
		}
		if covered&items == 0 {
			visit(row+1, covered|items, append(taken, row))
		}
		visit(row+1, covered, taken)
	}
	visit(0, 0, nil)
	return solutions
}

func drawProblem(t *rapid.T) problem {
	p := problem{primary: rapid.IntRange(1, 10).Draw(t, "primary"), secondary: rapid.IntRange(0, 5).Draw(t, "secondary")}
	row := rapid.SliceOfNDistinct(rapid.IntRange(0, p.primary+p.secondary-1), 0, 3, rapid.ID)
	for i := range rapid.IntRange(p.primary, 3*p.primary).Draw(t, "rows") {
		items := row.Draw(t, "row")
		if !slices.Contains(items, i%p.primary) {
			items = append(items, i%p.primary)
		}
		p.rows = append(p.rows, items)
	}
	return p
}

func TestSolutionsAreTheExactCovers(t *testing.T) {
	sudokutest.Check(t, func(rt *rapid.T) {
		p := drawProblem(rt)
		m, want := p.matrix(t), everySubset(p)
		var got [][]int
		for rows, err := range m.Solutions(t.Context()) {
			if err != nil {
				rt.Fatal(err)
			}
			got = append(got, rows)
		}
		slices.SortFunc(got, slices.Compare)
		if diff := cmp.Diff(want, got); diff != "" {
			rt.Fatalf("solutions (-want +got):\n%s", diff)
		}
		limit := rapid.IntRange(1, 20).Draw(rt, "limit")
		if n, err := m.Count(t.Context(), limit); n != min(limit, len(want)) || err != nil {
			rt.Fatalf("Count(%d) = %d, %v with %d solutions", limit, n, err, len(want))
		}
	})
}

func TestMatrixIsUsableDuringAndAfterASearch(t *testing.T) {
	m := queens(8).matrix(t)
	for _, err := range m.Solutions(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		checkCount(t, m, 100, 92)
		break
	}
	checkCount(t, m, 100, 92)

	n, err := m.Count(sudokutest.EndsAfter(500), 100)
	if n == 0 || n >= 92 || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled Count = %d, %v; want part of the count and the context's error", n, err)
	}
	checkCount(t, m, 100, 92)
}

func TestSearchIgnoresRowsAddedMeanwhile(t *testing.T) {
	m := problem{primary: 1, rows: [][]int{{0}, {0}}}.matrix(t)
	for _, err := range m.Solutions(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		if row, err := m.AddRow(0); row > 3 || err != nil {
			t.Fatalf("AddRow = %d, %v", row, err)
		}
	}
	checkCount(t, m, 100, 4)
}

func TestCancelEndsAFruitlessSearch(t *testing.T) {
	m := pigeons(30).matrix(t)
	for _, steps := range []int{0, 10, 10_000} { // at once, while linking, while searching
		var errs []error
		for _, err := range m.Solutions(sudokutest.EndsAfter(steps)) {
			errs = append(errs, err)
		}
		if len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
			t.Errorf("after %d steps: got %v, want the context's error once", steps, errs)
		}
	}
}

func TestDeepSolution(t *testing.T) {
	p := problem{primary: 200_000}
	for item := range p.primary {
		p.rows = append(p.rows, []int{item})
	}
	checkCount(t, p.matrix(t), 2, 1)
}

func TestMatrixHasNoSlowTail(t *testing.T) {
	for _, c := range sudokutest.HardCases(t) {
		got, err := sudokuProblem(c.Grid).matrix(t).Count(sudokutest.EndsAfter(1_000_000), 2)
		if want := min(c.Solutions, 2); got != want || err != nil {
			t.Errorf("%s: Count = %d, %v; want %d", c.Name, got, err, want)
		}
	}
}

func TestBadRows(t *testing.T) {
	m := problem{primary: 2, secondary: 2, rows: [][]int{{0, 1}}}.matrix(t)
	for cause, items := range map[string][]int{
		"row 1: item -1 is out of range": {0, -1},
		"row 1: item 4 is out of range":  {4, 0},
		"row 1: item 1 is repeated":      {1, 0, 1},
		"row 1: none of its 0 items":     {},
		"row 1: none of its 2 items":     {2, 3},
	} {
		row, err := m.AddRow(items...)
		if row != -1 || !errors.Is(err, sudoku.ErrOption) || !strings.Contains(err.Error(), cause) {
			t.Errorf("AddRow(%v) = %d, %v; want -1 and ErrOption with %q", items, row, err, cause)
		}
	}
	checkCount(t, m, 10, 1)

	items := []int{3, 1, 0}
	if row, err := m.AddRow(items...); row != 1 || err != nil || !slices.Equal(items, []int{3, 1, 0}) {
		t.Errorf("AddRow = %d, %v and left %v; want row 1 and the items as they were", row, err, items)
	}
}

func TestBadSizes(t *testing.T) {
	for i, m := range []*dlx.Matrix{
		nil, dlx.New(-1, 0), dlx.New(1, -1), dlx.New(1<<24, 1), dlx.New(math.MaxInt, math.MaxInt), dlx.New(1, math.MinInt),
	} {
		_, addErr := m.AddRow(0)
		_, countErr := m.Count(t.Context(), 1)
		errs := []error{addErr, countErr}
		for _, err := range m.Solutions(t.Context()) {
			errs = append(errs, err)
		}
		if len(errs) != 3 || slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, sudoku.ErrOption) }) {
			t.Errorf("matrix %d: got %v, want ErrOption from each method", i, errs)
		}
	}
}

func TestBadLimit(t *testing.T) {
	for _, limit := range []int{0, -1} {
		if n, err := new(dlx.Matrix).Count(t.Context(), limit); n != 0 || !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("Count(%d) = %d, %v; want ErrOption", limit, n, err)
		}
	}
}
