package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

// isBare reports whether the puzzle is to have no givens. A killer has none unless it needs them.
func (m *maker) isBare() bool {
	return m.opts.NoGivens || slices.Contains(m.Clues, rules.Cage) && m.opts.Level != logic.Easy && m.opts.MinClues == 0
}

// killerTries is how many sets of clues a candidate tries on its solution.
const killerTries = 16

// finishBare gives the full grid of p the first clues that make a puzzle of the
// level with no givens, and reports whether there were any.
func (m *maker) finishBare(ctx context.Context, p *Puzzle, candidate random.Source) (bool, error) {
	solution := slices.Clone(p.Givens)
	var swaps []shapes.Swap
	if len(m.Rules) == 0 && len(m.Clues) == 1 && m.Clues[0] == rules.Cage { // or another rule might forbid them
		swaps = shapes.Swaps(m.Size, solution, m.regionsOf(p))
	}
	for try := range uint64(killerTries) {
		copy(p.Givens, solution)
		clues := m.makeClues(solution, candidate.Stream(clueStream).Stream(try))
		if slices.ContainsFunc(swaps, clues.cages.Allow) || !clues.addTo(p) {
			continue
		}
		j, err := newJudge(ctx, p)
		if err != nil {
			return false, err
		}
		if _, exact, err := m.strip(ctx, j, p); exact || err != nil {
			return exact, err
		}
	}
	return false, nil
}

// strip takes out all givens. It reports whether the puzzle is then within the level,
// and whether it has it.
func (m *maker) strip(ctx context.Context, j *judge, p *Puzzle) (within, exact bool, err error) {
	givens := p.Givens
	clear(givens)
	within, err = j.within(m.hardest())(ctx, givens, nil, nil)
	if within {
		exact, err = m.isHardEnough(ctx, j, givens)
	}
	return within, exact, err
}

func (m *maker) regionsOf(p *Puzzle) (regions [][]int) {
	lists := m.binding.Regions
	if m.Jigsaw {
		lists = p.Regions
	}
	for _, cells := range lists {
		regions = append(regions, indexesOf(cells, m.Size))
	}
	return regions
}

// finishLargeKiller turns each given that the puzzle needs into a cage of one cell, since few large
// grids have one solution by their first cages alone. Taking a cell out of its cage can lose the
// fact that two cells differ, so it repeats that until the cages suffice.
func (m *maker) finishLargeKiller(ctx context.Context, p *Puzzle, candidate random.Source) (bool, error) {
	givens := p.Givens
	clues := m.makeClues(givens, candidate.Stream(clueStream))
	if !clues.addTo(p) {
		return false, nil
	}
	orbits := shuffled(m.orbits, candidate)
	j, err := newJudge(ctx, p)
	if err != nil {
		return false, err
	}
	for {
		if err := m.prune(ctx, j, givens, orbits); err != nil {
			return false, err
		}
		clues.cages.Isolate(givens)
		p.Rules = clues.rules()
		if j, err = newJudge(ctx, p); err != nil {
			return false, err
		}
		if within, exact, err := m.strip(ctx, j, p); within || err != nil {
			return exact, err
		}
		copy(givens, clues.solution)
	}
}
