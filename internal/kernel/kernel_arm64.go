//go:build !purego

package kernel

const neon = portable + 1

var names = [...]string{portable: "portable", neon: "neon"}

// Go itself needs NEON, so every CPU has it.
func supported() []Kernel { return []Kernel{neon, portable} }

func (k Kernel) decode(g *Grid, text *[81]byte) bool {
	if k == neon {
		return decodeNEON(g, text)
	}
	return decodePortable(g, text)
}

func (k Kernel) encode(text *[81]byte, g *Grid) bool {
	if k == neon {
		return encodeNEON(text, g)
	}
	return encodePortable(text, g)
}

func (k Kernel) load(b *Board, g *Grid) bool {
	if k == neon {
		return loadNEON(b, g)
	}
	return loadPortable(b, g)
}

func (k Kernel) store(g *Grid, solved *Board) {
	if k == neon {
		storeNEON(g, solved)
	} else {
		storePortable(g, solved)
	}
}

func (k Kernel) place(b, from *Board, at spot, digit uint8) {
	if k == neon {
		placeNEON(b, from, int(at), int(digit))
	} else {
		placePortable(b, from, at, digit)
	}
}

func (k Kernel) intersect(b, x, y *Board) {
	if k == neon {
		intersectNEON(b, x, y)
	} else {
		intersectPortable(b, x, y)
	}
}

func (k Kernel) propagate(b *Board) Status {
	if k == neon {
		return propagateNEON(b)
	}
	return propagatePortable(b)
}

func (k Kernel) count(b *Board, limit int, last *Board) (found int, drained bool) {
	if k == neon {
		return countNEON(b, limit, assemblySlice, last)
	}
	return countPortable(b, limit, last)
}

func (k Kernel) explore(pending *stack, limit int, last *Board) (found int) {
	if k == neon {
		return exploreNEON(pending, limit, assemblySlice, last)
	}
	return explorePortable(pending, limit, last)
}

// The program in _asm/neon writes these functions to neon_arm64.s, and explains them.

//go:noescape
func decodeNEON(to *Grid, from *[81]byte) bool

//go:noescape
func encodeNEON(to *[81]byte, from *Grid) bool

//go:noescape
func loadNEON(b *Board, grid *Grid) bool

//go:noescape
func storeNEON(grid *Grid, solved *Board)

//go:noescape
func placeNEON(b, from *Board, at, digit int)

//go:noescape
func intersectNEON(b, x, y *Board)

//go:noescape
func propagateNEON(b *Board) Status

//go:noescape
func countNEON(b *Board, limit, nodes int, last *Board) (found int, drained bool)

//go:noescape
func exploreNEON(pending *stack, limit, nodes int, last *Board) (found int)
