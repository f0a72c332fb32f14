package classic

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// buildBySolver follows the definition of a Plan to the letter.
func (e Engine) buildBySolver(ctx context.Context, p *Plan) (sudoku.Grid, error) {
	puzzle, err := e.fillBySolver(ctx, p)
	if err != nil {
		return sudoku.Grid{}, err
	}
	for _, cells := range slices.Backward(p.Orbits) {
		without := orbit.Emptied(puzzle, cells)
		if without.Clues().Len() < p.MinClues {
			continue
		}
		n, err := e.Count(ctx, without, 2, nil)
		if err != nil {
			return sudoku.Grid{}, err
		}
		if n == 1 {
			puzzle = without
		}
	}
	return puzzle, nil
}

func (e Engine) fillBySolver(ctx context.Context, p *Plan) (sudoku.Grid, error) {
	filled := p.Clues
	var witness sudoku.Grid // a solution of filled
	solutions, err := e.Count(ctx, filled, 2, &witness)
	if err != nil {
		return filled, err
	}
	if solutions == 0 {
		return filled, search.NoSolution(filled)
	}
	for _, cell := range p.order(new([81]sudoku.Cell)) {
		var untried uint16
		for digit := range filled.Candidates()[cell].All() {
			untried |= 1 << digit
		}
		for ; solutions > 1; untried &^= 1 << filled[cell] {
			filled[cell] = p.preferred(cell, untried)
			if filled[cell] == witness[cell] {
				break
			}
			n, err := e.Count(ctx, filled, 2, &witness)
			if err != nil {
				return filled, err
			}
			if n > 0 {
				solutions = n
				break
			}
		}
		filled[cell] = witness[cell]
	}
	return filled, nil
}
