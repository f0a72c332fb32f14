package puzzle

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

// This file finds the solution for a link, against which SudokuPad checks a player.

// Proved returns the puzzle with the note that it has one solution.
func (p Puzzle) Proved() Puzzle {
	p.unique = true
	return p
}

// Stating returns the puzzle as if its file stated this solution.
func (p Puzzle) Stating(solution *Puzzle) Puzzle {
	givens := solution.Whole().Givens
	p.stated = &givens
	return p
}

// knownSolution returns the puzzle's one solution if it is proved to have that, or else the
// stated one if that still fits, or else the zero Grid.
func (p *Puzzle) knownSolution(ctx context.Context) (none variant.Grid, err error) {
	switch {
	case p.unique && p.variant == nil:
		// It takes microseconds, and a search that was stopped still writes its best.
		solution, err := sudoku.Solve(context.WithoutCancel(ctx), p.grid)
		if err != nil {
			return none, err
		}
		return variant.FromClassic(solution)
	case p.unique:
		for solution, err := range variant.Solutions(ctx, *p.variant) {
			return solution, err // to prove that there is no other would take longer
		}
	case p.stated != nil && p.statedFits():
		return *p.stated, nil
	}
	return none, nil
}

// statedFits reports whether the stated solution agrees with the givens and obeys the rules.
// The setter's own words and drawings can give a rule another meaning, so where the file has
// those, only the givens and the rules of -rules can show it to be wrong.
func (p *Puzzle) statedFits() bool {
	solved := p.Whole()
	for cell, given := range solved.Givens.All() {
		if stated := p.stated.At(cell); given != 0 && stated != 0 && stated != given {
			return false
		}
	}
	if !p.amended && (solved.Description != "" || len(solved.Unread) > 0) {
		return true
	}
	solved.Givens = *p.stated
	return solved.Validate() == nil
}
