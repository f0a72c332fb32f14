package kernel

import "context"

// A Status is what is known about a board.
type Status int

// The assembly returns these values too.
const (
	Dead   Status = iota // it has no solution
	Solved               // one candidate is left in each cell, and no rule is broken
	Open                 // it needs a guess
)

// A Kernel is one of the two implementations. They find the same solutions,
// but not in the same order, nor with the same candidates left on the way.
type Kernel struct{ avx2 bool }

// Fastest returns the best kernel for this CPU and build.
func Fastest() Kernel { return Kernel{avx2: hasAVX2} }

// Portable returns the kernel that is written in Go.
func Portable() Kernel { return Kernel{} }

// String returns "avx2" or "portable".
func (k Kernel) String() string {
	if k.avx2 {
		return "avx2"
	}
	return "portable"
}

// Load sets b to the candidates that g's clues leave. If clues conflict, the
// board is dead. It reports false, with b undefined, for a value above 9.
func (k Kernel) Load(b *Board, g *Grid) bool {
	if k.avx2 {
		return loadAVX2(b, g)
	}
	return loadPortable(b, g)
}

// Store writes the digits of a solved board to g.
func (k Kernel) Store(g *Grid, solved *Board) {
	if k.avx2 {
		storeAVX2(g, solved)
		return
	}
	storePortable(g, solved)
}

// Place sets b to from with a digit put in a cell. They may be the same board.
func (k Kernel) Place(b, from *Board, cell int, digit uint8) {
	if k.avx2 {
		placeAVX2(b, from, int(spotOf(cell)), int(digit))
		return
	}
	*b = *from
	b.place(spotOf(cell), digit)
}

// Intersect sets b to the candidates that x and y share.
func (k Kernel) Intersect(b, x, y *Board) {
	if k.avx2 {
		intersectAVX2(b, x, y)
		return
	}
	for i := range b.masks {
		b.masks[i] = x.masks[i] & y.masks[i]
	}
}

// Propagate removes the candidates that singles and locked candidates rule
// out. A dead board is left undefined.
func (k Kernel) Propagate(b *Board) Status {
	if k.avx2 {
		return propagateAVX2(b)
	}
	return propagatePortable(b)
}

// Count counts b's solutions up to a positive limit, and stores the last one
// counted in last. It looks at the context only if it takes long.
func (k Kernel) Count(ctx context.Context, b *Board, limit int, last *Board) (int, error) {
	// Nearly every search ends within one slice, and needs no stack that can be
	// resumed. Clearing one would take longer than solving an easy puzzle.
	var found int
	var drained bool
	if k.avx2 {
		found, drained = countAVX2(b, limit, assemblySlice, last)
	} else {
		found, drained = countPortable(b, limit, last)
	}
	if drained || found == limit {
		return found, nil
	}
	return k.countInSlices(ctx, b, limit, last, found == 0)
}

func (k Kernel) countInSlices(ctx context.Context, b *Board, limit int, last *Board, stalled bool) (int, error) {
	search := Search{kernel: k, root: *b, stalled: stalled}
	search.restart()
	return search.Advance(ctx, limit, last)
}

// explore visits one slice of nodes, or fewer if it finds limit solutions or
// empties the stack. It stores the last solution and returns their number.
func (k Kernel) explore(pending *stack, limit int, last *Board) int {
	if k.avx2 {
		return exploreAVX2(pending, limit, assemblySlice, last)
	}
	return explorePortable(pending, limit, last)
}

// Each calls visit with each solution of b, until it returns false. The only
// error is the context's.
func (k Kernel) Each(ctx context.Context, b *Board, visit func(Grid) bool) error {
	var (
		search   Search
		solved   Board
		solution Grid
	)
	search.Start(k, b)
	for {
		if found, err := search.Advance(ctx, 1, &solved); found == 0 {
			return err
		}
		k.Store(&solution, &solved)
		if !visit(solution) {
			return nil
		}
	}
}
