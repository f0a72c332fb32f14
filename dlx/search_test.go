package dlx

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// The real guards seldom restart between two solutions; these do all the time.
func TestGuardNeitherLosesNorRepeatsSolutions(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		const most = 2000
		g := sudokutest.Draft(28, 34).Draw(t, "grid")
		solve := func(guard guard) (solutions [][]int) {
			s := newSearch(gridLinks(newWatch(t.Context()), &g, new([729]uint16)), guard)
			for len(solutions) < most && s.next() {
				solutions = append(solutions, slices.Sorted(s.chosen))
			}
			slices.SortFunc(solutions, slices.Compare)
			return solutions
		}
		want := solve(guard{weighAt: 1 << 40, restartAt: 1 << 40})
		if len(want) == most {
			t.Skip("too many solutions")
		}
		got := solve(guard{weighAt: rapid.Int64Range(0, 2).Draw(t, "weighAt"), restartAt: 1})
		if !slices.EqualFunc(want, got, slices.Equal) {
			t.Fatalf("solutions (-unguarded +guarded):\n%s", cmp.Diff(want, got))
		}
	})
}
