package generate

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
)

// Pattern returns a puzzle with one solution whose clues lie in exactly the
// given cells. The draft's clues, which must be among them, keep their digits;
// the draft may be empty. The puzzle need not be minimal.
//
// It honours Accept, and without it tends to make easy puzzles. Effort is as for
// [Generator.Fewest], about a second by default. It fills most patterns of 20
// cells or more, often within milliseconds, and few smaller ones.
//
// The error is [sudoku.ErrOption] if the cells leave out a clue of the draft,
// lack the Symmetry or break the clue bounds; [sudoku.ErrDigit] or
// [sudoku.ErrNoSolution] for the draft; [sudoku.ErrImpossible], with the reason,
// if no digits can do; and otherwise [sudoku.ErrNotFound]. In both cases
// [Generator.Shape] finds the cells to add.
func (g Generator) Pattern(ctx context.Context, cells sudoku.CellSet, draft sudoku.Grid) (sudoku.Grid, error) {
	if err := g.Validate(); err != nil {
		return sudoku.Grid{}, err
	}
	if err := g.checkSolvable(ctx, draft); err != nil {
		return sudoku.Grid{}, err
	}
	if err := g.checkPattern(cells, draft); err != nil {
		return sudoku.Grid{}, err
	}
	if missing, reason := missingClues(cells, &draft); missing > 0 {
		return sudoku.Grid{}, fmt.Errorf("%w: %s", sudoku.ErrImpossible, reason)
	}
	g.opts.MaxClues = cells.Len()
	s := g.newSearchAndProof(draft, cells)
	if err := s.run(ctx); err != nil || s.found() {
		return s.best, err
	}
	wanted, remedies := "one solution", []string{"search for the fewest clues to add outside the pattern", search.RaiseEffort}
	if g.opts.Accept != nil {
		wanted, remedies = "a puzzle that passes the filter", []string{search.WidenFilter, "change the cells", search.RaiseEffort}
	}
	if s.proof.Impossible() {
		return sudoku.Grid{}, fmt.Errorf("%w: beside the draft's, no digits in these cells give %s", sudoku.ErrImpossible, wanted)
	}
	return sudoku.Grid{}, search.NotFound(fmt.Sprintf("no digits gave %s in %d steps", wanted, s.effort), remedies...)
}

// checkPattern refuses cells that are too few, or disagree with the draft or the
// options.
func (g *Generator) checkPattern(cells sudoku.CellSet, draft sudoku.Grid) error {
	if outside := draft.Clues().Minus(cells); !outside.Empty() {
		return search.Refuse("draft", "has a clue in %v, outside the pattern", outside.First())
	}
	if err := g.checkSymmetry(cells, "the pattern"); err != nil {
		return err
	}
	switch n := cells.Len(); {
	case n < g.opts.MinClues:
		return search.Refuse("MinClues", "is %d, and the pattern has %d cells", g.opts.MinClues, n)
	case n > g.maxClues():
		return search.Refuse("MaxClues", "is %d, and the pattern has %d cells", g.opts.MaxClues, n)
	case n < fewestClues:
		return fmt.Errorf("%w: the pattern has %d cells, and no puzzle with one solution has under %d", sudoku.ErrImpossible, n, fewestClues)
	}
	return nil
}
