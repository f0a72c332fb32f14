package seeded

import (
	"context"
	"slices"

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
	stale  bool // the solver has an earlier model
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

// turnTo makes this the judge of another layout of the same size.
func (j *judge) turnTo(ctx context.Context, l *rules.Layout) error {
	m, err := l.Compile(ctx)
	j.Layout = l
	j.turnToModel(m)
	return err
}

// turnToModel is for the solver's questions about constraints that no rule states.
func (j *judge) turnToModel(m *model.Model) { j.model, j.stale, j.board = m, true, nil }

// release gives the solver's memory back.
func (j *judge) release() {
	if j.solver != nil {
		j.solver.Release()
		j.solver = nil
	}
}

// reset readies the solver for a question about some givens.
func (j *judge) reset(ctx context.Context, givens []uint8) (err error) {
	if j.solver == nil {
		j.solver, err = engine.New(ctx, j.model)
	} else if j.stale {
		err = j.solver.Load(ctx, j.model)
	}
	if err == nil {
		j.stale = false
		j.solver.Reset(givens)
	}
	return err
}

// find returns any solution, or nil. No result may depend on which it is.
func (j *judge) find(ctx context.Context, givens []uint8) ([]uint8, error) {
	if err := j.reset(ctx, givens); err != nil {
		return nil, err
	}
	return j.solver.Find(ctx)
}

// list returns up to so many solutions. No result may depend on which they are.
func (j *judge) list(ctx context.Context, givens []uint8, most int) (solutions [][]uint8, err error) {
	if err := j.reset(ctx, givens); err != nil {
		return nil, err
	}
	err = j.solver.Each(ctx, nil, func(solution []uint8) bool {
		solutions = append(solutions, slices.Clone(solution))
		return len(solutions) < most
	})
	return solutions, err
}

// isOnly reports whether the givens have no solution but a known one.
func (j *judge) isOnly(ctx context.Context, givens, known []uint8) (bool, error) {
	if err := j.reset(ctx, givens); err != nil {
		return false, err
	}
	rival, err := j.solver.Other(ctx, known)
	return rival == nil && err == nil, err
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
	if err := j.reset(ctx, givens); err != nil {
		return false, err
	}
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
