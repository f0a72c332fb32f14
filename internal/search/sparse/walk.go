package sparse

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/stop"
)

// patience is the number of steps after which a walk that has found nothing
// allows itself one more clue.
const patience = 256

// Few candidates mean an easy puzzle, which Accept may not want. So a walk that
// has reached a rejected puzzle roams among its like, aiming at random sizes.
const (
	aimSpread   = 300 // how far above solvedSize the aim may be
	aimLifetime = 8   // the mean number of steps with one aim
	reluctance  = 64  // it takes one in this many moves that lead away
)

// A walk is one run of a Search. Its draft always has a solution.
type walk struct {
	search *Search
	layout *orbit.Layout
	engine classic.Engine
	source random.Source
	most   int // the most clues that a result may have
	enough int // a result with no more clues ends the walk

	current  draft
	onTarget bool // current has the wanted number of solutions
	limit    int  // the most clues that current may have
	aim      int  // the size of board that the walk is drawn to

	missed []sudoku.CellSet // exchange's buffer

	best     sudoku.Grid
	finished bool
	nodes    int // the work of the present step
}

func newWalk(s *Search, layout *orbit.Layout, enough int, n uint64) *walk {
	return &walk{
		search: s,
		layout: layout,
		engine: classic.New(s.Options.Solver),
		source: random.New(s.Options.Seed).Stream(n),
		most:   min(cmp.Or(s.Options.MaxClues, 81), 81),
		enough: enough,
		aim:    solvedSize,
	}
}

func (w *walk) run(ctx context.Context, steps int) outcome {
	err := w.start(ctx)
	done := 1
	for moves := 1; done < steps && err == nil && !w.finished; moves++ {
		if moves%patience == 0 && w.best == (sudoku.Grid{}) {
			w.limit = min(w.limit+1, w.most)
		}
		err = w.step(ctx)
		done += max(w.nodes/classic.NodesPerStep, 1)
		w.nodes = 0
	}
	return outcome{w.best, min(done, steps), err}
}

// count returns a grid's number of solutions, up to one more than are wanted.
func (w *walk) count(ctx context.Context, grid sudoku.Grid) (int, error) {
	n, nodes, err := w.engine.Measure(ctx, grid, w.search.Solutions+1)
	w.nodes += nodes
	return n, err
}

// start begins at a random minimal puzzle.
func (w *walk) start(ctx context.Context) error {
	if w.search.Stock != nil {
		return w.startInStock(ctx)
	}
	plan := classic.Plan{
		Clues:    w.search.Keep,
		Kept:     w.layout.Pinned,
		Orbits:   slices.Clone(w.layout.Optional),
		MinClues: w.search.Options.MinClues,
		Digits:   random.New(w.source.Uint64()),
	}
	random.Shuffle(&w.source, plan.Orbits)
	puzzle, err := w.engine.Build(ctx, &plan)
	if err != nil {
		return err
	}
	return w.descend(ctx, puzzle, min(puzzle.Clues().Len(), w.most))
}

// descend sets the limit, and moves to what it leaves of a puzzle.
func (w *walk) descend(ctx context.Context, puzzle sudoku.Grid, limit int) error {
	if limit < w.layout.Fixed {
		w.finished = true
		return nil
	}
	for puzzle.Clues().Len() > limit {
		w.emptyOrbit(&puzzle)
	}
	var next draft
	next.load(&puzzle)
	w.limit, w.onTarget = limit, false
	return w.visit(ctx, &next)
}

func (w *walk) step(ctx context.Context) error {
	if !w.onTarget {
		w.aim = solvedSize
	} else if w.source.Below(aimLifetime) == 0 {
		w.aim = solvedSize + w.source.Below(aimSpread)
	}
	var next draft
	if w.propose(&next) {
		return w.visit(ctx, &next)
	}
	return stop.Err(ctx)
}

// visit moves to a draft if it has a solution. If it is a result, the walk goes
// on below it.
func (w *walk) visit(ctx context.Context, next *draft) error {
	solutions, err := w.count(ctx, next.grid)
	if err != nil || solutions == 0 {
		return err
	}
	onTarget := solutions == w.search.Solutions
	if w.onTarget && !onTarget && w.source.Below(reluctance) != 0 {
		return nil
	}
	w.current, w.onTarget = *next, onTarget
	if !onTarget {
		return nil
	}
	if ok, err := w.accepts(ctx, next.grid); err != nil || !ok {
		return err
	}
	w.best = next.grid
	if err := w.trim(ctx); err != nil {
		return err
	}
	clues := w.best.Clues().Len()
	w.finished = clues <= w.enough
	if w.finished {
		return nil
	}
	return w.descend(ctx, w.best, clues-1)
}

// accepts reports whether a puzzle within the limit, with the wanted number of
// solutions, is a result.
func (w *walk) accepts(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	opts := &w.search.Options
	if puzzle.Clues().Len() < opts.MinClues {
		return false, nil
	}
	if opts.Accept == nil {
		return true, nil
	}
	return opts.Accept(ctx, puzzle)
}

// trim empties orbits of the best puzzle for as long as it stays a result.
// Accept may allow later what it refused before, so it goes round again.
func (w *walk) trim(ctx context.Context) error {
	orbits := w.layout.Optional
	for i, untried := 0, len(orbits); untried > 0; i, untried = (i+1)%len(orbits), untried-1 {
		if w.best[orbits[i][0]] == 0 {
			continue
		}
		without := orbit.Emptied(w.best, orbits[i])
		solutions, err := w.count(ctx, without)
		spare := solutions == w.search.Solutions
		if err == nil && spare {
			spare, err = w.accepts(ctx, without)
		}
		if err != nil {
			return err
		}
		if spare {
			w.best, untried = without, len(orbits)
		}
	}
	return nil
}
