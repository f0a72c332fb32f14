package logic

import (
	"context"
	"fmt"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// GradeNested is [Grade] with workers and progress within one puzzle, which matter
// where it needs [NestedChains]. It gives the same Rating.
//
// Workers share the search, and never change the Rating. Progress is called before
// each step that is more than a hidden single, on the caller's goroutine: Done is
// how many of the puzzle's Total candidates are gone, and Best is left empty. Seed and
// Solver change nothing.
//
// The errors are those of Grade, and a [*sudoku.OptionError] for negative Workers
// or for any other option.
func GradeNested(ctx context.Context, puzzle sudoku.Grid, opts sudoku.Options) (Rating, error) {
	if err := checkGradeOptions(&opts); err != nil {
		return Rating{}, err
	}
	s, err := start(ctx, &puzzle)
	if err != nil {
		return Rating{}, err
	}
	s.Workers = opts.Workers
	total := countCandidates(&s.Board)
	return publicRating(rater.Play(s, math.Inf(1), func() {
		if opts.Progress != nil {
			opts.Progress(sudoku.Progress{Done: total - countCandidates(&s.Board), Total: total})
		}
	}))
}

func checkGradeOptions(o *sudoku.Options) error {
	if o.Workers < 0 {
		return &sudoku.OptionError{Option: "Workers", Reason: fmt.Sprintf("is %d, and cannot be negative", o.Workers)}
	}
	for _, option := range [...]struct {
		name string
		set  bool
	}{
		{"Symmetry", o.Symmetry != sudoku.NoSymmetry}, {"MinClues", o.MinClues != 0}, {"MaxClues", o.MaxClues != 0},
		{"Accept", o.Accept != nil}, {"Effort", o.Effort != 0},
	} {
		if option.set {
			return &sudoku.OptionError{Option: option.name, Reason: "does not apply to a rating"}
		}
	}
	return nil
}

func countCandidates(b *board.Board) (n int) {
	for _, cells := range b.Where {
		n += cells.Len()
	}
	return n
}
