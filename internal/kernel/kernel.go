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

// A Kernel is one implementation. All find the same solutions, but not in the
// same order, nor with the same candidates left on the way. The zero value is
// the portable one.
//
// Each architecture has a file, such as kernel_amd64.go, that names its kernels
// and sends each operation to one of them. An interface or a table of functions
// would move every caller's boards to the heap.
type Kernel uint8

const portable Kernel = 0

var fastest = All()[0]

// All returns the kernels that this CPU and build can run, the fastest first.
func All() []Kernel { return supported() }

// Fastest returns the best kernel for this CPU and build.
func Fastest() Kernel { return fastest }

// Portable returns the kernel that is written in Go.
func Portable() Kernel { return portable }

// String returns a name such as "avx2" or "portable".
func (k Kernel) String() string { return names[k] }

// Decode fills g from 81 characters. It reports false, with g undefined, unless
// each is a digit or '.'.
func (k Kernel) Decode(g *Grid, text *[81]byte) bool { return k.decode(g, text) }

// Encode fills text with digits, and '.' for an empty cell. It reports false,
// with text undefined, for a value above 9.
func (k Kernel) Encode(text *[81]byte, g *Grid) bool { return k.encode(text, g) }

// Load sets b to the candidates that g's clues leave. If clues conflict, the
// board is dead. It reports false, with b undefined, for a value above 9.
func (k Kernel) Load(b *Board, g *Grid) bool { return k.load(b, g) }

// Store writes the digits of a solved board to g.
func (k Kernel) Store(g *Grid, solved *Board) { k.store(g, solved) }

// Place sets b to from with a digit put in a cell. They may be the same board.
func (k Kernel) Place(b, from *Board, cell int, digit uint8) { k.place(b, from, spotOf(cell), digit) }

// Intersect sets b to the candidates that x and y share.
func (k Kernel) Intersect(b, x, y *Board) { k.intersect(b, x, y) }

// Propagate removes the candidates that singles and locked candidates rule
// out. A dead board is left undefined.
func (k Kernel) Propagate(b *Board) Status { return k.propagate(b) }

// Count counts b's solutions up to a positive limit, and stores the last one
// counted in last. It looks at the context only if it takes long.
func (k Kernel) Count(ctx context.Context, b *Board, limit int, last *Board) (int, error) {
	// Nearly every search ends within one slice, and needs no stack that can be
	// resumed. Clearing one would take longer than solving an easy puzzle.
	found, drained := k.count(b, limit, last)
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
