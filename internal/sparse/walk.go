package sparse

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
	"github.com/sudoku/sudoku/internal/random"
)

var (
	Patience = 256
	Stuck = 1<<30
	AimSpan = 200
	Penalty = 20
)

// A walk is one run of a Search.
type walk struct {
	*space
	source random.Source

	current draft
	proper  bool // current has the wanted number of solutions
	limit   int  // the most clues that current may have
	aim     int  // the size of board that the walk is drawn to

	best sudoku.Grid
	finished bool
}

func (s *space) newWalk(n uint64) *walk {
	return &walk{space: s, source: random.New(s.Options.Seed).Stream(n), aim: solvedSize}
}

func (w *walk) run(ctx context.Context, steps int) outcome {
	err := w.start(ctx)
	done := 1
	for ; done < steps && err == nil && !w.finished; done++ {
		if done%Patience == 0 && w.best == (sudoku.Grid{}) {
			w.limit = min(w.limit+1, w.most)
		}
		err = w.step(ctx)
	}
	return outcome{w.best, done, err}
}

// start begins at a random minimal puzzle.
func (w *walk) start(ctx context.Context) error {
	plan := engine.Plan{
		Clues:    w.Keep,
		Kept:     w.pinned,
		Orbits:   slices.Clone(w.optional),
		MinClues: w.Options.MinClues,
		Digits:   random.New(w.source.Uint64()),
	}
	random.Shuffle(&w.source, plan.Orbits)
	puzzle, err := w.engine.Build(ctx, &plan)
	if err != nil {
		return err
	}
	if w.fixed > w.most {
		w.finished = true
		return nil
	}
	w.limit = min(puzzle.Clues().Len(), w.most)
	return w.descend(ctx, puzzle)
}

// descend moves to what is left of a solvable grid within the limit.
func (w *walk) descend(ctx context.Context, grid sudoku.Grid) error {
	for grid.Clues().Len() > w.limit {
		w.emptyOrbit(&grid)
	}
	var next draft
	next.load(&grid)
	w.proper = false
	return w.visit(ctx, &next)
}

func (w *walk) step(ctx context.Context) error {
	if next, ok := w.propose(); ok {
		return w.visit(ctx, &next)
	}
	return ctx.Err()
}

// visit moves to a draft if it has a solution, and judges it if it has the
// wanted number.
func (w *walk) visit(ctx context.Context, next *draft) error {
	solutions, err := w.engine.Count(ctx, next.grid, w.Solutions+1, nil)
	if err != nil || solutions == 0 {
		return err
	}
	proper := solutions == w.Solutions
	if w.proper && !proper && w.luck() < Penalty {
		return nil
	}
	w.current, w.proper = *next, proper
	clues := next.grid.Clues().Len()
	if !proper || clues < w.Options.MinClues {
		return nil
	}
	if accept := w.Options.Accept; accept != nil {
		if ok, err := accept(ctx, next.grid); err != nil || !ok {
			if w.source.Below(16) == 0 {
				w.aim = solvedSize + w.source.Below(AimSpan)
			}
			return err
		}
	}
	w.best, w.limit, w.finished = next.grid, clues-1, clues <= w.enough
	if w.finished {
		return nil
	}
	return w.descend(ctx, next.grid)
}
