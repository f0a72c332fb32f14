package generate_test

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestCompleteKeepsTheDraftAndAddsOnlyWhatIsNeeded(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		draft := rapid.OneOf(sudokutest.Draft(0, 30), sudokutest.Draft(20, 81)).Draw(t, "draft")
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed")}
		puzzle := onAllEngines(t, opts, func(o sudoku.Options) (sudoku.Grid, error) { return generate.New(o).Complete(t.Context(), draft) })
		enginetest.CheckCompletion(t, draft, puzzle)
	})
}

func TestCompleteWithSymmetry(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.Draft(0, 30).Draw(t, "draft")
		opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed"), Symmetry: anySymmetry().Draw(t, "symmetry")}
		puzzle := onAllEngines(t, opts, func(o sudoku.Options) (sudoku.Grid, error) { return generate.New(o).Complete(t.Context(), draft) })
		checkExtends(t, puzzle, draft)
		checkMinimal(t, puzzle, opts.Symmetry, draft.Clues(), 0)
	})
}

func TestCompleteNamesWhatIsWrongWithADraft(t *testing.T) {
	unsolvable := sudokutest.Grid(t, "...1...........1....2......1...........................1.........................")
	for _, e := range enginetest.All() {
		g := generate.New(sudoku.Options{Solver: e.Solver})
		if _, err := g.Complete(t.Context(), sudoku.Grid{80: 10}); !errors.Is(err, sudoku.ErrDigit) {
			t.Errorf("%s: a 10 gives %v", e.Name, err)
		}
		var conflict *sudoku.ConflictError
		if _, err := g.Complete(t.Context(), sudoku.Grid{3: 7, 75: 7}); !errors.As(err, &conflict) || conflict.A != 3 || conflict.B != 75 {
			t.Errorf("%s: a conflict gives %v", e.Name, err)
		}
		if _, err := g.Complete(t.Context(), unsolvable); !errors.Is(err, sudoku.ErrNoSolution) || errors.As(err, &conflict) {
			t.Errorf("%s: an unsolvable draft gives %v", e.Name, err)
		}
	}
}

func TestCompleteOnlyRejectsForMinClues(t *testing.T) {
	puzzle, err := generate.New(sudoku.Options{MinClues: 26}).Complete(t.Context(), sudoku.Grid{})
	if err != nil || puzzle.Clues().Len() < 26 {
		t.Fatalf("Complete = %v, %v", puzzle, err)
	}
	enginetest.CheckCompletion(t, sudoku.Grid{}, puzzle)
}

// After a hundred rejections the kernel is told the draft's true candidates, and
// Dancing Links is not.
func TestLateCandidatesAreTheSameOnAllEngines(t *testing.T) {
	for _, draft := range sudokutest.ReadGrids(t, sudokutest.Testdata(t, "drafts.txt"))[:1] {
		onAllEngines(t, sudoku.Options{}, func(opts sudoku.Options) (sudoku.Grid, error) {
			asked := 0
			opts.Accept = func(context.Context, sudoku.Grid) (bool, error) { asked++; return asked == 105, nil }
			return generate.New(opts).Complete(t.Context(), draft)
		})
	}
}
