package variant

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/deduce"
	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/prune"
)

// A digger takes the givens out of one candidate, whose rules stay as they are.
type digger struct {
	*layout
	model *model.Model
	board *deduce.Board
	level logic.Level // that is wanted, or 0
}

func (m *maker) newDigger(ctx context.Context, p *Puzzle) (d digger, err error) {
	d = digger{layout: m.binding, model: m.model, level: m.opts.Level}
	if m.Jigsaw || len(m.Clues) > 0 {
		if d.layout, d.model, err = p.compiled(ctx); err != nil {
			return d, err
		}
	}
	d.board, err = deduce.New(ctx, d.model)
	return d, err
}

// dig empties the full grid of p as far as the Level allows, and reports whether the
// puzzle then has that level.
func (m *maker) dig(ctx context.Context, p *Puzzle, clues *clueMaker, orbits [][]int) (bool, error) {
	d, err := m.newDigger(ctx, p)
	if err != nil {
		return false, err
	}
	if m.isBareKiller() {
		return m.digLargeKiller(ctx, d, p, clues, orbits)
	}
	if err := d.prune(ctx, p.Givens.cells(), orbits, m.opts.MinClues); err != nil {
		return false, err
	}
	return d.isExact(ctx, p.Givens.cells())
}

// prune empties orbits while the puzzle stays within the level.
func (d *digger) prune(ctx context.Context, givens []uint8, orbits [][]int, least int) error {
	within := prune.Within(d.board, min(cmp.Or(d.level, logic.Expert), logic.Expert))
	if d.level != logic.Master {
		return prune.Givens(ctx, givens, orbits, least, within)
	}
	unique, err := d.ceiling(ctx, d.model, logic.Master)
	if err != nil {
		return err
	}
	if d.size <= classicSize {
		return prune.Givens(ctx, givens, orbits, least, unique)
	}
	// Showing that each given is needed would take too long. One fewer than an Expert
	// needs is enough.
	if err := prune.Givens(ctx, givens, orbits, least+valueIf(least > 0, len(orbits[0])), within); err != nil {
		return err
	}
	left := slices.DeleteFunc(slices.Clone(orbits), func(cells []int) bool { return givens[cells[0]] == 0 })
	return prune.Givens(ctx, givens, left, least, unique.Once())
}

// isGood reports whether the puzzle has one solution, and is not above the level.
func (d *digger) isGood(ctx context.Context, givens []uint8) (bool, error) {
	if d.level != logic.Master {
		return d.board.Finishes(ctx, cmp.Or(d.level, logic.Expert), givens)
	}
	solver, err := engine.New(ctx, d.model)
	if err != nil {
		return false, err
	}
	solver.Reset(givens)
	count := 0
	err = solver.Each(ctx, nil, func([]uint8) bool { count++; return count < 2 })
	return count == 1, err
}

// isExact reports whether a good puzzle is not below the level.
func (d *digger) isExact(ctx context.Context, givens []uint8) (bool, error) {
	if d.level <= logic.Easy {
		return true, nil
	}
	easier, err := d.board.Finishes(ctx, d.level-1, givens)
	return !easier, err
}

func (d *digger) isGoodAndExact(ctx context.Context, givens []uint8) (bool, error) {
	if d.level == 0 || d.level == logic.Master {
		if good, err := d.isGood(ctx, givens); !good {
			return false, err
		}
		return d.isExact(ctx, givens)
	}
	level, err := d.board.Level(ctx, givens, d.level)
	return level == d.level, err
}
