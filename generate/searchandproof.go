package generate

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate/internal/exact"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/sparse"
)

// defaultSteps is the Effort of Fewest, Shape and Pattern.
const defaultSteps = 100_000

// Turns start short, so that an easy draft is soon done. They never stop growing,
// because the proof repeats the part that the end of a turn cuts off.
const (
	firstTurn  = 32
	mostGrowth = 1 << 17
)

// A searchAndProof closes in on the fewest clues from both sides: a search for puzzles
// and a proof that there are none take turns. Pattern is the case in which only
// one number of clues is allowed.
type searchAndProof struct {
	generator *Generator
	draft     sudoku.Grid
	cells     sudoku.CellSet // must hold clues
	proof     *exact.Prover
	seeds     random.Source

	effort, done int
	best         sudoku.Grid
}

// newSearchAndProof starts on a solvable draft, whose clues are among the cells.
func (g *Generator) newSearchAndProof(draft sudoku.Grid, cells sudoku.CellSet) *searchAndProof {
	effort := cmp.Or(g.opts.Effort, defaultSteps)
	return &searchAndProof{
		generator: g,
		draft:     draft,
		cells:     cells,
		proof:     exact.New(&g.opts, draft, cells, leastClues(cells, &draft), effort),
		seeds:     random.New(g.opts.Seed),
		effort:    effort,
	}
}

func (s *searchAndProof) run(ctx context.Context) error {
	for turn := firstTurn; !s.finished(); turn += min(3*turn, mostGrowth) {
		if err := s.search(ctx, s.searchShare(turn)); err != nil || s.finished() {
			return err
		}
		if err := s.prove(ctx, min(turn, s.effort-s.done)); err != nil {
			return err
		}
	}
	return nil
}

// searchShare returns the steps of the search's next turn. Where a proof is in
// reach, the search tends to have the best puzzle long before it.
func (s *searchAndProof) searchShare(turn int) int {
	left := s.effort - s.done
	switch {
	case s.proof.Stuck(left):
		return left
	case s.found():
		return max(min(turn, left)/4, 1)
	}
	return min(turn, left-left/2)
}

func (s *searchAndProof) found() bool { return s.best != sudoku.Grid{} }

// fewest returns the best puzzle's clues, or more than any has.
func (s *searchAndProof) fewest() int { return cmp.Or(s.best.Clues().Len(), len(s.best)+1) }

func (s *searchAndProof) finished() bool {
	return s.done >= s.effort || s.proof.Impossible() || s.found() && s.fewest() <= max(s.proof.Bound(), s.generator.opts.MaxClues)
}

// keep takes a result, or the empty grid, if it is the best so far.
func (s *searchAndProof) keep(puzzle sudoku.Grid) { s.best = sparse.Sparser(s.best, puzzle) }

func (s *searchAndProof) search(ctx context.Context, steps int) error {
	annealing := sparse.Search{Options: s.generator.opts, Solutions: 1, Keep: s.draft, Cells: s.cells, Enough: s.proof.Bound()}
	before := s.done
	annealing.Options.Seed, annealing.Options.Effort = s.seeds.Uint64(), steps
	annealing.Options.Progress = func(p sudoku.Progress) {
		s.done = before + p.Done
		s.keep(p.Best)
		s.generator.report(s.done, s.effort, s.best)
	}
	puzzle, err := annealing.Run(ctx)
	s.keep(puzzle)
	return err
}

func (s *searchAndProof) prove(ctx context.Context, steps int) error {
	puzzle, taken, err := s.proof.Advance(ctx, s.fewest(), steps)
	if err != nil {
		return err
	}
	s.done += taken
	s.keep(puzzle)
	s.generator.report(s.done, s.effort, s.best)
	return nil
}
