package seeded

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/orbit"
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
	if len(m.Rules) == 0 && len(m.Clues) == 1 { // or another rule might forbid them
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

// needsLoneCages reports whether a killer with no givens must have cages of one cell in their place. Few
// large grids have one solution by their first cages alone, and Easy deductions need a digit to start from.
func (m *maker) needsLoneCages() bool {
	return m.isBare() && slices.Contains(m.Clues, rules.Cage) && (m.Size > rules.ClassicSize || m.opts.Level == logic.Easy)
}

func (m *maker) finishWithLoneCages(ctx context.Context, p *Puzzle, candidate random.Source) (bool, error) {
	clues := m.makeClues(p.Givens, candidate.Stream(clueStream))
	if !clues.addTo(p) {
		return false, nil
	}
	return m.isolateGivens(ctx, p, clues, candidate)
}

// isolateGivens turns each given that p needs into a cage of one cell, and reports whether p then has the
// Level. Taking a cell out of its cage can lose the fact that two cells differ, so it repeats that until
// the cages suffice.
func (m *maker) isolateGivens(ctx context.Context, p *Puzzle, clues *clueMaker, candidate random.Source) (bool, error) {
	orbits := shuffled(orbit.OfSize[int](cmp.Or(m.Symmetry, m.opts.Symmetry), m.Size), candidate)
	j, err := newJudge(ctx, p)
	if err != nil {
		return false, err
	}
	for {
		copy(p.Givens, clues.solution)
		if err := m.prune(ctx, j, p.Givens, orbits); err != nil {
			return false, err
		}
		clues.cages.Isolate(p.Givens)
		p.Rules = clues.rules()
		if j, err = newJudge(ctx, p); err != nil {
			return false, err
		}
		if within, exact, err := m.strip(ctx, j, p); within || err != nil {
			return exact, err
		}
	}
}
