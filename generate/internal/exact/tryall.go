package exact

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
)

// canTryAll reports whether there are at most some 50,000 ways to reach the
// bound. A clue that may go anywhere has about as many as three pinned ones.
func (p *Prover) canTryAll() bool { return len(p.layout.Pinned)+3*p.room() <= 6 }

// tryAll puts all digits in the pending cells, and then in each choice of orbits
// that has room cells. It returns the first puzzle, or else the empty grid.
func (p *Prover) tryAll(ctx context.Context, grid sudoku.Grid, pending []sudoku.Cell,
	orbits [][]sudoku.Cell, room int) (sudoku.Grid, error) {
	if len(pending) > 0 {
		return p.tryDigits(ctx, grid, pending, orbits, room)
	}
	if room == 0 {
		return p.try(ctx, grid)
	}
	for i, cells := range orbits {
		if len(cells) <= room {
			if puzzle, err := p.tryDigits(ctx, grid, cells, orbits[i+1:], room-len(cells)); isFinal(&puzzle, err) {
				return puzzle, err
			}
		}
	}
	return sudoku.Grid{}, nil
}

// tryDigits is tryAll for the first of some pending cells.
func (p *Prover) tryDigits(ctx context.Context, grid sudoku.Grid, pending []sudoku.Cell,
	orbits [][]sudoku.Cell, room int) (sudoku.Grid, error) {
	cell := pending[0]
	for digit := range grid.Candidates()[cell].All() {
		grid[cell] = uint8(digit)
		if puzzle, err := p.tryAll(ctx, grid, pending[1:], orbits, room); isFinal(&puzzle, err) {
			return puzzle, err
		}
	}
	return sudoku.Grid{}, nil
}

// try judges one grid, unless an earlier call of Advance has.
func (p *Prover) try(ctx context.Context, grid sudoku.Grid) (sudoku.Grid, error) {
	p.reached++
	if p.reached <= p.tried {
		return sudoku.Grid{}, stop.Err(ctx)
	}
	if err := p.spend(ctx, ticksPerCount); err != nil {
		return sudoku.Grid{}, err
	}
	p.tried++
	solutions, nodes, err := p.engine.Measure(ctx, grid, 2)
	p.ticks -= int64(nodes) * ticksPerNode
	if err != nil || solutions != 1 {
		return sudoku.Grid{}, err
	}
	return p.offer(ctx, grid)
}

// isFinal reports whether a branch's result ends the search.
func isFinal(puzzle *sudoku.Grid, err error) bool { return err != nil || *puzzle != sudoku.Grid{} }
