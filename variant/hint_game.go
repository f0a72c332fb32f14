package variant

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/deduce"
)

// A game is a position as the deductions see it.
type game struct {
	*layout
	solution Grid
	board    *deduce.Board  // nil on a plain 9x9
	classic  logic.Position // which has this in its place
}

// resume returns the game at a position that has one solution and no mistakes.
func (p *Position) resume(ctx context.Context) (*game, error) {
	l, solution, err := p.solve(ctx)
	if err != nil {
		return nil, err
	}
	if m := p.mistakes(l, &solution); !m.Empty() {
		return nil, &MistakeError{Mistakes: m}
	}
	return p.newGame(ctx, l, &solution)
}

// startDraft returns the game at the start of a draft, with any one of its solutions.
func (p *Puzzle) startDraft(ctx context.Context) (*game, error) {
	solution := emptyGrid(p.Givens.size())
	err := p.eachSolution(ctx, func(digits []uint8) bool {
		copy(solution.cells(), digits)
		return false
	})
	if err != nil {
		return nil, err
	}
	if slices.Contains(solution.cells(), 0) {
		return nil, p.noSolution()
	}
	l, err := newLayout(p)
	if err != nil {
		return nil, err
	}
	return (&Position{Puzzle: *p}).newGame(ctx, l, &solution)
}

func (p *Position) newGame(ctx context.Context, l *layout, solution *Grid) (*game, error) {
	g := &game{layout: l, solution: *solution}
	if p.Puzzle.isPlain() {
		g.classic = p.classic()
		return g, nil
	}
	m, err := l.Compile(ctx)
	if err != nil {
		return nil, err
	}
	g.board, err = p.board(ctx, m)
	return g, err
}
