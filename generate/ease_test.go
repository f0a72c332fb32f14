package generate_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// acceptRoomy is a ceiling that is far from monotonic: it takes a few puzzles with
// under 45 clues, and all others.
func acceptRoomy(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	some, _ := acceptSome(ctx, puzzle)
	third, _ := sudokutest.AcceptThird(ctx, puzzle)
	return some && third || puzzle.Clues().Len() >= 45, nil
}

func TestEaseAddsNoNeedlessClue(t *testing.T) {
	eased := 0
	sudokutest.Check(t, func(t *rapid.T) {
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: anySymmetry().Draw(t, "symmetry")}
		puzzle, err := generate.New(opts).Puzzle(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		if rapid.Bool().Draw(t, "another symmetry") {
			opts.Symmetry = anySymmetry().Draw(t, "symmetry")
		}
		opts.MinClues = rapid.SampledFrom([]int{0, 0, 33}).Draw(t, "min")
		opts.Accept = []func(context.Context, sudoku.Grid) (bool, error){logic.Between(0, 1.5),
			acceptRoomy}[rapid.IntRange(0, 1).Draw(t, "filter")]
		passes := func(g sudoku.Grid) bool {
			ok, err := opts.Accept(t.Context(), g)
			return ok && err == nil && g.Clues().Len() >= opts.MinClues
		}
		got, err := generate.New(opts).Ease(t.Context(), puzzle)
		if err != nil || !passes(got) || enginetest.Count(t, got, 2) != 1 || orbit.Close(opts.Symmetry, got.Clues()) != got.Clues() {
			t.Fatalf("Ease = %v, %v", got, err)
		}
		checkExtends(t, got, puzzle)
		for cell := range got.Clues().Minus(orbit.Close(opts.Symmetry, puzzle.Clues())).All() {
			eased++
			if passes(orbit.Emptied(got, partners(opts.Symmetry, cell))) {
				t.Fatalf("%v does not need %v", got, cell)
			}
		}
	})
	if eased < 100 {
		t.Errorf("only %d clues were added", eased)
	}
}

func TestEaseSaysWhatIsWrong(t *testing.T) {
	errCallback := errors.New("from a callback")
	puzzle, full := sudokutest.Grid(t, seventeen), sudokutest.Grid(t, fullGrid)
	needsThirty := func(_ context.Context, g sudoku.Grid) (bool, error) { return g.Clues().Len() >= 30, nil }
	for _, c := range []struct {
		puzzle sudoku.Grid
		opts   sudoku.Options
		want   error
		text   string
	}{
		{sudoku.Grid{10}, sudoku.Options{}, sudoku.ErrDigit, "r1c1"},
		{sudoku.Grid{1, 1}, sudoku.Options{}, sudoku.ErrNoSolution, "r1c1 and r1c2"},
		{sudoku.Grid{1}, sudoku.Options{}, sudoku.ErrMultiple, ""},
		{puzzle, sudoku.Options{Effort: -1}, sudoku.ErrOption, "Effort"},
		{full, sudoku.Options{MaxClues: 80}, sudoku.ErrImpossible, "81 clues must stay"},
		{full, sudoku.Options{Accept: acceptNone}, sudoku.ErrImpossible, "no room"},
		{puzzle, sudoku.Options{Accept: acceptNone, MaxClues: 17}, sudoku.ErrImpossible, "no room"},
		{puzzle, sudoku.Options{Accept: acceptNone}, sudoku.ErrNotFound, "take easier puzzles"},
		{puzzle, sudoku.Options{Accept: needsThirty, MaxClues: 29, Effort: 5}, sudoku.ErrNotFound, "but 30 or more; allow more clues"},
		{puzzle, sudoku.Options{MinClues: 20, Accept: func(context.Context, sudoku.Grid) (bool, error) { return true, errCallback }},
			errCallback, ""},
	} {
		got, err := generate.New(c.opts).Ease(t.Context(), c.puzzle)
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.text) || got != (sudoku.Grid{}) {
			t.Errorf("Ease = %v, %v; want %v with %q", got, err, c.want, c.text)
		}
	}
	if got, err := (generate.Generator{}).Ease(t.Context(), puzzle); got != puzzle || err != nil {
		t.Errorf("without a filter: %v, %v; want the puzzle itself", got, err)
	}
}
