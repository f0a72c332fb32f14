package variant

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/shapes"
)

// isBareKiller reports whether the puzzle is to have cages and no givens.
func (m *maker) isBareKiller() bool {
	return slices.Contains(m.Clues, KindCage) && m.opts.Level != logic.Easy && m.opts.MinClues == 0
}

// killerTries is how many sets of clues a candidate tries on its solution.
const killerTries = 16

// trySmallKillers gives the full grid of p the first clues that make a puzzle of the
// level with no givens, and reports whether there were any.
func (m *maker) trySmallKillers(ctx context.Context, p *Puzzle, source random.Source) (bool, error) {
	solution := p.Givens
	var swaps []shapes.Swap
	if len(m.Rules) == 0 && len(m.Clues) == 1 {
		swaps = shapes.Swaps(m.Size, solution.cells(), m.regionsOf(p))
	}
	for try := range uint64(killerTries) {
		p.Givens = solution
		clues := m.makeClues(solution.cells(), source.Stream(try))
		if slices.ContainsFunc(swaps, clues.cages.Allow) || !clues.addTo(p) {
			continue
		}
		d, err := m.newDigger(ctx, p)
		if err != nil {
			return false, err
		}
		clear(p.Givens.cells())
		if exact, err := d.isGoodAndExact(ctx, p.Givens.cells()); exact || err != nil {
			return exact, err
		}
	}
	return false, nil
}

func (m *maker) regionsOf(p *Puzzle) (regions [][]int) {
	lists := m.binding.regions
	if m.Jigsaw {
		lists = p.Regions
	}
	for _, cells := range lists {
		regions = append(regions, indexesOf(cells, m.Size))
	}
	return regions
}

// digLargeKiller makes a cage of each given that the puzzle needs: few large grids have
// one solution by their first cages alone.
func (m *maker) digLargeKiller(ctx context.Context, d digger, p *Puzzle, clues *clueMaker, orbits [][]int) (exact bool, err error) {
	givens := p.Givens.cells()
	for {
		copy(givens, clues.solution)
		if err := d.prune(ctx, givens, orbits, 0); err != nil {
			return false, err
		}
		for cell, digit := range givens {
			if digit != 0 {
				clues.cages.Isolate(cell)
			}
		}
		clear(givens)
		p.Rules = clues.rules()
		if d, err = m.newDigger(ctx, p); err != nil {
			return false, err
		}
		if good, err := d.isGood(ctx, givens); err != nil {
			return false, err
		} else if good {
			return d.isExact(ctx, givens)
		}
	}
}
