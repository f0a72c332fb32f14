package exact

import (
	"bytes"
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/engine"
)

// sortedAtOnce is the most solutions that are sorted between two looks at the
// context.
const sortedAtOnce = 512

// A table is all the solutions of a draft.
type table struct {
	// In increasing order, so that every engine gives the same table, and
	// neighbours are alike.
	solutions []sudoku.Grid

	// holders has, for a cell and digit, a bit for each solution that holds it.
	// It is nil if none does, or if the cell is a clue of the draft.
	holders [81][10][]uint64
}

// newTable lists the solutions of a draft that has count of them.
func newTable(ctx context.Context, e engine.Engine, draft sudoku.Grid, count int) (*table, error) {
	t := &table{solutions: make([]sudoku.Grid, 0, count)}
	if err := t.appendSorted(ctx, e, draft); err != nil {
		return nil, err
	}
	empty := slices.Collect(t.solutions[0].Diff(draft).All())
	for i := range t.solutions {
		if i%sortedAtOnce == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, cell := range empty {
			holders := &t.holders[cell][t.solutions[i][cell]]
			if *holders == nil {
				*holders = make([]uint64, t.words())
			}
			(*holders)[i/64] |= 1 << (i % 64)
		}
	}
	return t, nil
}

func (t *table) words() int { return (len(t.solutions) + 63) / 64 }

// appendSorted splits a grid on its first empty cell until it has few solutions.
func (t *table) appendSorted(ctx context.Context, e engine.Engine, grid sudoku.Grid) error {
	start := len(t.solutions)
	few := true
	err := e.Each(ctx, grid, func(solution sudoku.Grid) bool {
		if few = len(t.solutions)-start < sortedAtOnce; few {
			t.solutions = append(t.solutions, solution)
		}
		return few
	})
	if err != nil || few {
		slices.SortFunc(t.solutions[start:], func(a, b sudoku.Grid) int { return bytes.Compare(a[:], b[:]) })
		return err
	}
	t.solutions = t.solutions[:start]
	cell := bytes.IndexByte(grid[:], 0)
	for digit := uint8(1); digit <= 9 && err == nil; digit++ {
		grid[cell] = digit
		err = t.appendSorted(ctx, e, grid)
	}
	return err
}

// rivalsCompared is how many rivals are looked at for the nearest one.
var RivalsCompared = 8

// rival looks for a solution that agrees with the target-th in the given cells
// and is not it. It returns where they differ, which is nowhere if there is no
// such solution, and the ticks that it took.
func (t *table) rival(target int, given cells) (least cells, ticks int) {
	solution := &t.solutions[target]
	var buf [81][]uint64
	filters := buf[:0]
	for ; !given.isEmpty(); given = given.rest() {
		filters = append(filters, t.holders[given.first()][solution[given.first()]])
	}
	words, compared := t.words(), 0
	// Outwards from the target's own word: +0, -1, +1, -2, ...
	for i := 0; i < 2*words && compared < RivalsCompared; i++ {
		word := target/64 + (i/2 ^ -(i & 1))
		if word < 0 || word >= words {
			continue
		}
		matches := ^uint64(0) >> max(0, 64*(word+1)-len(t.solutions))
		for _, holders := range filters {
			matches &= holders[word]
		}
		ticks++
		for ; matches != 0; matches &= matches - 1 {
			other := 64*word + bits.TrailingZeros64(matches)
			if other == target {
				continue
			}
			if d := difference(solution, &t.solutions[other]); compared == 0 || d.size() < least.size() {
				least = d
			}
			compared++
		}
	}
	return least, ticks + 4*compared + 32
}
