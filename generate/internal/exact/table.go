package exact

import (
	"bytes"
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
)

// sortedAtOnce is the most solutions that are sorted between two looks at the
// context.
const sortedAtOnce = 512

// pageSize is the most solutions whose memory is cleared between two such looks.
const pageSize = 1 << 12

// rivalsCompared is how many rivals are enough to pick a close one from.
const rivalsCompared = 8

// A table is all the solutions of a draft.
type table struct {
	// The solutions are in increasing order, so that every engine gives the same
	// table, and neighbours are alike.
	pages       [][]solution
	size, count int // how many it holds, and how many it will

	// holders has, for each empty cell of the draft and each digit, a bit for
	// every solution with that digit there. It is nil if there is none.
	holders [81][10][]uint64
	words   int // the length of each

	empty   []sudoku.Cell
	batch   []sudoku.Grid // addAll's buffer
	filters [81][]uint64  // rival's
}

// newTable lists the solutions of a draft that has count of them.
func newTable(ctx context.Context, e classic.Engine, draft sudoku.Grid, count int) (*table, error) {
	t := &table{count: count, words: (count + 63) / 64}
	for cell := range sudoku.Cell(len(draft)) {
		if draft[cell] == 0 {
			t.empty = append(t.empty, cell)
		}
	}
	if err := t.addAll(ctx, e, draft); err != nil {
		return nil, err
	}
	if t.size != count || count == 0 {
		return nil, search.Refuse("Solver", "missed some solutions of %v", draft)
	}
	return t, nil
}

func (t *table) at(i int) *solution { return &t.pages[i/pageSize][i%pageSize] }

// addAll splits a grid on its first empty cell until it has few solutions.
func (t *table) addAll(ctx context.Context, e classic.Engine, grid sudoku.Grid) error {
	t.batch = t.batch[:0]
	err := e.Each(ctx, grid, func(g sudoku.Grid) bool {
		t.batch = append(t.batch, g)
		return len(t.batch) <= sortedAtOnce
	})
	if err == nil && len(t.batch) <= sortedAtOnce {
		slices.SortFunc(t.batch, func(a, b sudoku.Grid) int { return bytes.Compare(a[:], b[:]) })
		for i := range t.batch {
			t.add(&t.batch[i])
		}
		return nil
	}
	cell := bytes.IndexByte(grid[:], 0)
	for digit := uint8(1); digit <= 9 && err == nil && t.size <= t.count; digit++ {
		grid[cell] = digit
		err = t.addAll(ctx, e, grid)
	}
	return err
}

func (t *table) add(g *sudoku.Grid) {
	i := t.size
	t.size++
	if t.size > t.count {
		return
	}
	if i%pageSize == 0 {
		t.pages = append(t.pages, make([]solution, min(pageSize, t.count-i)))
	}
	*t.at(i) = pack(g)
	for _, cell := range t.empty {
		holders := &t.holders[cell][g[cell]]
		if *holders == nil {
			*holders = make([]uint64, t.words)
		}
		(*holders)[i/64] |= 1 << (i % 64)
	}
}

// rival looks for another solution that agrees with the target in the given
// cells. It returns where they differ, which is nowhere if there is none, and
// the ticks that it took.
func (t *table) rival(target int, given sudoku.CellSet) (least sudoku.CellSet, ticks int) {
	own := t.at(target)
	filters := t.filters[:0]
	for cell := range given.All() {
		filters = append(filters, t.holders[cell][own.digit(cell)])
	}
	compared, leastSize := 0, 82
	for i := 0; i < 2*t.words && compared < rivalsCompared; i++ {
		word := target/64 + (i/2 ^ -(i & 1)) // outwards: +0, -1, +1, -2, ...
		if word < 0 || word >= t.words {
			continue
		}
		matches := ^uint64(0) >> max(0, 64*(word+1)-t.size)
		for _, holders := range filters {
			matches &= holders[word]
		}
		ticks += 2
		for ; matches != 0; matches &= matches - 1 {
			differing := own.difference(t.at(64*word + bits.TrailingZeros64(matches)))
			if size := differing.Len(); 0 < size && size < leastSize {
				least, leastSize = differing, size
			}
			compared++
		}
	}
	return least, 32 + ticks + 2*compared
}
