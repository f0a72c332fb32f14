package seeded

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/deduce"
	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A judge answers a candidate's questions about givens under one layout. They must be
// part of a solution. It sets up a solver or a board when it first needs one.
type judge struct {
	*rules.Layout
	model  *model.Model
	solver *engine.Solver
	board  *deduce.Board
}

func newJudge(ctx context.Context, p *Puzzle) (*judge, error) {
	l, err := rules.NewLayout(p.Size, p.Regions, p.Rules)
	if err != nil {
		return nil, err
	}
	m, err := l.Compile(ctx)
	return &judge{Layout: l, model: m}, err
}

// finishes reports whether the deductions of a level fill the wanted cells, or all.
func (j *judge) finishes(ctx context.Context, level logic.Level, givens []uint8, wanted ...int) (_ bool, err error) {
	if j.board == nil {
		if j.board, err = deduce.New(ctx, j.model); err != nil {
			return false, err
		}
	}
	return j.board.Finishes(ctx, level, givens, wanted...)
}

// isUnique reports whether the givens have one solution. If they had one until some cells were
// emptied, pass those cells and the digits that they held: a second solution must differ there.
func (j *judge) isUnique(ctx context.Context, givens []uint8, cells []int, held []uint8) (_ bool, err error) {
	if j.IsClassic() {
		count, err := sudoku.Count(ctx, sudoku.Grid(givens), 2)
		return count == 1, err
	}
	if easy, err := j.finishes(ctx, logic.Easy, givens, cells...); easy || err != nil {
		return easy, err // singles settle most questions, in less time than it takes to reset the solver
	}
	if j.solver == nil {
		if j.solver, err = engine.New(ctx, j.model); err != nil {
			return false, err
		}
	}
	j.solver.Reset(givens)
	if cells == nil {
		count := 0
		err = j.solver.Each(ctx, nil, func([]uint8) bool { count++; return count < 2 })
		return count == 1 && err == nil, err
	}
	for i, cell := range cells {
		same := engine.Is(cell, int(held[i]))
		if other, err := j.solver.Find(ctx, same.Not()); other != nil || err != nil {
			return false, err
		}
		j.solver.Fix(same)
	}
	return true, nil
}

// within returns the test that a puzzle has one solution, and is not above a level.
func (j *judge) within(level logic.Level) givensTest {
	if level == logic.Master {
		return j.isUnique
	}
	// On these grids a search finds a second solution in less time than the deductions take to get stuck.
	searchesFirst := level > logic.Easy && (j.Size <= 6 || j.IsClassic())
	return func(ctx context.Context, givens []uint8, cells []int, held []uint8) (bool, error) {
		if searchesFirst {
			if unique, err := j.isUnique(ctx, givens, cells, held); !unique {
				return false, err
			}
		}
		return j.finishes(ctx, level, givens, cells...)
	}
}
