package generate

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
)

// A Completion is a draft made unique.
type Completion struct {
	_      struct{}
	Puzzle sudoku.Grid    `json:"puzzle"`
	Added  sudoku.CellSet `json:"added"` // the clues of Puzzle that the draft lacks

	// LowerBound is proved: no completion under the same Options adds fewer
	// clues. If it equals Added.Len(), Puzzle is optimal.
	LowerBound int `json:"lowerbound"`
}

// Fewest adds as few clues to a draft as it can, so that it has one solution.
func (g Generator) Fewest(ctx context.Context, draft sudoku.Grid) (Completion, error) {
	var best Completion
	effort := cmp.Or(g.opts.Effort, 10_000)
	single := g
	single.opts.Progress = nil
	for done := 0; ; done++ {
		puzzle, err := single.Complete(ctx, draft)
		if err != nil {
			return best, err
		}
		if added := puzzle.Diff(draft); done == 0 || added.Len() < best.Added.Len() {
			best = Completion{Puzzle: puzzle, Added: added, LowerBound: max(min(added.Len(), 1), fewestClues-draft.Clues().Len())}
			g.report(done+1, effort, puzzle)
		}
		if done+1 >= effort || best.Added.Len() == best.LowerBound || g.opts.MaxClues > 0 {
			return best, nil
		}
		single.opts.Seed++
	}
}
