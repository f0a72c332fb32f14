package twosol_test

import (
	"context"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/twosol"
)

const (
	// By jovi_al01, on the New Sudoku Players' Forum.
	published62 = "...........1..2..3.4..5..6............2..3..7.5..6..8.......1....3..7..2.6..9..5."
	// By Gordon Royle.
	published16 = "5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........"

	fullGrid = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// A method is one of the four searches.
type method struct {
	name   string
	search func(twosol.Searcher, context.Context, sudoku.Grid) (sudoku.Pair, error)
	input  string // one that it can search for ever; "" is the empty grid
}

var (
	maximize = method{"Maximize", twosol.Searcher.Maximize, ""}
	rival    = method{"Rival", twosol.Searcher.Rival, fullGrid}
	sparsest = method{"Sparsest", twosol.Searcher.Sparsest, ""}
	thin     = method{"Thin", twosol.Searcher.Thin, fullGrid}
	methods  = []method{maximize, rival, sparsest, thin}
)

func (m method) run(ctx context.Context, t sudokutest.Failer, opts sudoku.Options) (sudoku.Pair, error) {
	var input sudoku.Grid
	if m.input != "" {
		input = sudokutest.Grid(t, m.input)
	}
	return m.search(twosol.New(opts), ctx, input)
}

func difference(p sudoku.Pair) int { return p.A.Diff(p.B).Len() }

// blanks is what every search makes as large as it can.
func blanks(p sudoku.Pair) int {
	if p == (sudoku.Pair{}) {
		return 0
	}
	return len(p.Puzzle) - p.Puzzle.Clues().Len()
}

// solutions lists up to limit by Dancing Links, in increasing order.
func solutions(t sudokutest.Failer, g sudoku.Grid, limit int) []sudoku.Grid {
	t.Helper()
	return sudokutest.Collect(t, dlx.Solver{}.Solutions(context.Background(), g), limit)
}

// verify checks that the puzzle has exactly the solutions A and B.
func verify(t sudokutest.Failer, p sudoku.Pair) {
	t.Helper()
	want := []sudoku.Grid{p.A, p.B}
	sudokutest.Sort(want)
	if diff := cmp.Diff(want, solutions(t, p.Puzzle, 3)); diff != "" {
		t.Fatalf("solutions of %v (-claimed +found):\n%s", p.Puzzle, diff)
	}
}

// verifyKept checks what Maximize and Sparsest promise alike.
func verifyKept(t sudokutest.Failer, p sudoku.Pair, keep sudoku.Grid) {
	t.Helper()
	if p.A.String() >= p.B.String() {
		t.Fatalf("A %v is not less than B %v", p.A, p.B)
	}
	for cell := range keep.Clues().All() {
		if p.Puzzle[cell] != keep[cell] {
			t.Fatalf("%v has lost %v of %v", p.Puzzle, cell, keep)
		}
	}
}

// agreed returns the cells on which two grids agree.
func agreed(a, b sudoku.Grid) sudoku.Grid {
	for cell := range a.Diff(b).All() {
		a[cell] = 0
	}
	return a
}
