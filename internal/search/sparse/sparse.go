// Package sparse searches for puzzles with few clues, or with clues in given
// cells, that have a wanted number of solutions.
//
// Swapping one clue at a time between finished puzzles is slow, because sparse
// ones lie far apart. This search anneals over unfinished drafts instead. It
// holds the number of clues just below the best so far, moves and rewrites
// them, and favours the drafts in which simple deductions leave the fewest
// candidates. Only the drafts that it moves to are solved.
package sparse

import (
	"context"
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/internal/stop"
)

// runLength is the number of steps between fresh starts. Runs share nothing, so
// it does not matter which worker makes them.
const runLength = 1 << 15

// A Search is what to look for.
type Search struct {
	// Options must have passed engine.CheckOptions, and have a positive Effort: the
	// number of steps, each some microseconds long. All of them are honoured.
	// With MaxClues, the search ends at the first puzzle within the bounds.
	Options sudoku.Options

	// Solutions is how many the puzzle must have: 1 or 2.
	Solutions int

	// Keep holds the clues that stay. Cells are further cells that must hold
	// some clue, as must the partners of both under the Symmetry.
	Keep  sudoku.Grid
	Cells sudoku.CellSet

	// Stock, if set, supplies every clue. Its grid has the Symmetry and at most so
	// many Solutions, and Keep and Cells are empty.
	Stock *Stock

	// Enough is a number of clues that ends the search, such as a lower bound.
	Enough int
}

// An outcome is the best puzzle of one run, if it found any.
type outcome struct {
	puzzle sudoku.Grid
	steps  int
	err    error
}

// Run returns the puzzle with the fewest clues that it finds, or the empty grid
// if it finds none. It does so beside an error too: the context's, Accept's,
// the Solver's, or that of Keep if it has no solution.
//
// Without an error, the puzzle has no orbit to spare. It depends on neither
// Workers nor Solver, and a greater Effort never makes it worse.
func (s Search) Run(ctx context.Context) (sudoku.Grid, error) {
	layout := orbit.NewLayout(s.Options.Symmetry, &s.Keep, s.Cells)
	if s.Stock != nil {
		layout.Optional = s.Stock.orbits
	}
	enough := max(layout.RoundUp(max(s.Enough, s.Options.MinClues)), min(s.Options.MaxClues, 81))
	effort := s.Options.Effort
	var (
		mu       sync.Mutex
		anywhere sudoku.Grid // the best of all runs, which depends on the workers
	)
	run := func(ctx context.Context, n uint64) outcome {
		o := newWalk(&s, &layout, enough, n).run(ctx, min(runLength, effort-int(n)*runLength))
		mu.Lock()
		defer mu.Unlock()
		anywhere = Sparser(anywhere, o.puzzle)
		return o
	}
	var (
		best sudoku.Grid
		done int
		err  error
	)
	for o := range parallel.Map(ctx, s.Options.Workers, uint64((effort-1)/runLength+1), run) {
		if best, err = Sparser(best, o.puzzle), o.err; err != nil {
			break
		}
		done += o.steps
		if report := s.Options.Progress; report != nil {
			report(sudoku.Progress{Done: done, Total: effort, Best: best})
		}
		if best != (sudoku.Grid{}) && best.Clues().Len() <= enough {
			break
		}
	}
	if err != nil && stop.Err(ctx) != nil { // when the clock decides, every worker's find counts
		best = Sparser(best, anywhere)
	}
	return best, err
}

// Sparser returns the puzzle with fewer clues, or the first of equals. The empty
// grid stands for none.
func Sparser(a, b sudoku.Grid) sudoku.Grid {
	if b != (sudoku.Grid{}) && (a == sudoku.Grid{} || b.Clues().Len() < a.Clues().Len()) {
		return b
	}
	return a
}
