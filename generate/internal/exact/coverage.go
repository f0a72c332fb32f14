package exact

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search/orbit"
)

// A coverage is the search among listed solutions.
//
// The cells in which a target solution differs from another are an unavoidable
// set: a puzzle for the target has a clue among them. The search picks cells
// that meet the sets it knows, and asks the table for a new set when they do. A
// set stays unavoidable for any solution with the same digits in it, so most of
// what one target learns serves its neighbour too.
type coverage struct {
	prover  *Prover
	table   *table
	pinned  sudoku.CellSet
	empty   sudoku.CellSet     // the cells of the optional orbits
	orbitOf [81]sudoku.CellSet // for each of those

	first   int              // the target at which each pass begins
	cleared int              // how many targets this pass has ruled out
	target  int              // the index of the solution to be singled out
	sets    []sudoku.CellSet // unavoidable for the target, and free of pinned cells
}

func newCoverage(p *Prover, t *table, first int) *coverage {
	c := &coverage{prover: p, table: t, pinned: orbit.Set(p.layout.Pinned), first: first, target: first}
	for _, cells := range p.layout.Optional {
		set := orbit.Set(cells)
		for _, cell := range cells {
			c.orbitOf[cell] = set
		}
		c.empty = c.empty.Union(set)
	}
	return c
}

// search returns a puzzle that fills exactly room optional cells, or else the
// empty grid. After an error, the next call goes on from the same target.
func (c *coverage) search(ctx context.Context, room int) (sudoku.Grid, error) {
	for count := c.table.size; c.cleared < count; c.cleared++ {
		c.retarget((c.first + c.cleared) % count)
		if puzzle, err := c.extend(ctx, c.pinned, c.empty, room); isFinal(&puzzle, err) {
			return puzzle, err
		}
	}
	c.cleared = 0
	return sudoku.Grid{}, nil
}

// retarget keeps the sets that hold for the next target too.
func (c *coverage) retarget(next int) {
	changed := c.table.at(c.target).difference(c.table.at(next))
	c.target, c.sets = next, slices.DeleteFunc(c.sets, func(set sudoku.CellSet) bool { return !set.Intersect(changed).Empty() })
}

// extend tries each way to add exactly room of the allowed cells to those given.
func (c *coverage) extend(ctx context.Context, given, allowed sudoku.CellSet, room int) (sudoku.Grid, error) {
	choices, unmet, ticks := c.choices(given, allowed, room)
	if !unmet {
		set, lookup := c.table.rival(c.target, given)
		ticks += lookup
		switch {
		case !set.Empty():
			c.learn(set)
			choices = set.Intersect(allowed)
		case room == 0:
			return c.prover.offer(ctx, c.puzzle(given))
		default: // it is unique already, but Accept or MinClues wants more
			choices = allowed
		}
	}
	if err := c.prover.spend(ctx, ticks); err != nil {
		return sudoku.Grid{}, err
	}
	for room > 0 && !choices.Empty() {
		cells := c.orbitOf[choices.First()]
		choices, allowed = choices.Minus(cells), allowed.Minus(cells)
		if cells.Len() <= room {
			if puzzle, err := c.extend(ctx, given.Union(cells), allowed, room-cells.Len()); isFinal(&puzzle, err) {
				return puzzle, err
			}
		}
	}
	return sudoku.Grid{}, nil
}

// choices reports whether the given cells miss a known set. If so, it returns
// allowed cells of which any puzzle must have one: none if room is too little.
func (c *coverage) choices(given, allowed sudoku.CellSet, room int) (fewest sudoku.CellSet, unmet bool, ticks int) {
	var packed sudoku.CellSet // disjoint sets, each of which needs a clue of its own
	needed := 0
	for i, set := range c.sets {
		if !set.Intersect(given).Empty() {
			continue
		}
		set = set.Intersect(allowed)
		if set.Intersect(packed).Empty() {
			packed = packed.Union(set)
			needed++
		}
		switch {
		case !unmet:
			fewest, unmet = set, true
		case room == 1:
			fewest = fewest.Intersect(set)
		case set.Len() < fewest.Len():
			fewest = set
		}
		if needed > room || fewest.Empty() {
			return sudoku.CellSet{}, true, 8 + i
		}
	}
	return fewest, unmet, 8 + len(c.sets)
}

// learn adds a set, keeping the small ones first.
func (c *coverage) learn(set sudoku.CellSet) {
	place, _ := slices.BinarySearchFunc(c.sets, set.Len(), func(s sudoku.CellSet, size int) int { return s.Len() - size })
	c.sets = slices.Insert(c.sets, place, set)
}

// puzzle returns the draft with the target's digits in the given cells.
func (c *coverage) puzzle(given sudoku.CellSet) sudoku.Grid {
	puzzle := c.prover.draft
	for cell := range given.All() {
		puzzle[cell] = c.table.at(c.target).digit(cell)
	}
	return puzzle
}
