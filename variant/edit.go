package variant

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/prune"
)

// An edit is a call of Complete or Minimize, which change a puzzle's givens alone. Its
// candidates share it, and only read it.
type edit struct {
	*layout
	opts   *Options
	puzzle *Puzzle
	model  *model.Model
	fixed  []int   // the cells that hold a given in every candidate, orbit by orbit
	free   [][]int // the other orbits
}

func newEdit(ctx context.Context, opts *Options, p *Puzzle, stays func(cell int) bool) (*edit, error) {
	if err := opts.checkCeiling(p.Givens.size()); err != nil {
		return nil, err
	}
	l, err := newLayout(p)
	if err != nil {
		return nil, err
	}
	if err := opts.checkFewest(l, false); err != nil {
		return nil, err
	}
	e := &edit{layout: l, opts: opts, puzzle: p}
	e.free = slices.DeleteFunc(orbit.OfSize[int](opts.Symmetry, l.size), func(cells []int) bool {
		if !slices.ContainsFunc(cells, stays) {
			return false
		}
		e.fixed = append(e.fixed, cells...)
		return true
	})
	e.model, err = l.compile(ctx)
	return e, err
}

func (e *edit) newJudge() *judge { return &judge{layout: e.layout, model: e.model} }

// checkFixed returns an error if the givens that must stay are too many.
func (e *edit) checkFixed() error {
	if len(e.fixed) > e.opts.maxClues() {
		return fmt.Errorf("%w: %d givens must stay, and at most %d are allowed", sudoku.ErrImpossible, len(e.fixed), e.opts.MaxClues)
	}
	return nil
}

// onlyResult returns the error for a rejected candidate that all others equal.
func onlyResult(p *Puzzle) error {
	return fmt.Errorf("%w: there is only one result, with %d givens, and the bounds or the filter reject it", sudoku.ErrImpossible, prune.Count(p.Givens.cells()))
}
