package classic

import (
	"context"
	"slices"
	"sort"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
)

// trustedDeadEnds is how often the fill may backtrack on its own. Its fixed
// order of cells has a very slow tail, so after that it starts again, and asks
// the kernel's search whether each position has a solution before it goes on.
const trustedDeadEnds = 64

// deadEndsToALook is how often the fill backtracks between looks for a crowded unit.
const deadEndsToALook = 8

// A guess is a cell that the cells before it did not seem to determine.
type guess struct {
	before kernel.Board // what the earlier cells imply, and no more
	place  int          // the cell's index in the order
	digit  uint8
}

// A builder makes a Plan's puzzle on the kernel.
type builder struct {
	kernel  kernel.Kernel
	plan    *Plan
	order   []sudoku.Cell
	guesses [82]guess // the entry at depth holds the present board
	depth   int
}

func (e Engine) buildOnKernel(ctx context.Context, p *Plan) (sudoku.Grid, error) {
	var cells [81]sudoku.Cell
	b := builder{kernel: e.kernel, plan: p, order: p.order(&cells)}
	if err := e.load(ctx, &b.guesses[0].before, &p.Clues); err != nil {
		return sudoku.Grid{}, err
	}
	b.narrow()
	var puzzle sudoku.Grid
	if err := b.fill(ctx, &puzzle); err != nil {
		return sudoku.Grid{}, err
	}
	if err := b.thin(ctx, &puzzle); err != nil {
		return sudoku.Grid{}, err
	}
	return puzzle, nil
}

// narrow takes the digits that the plan knows to be impossible off the first board.
func (b *builder) narrow() {
	if b.plan.Possible == nil {
		return
	}
	first := &b.guesses[0].before
	for cell, possible := range b.plan.Possible {
		for digit := uint8(1); digit <= 9 && !possible.Empty(); digit++ {
			if !possible.Has(int(digit)) {
				first.Forbid(cell, digit)
			}
		}
	}
}

// fill searches depth first in the plan's order, and leaves the guesses that
// led to the first solution.
func (b *builder) fill(ctx context.Context, filled *sudoku.Grid) error {
	var scratch kernel.Board
	for place, deadEnds := 0, 0; ; {
		top := &b.guesses[b.depth]
		status := b.kernel.Propagate(&top.before)
		if status == kernel.Open && deadEnds >= trustedDeadEnds {
			n, err := b.count(ctx, &top.before, &scratch)
			if err != nil {
				return err
			}
			if n == 0 {
				status = kernel.Dead
			}
		}
		if status == kernel.Dead {
			deadEnds++
			if deadEnds%deadEndsToALook == 0 {
				b.leaveCrowdedBoards()
			}
			if b.depth == 0 {
				return search.NoSolution(b.plan.Clues)
			}
			if deadEnds == trustedDeadEnds {
				b.depth, place = 0, 0
				b.kernel.Load(&b.guesses[0].before, (*kernel.Grid)(&b.plan.Clues))
				b.narrow()
				continue
			}
			b.depth--
			wrong := &b.guesses[b.depth]
			place = wrong.place
			wrong.before.Forbid(int(b.order[place]), wrong.digit)
			continue
		}
		var candidates uint16
		if status == kernel.Open {
			place, candidates = b.nextOpen(&top.before, place)
		}
		if status == kernel.Solved || place == len(b.order) {
			if b.plan.Target != nil {
				*filled = *b.plan.Target
			} else {
				b.kernel.Store((*kernel.Grid)(filled), &top.before)
			}
			return nil
		}
		top.place, top.digit = place, b.plan.preferred(b.order[place], candidates)
		b.depth++
		b.kernel.Place(&b.guesses[b.depth].before, &top.before, int(b.order[place]), top.digit)
		place++
	}
}

// nextOpen returns the first place in the order, from some place on, whose cell has several candidates.
func (b *builder) nextOpen(board *kernel.Board, place int) (_ int, candidates uint16) {
	for ; place < len(b.order); place++ {
		candidates = board.Candidates(int(b.order[place]))
		if candidates&(candidates-1) != 0 {
			break
		}
	}
	return place, candidates
}

// leaveCrowdedBoards goes back from a dead end to the first board that is one too.
func (b *builder) leaveCrowdedBoards() {
	b.depth = sort.Search(b.depth, func(i int) bool { return isCrowded(&b.guesses[i].before) })
}

// count returns 1 if the board has a solution, and 0 if not.
func (b *builder) count(ctx context.Context, board, scratch *kernel.Board) (int, error) {
	if err := stop.Err(ctx); err != nil {
		return 0, err
	}
	return b.kernel.Count(ctx, board, 1, scratch)
}

// thin removes orbits from the last to the first. Without an orbit the puzzle
// has a second solution only if one first differs at a guess in that orbit, so
// each guess costs one search, unless a swap shows one, and every other cell none.
func (b *builder) thin(ctx context.Context, puzzle *sudoku.Grid) error {
	var trial, scratch kernel.Board
	var swaps swapFinder
	filled := *puzzle
	isFull := !slices.Contains(filled[:], 0) // a Target may not be
	if isFull {
		swaps.read(&filled)
	}
	later := kernel.Empty() // the orbits that have been found needed
	clues, start := b.plan.Clues.Clues().Len()+len(b.order), len(b.order)
	for _, orbit := range slices.Backward(b.plan.Orbits) {
		start -= len(orbit)
		needed := clues-len(orbit) < b.plan.MinClues
		for _, cell := range orbit {
			puzzle[cell] = 0
		}
		for ; b.depth > 0 && b.guesses[b.depth-1].place >= start; b.depth-- {
			g := &b.guesses[b.depth-1]
			needed = needed || isFull && swaps.changes(int(b.order[g.place]), puzzle)
			if needed {
				continue
			}
			b.kernel.Intersect(&trial, &g.before, &later)
			trial.Forbid(int(b.order[g.place]), g.digit)
			n, err := b.count(ctx, &trial, &scratch)
			if err != nil {
				return err
			}
			needed = n > 0
		}
		for _, cell := range orbit {
			if needed {
				puzzle[cell] = filled[cell]
				b.kernel.Place(&later, &later, int(cell), puzzle[cell])
			} else {
				clues--
			}
		}
	}
	return nil
}
