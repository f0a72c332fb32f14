//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

const avx2 = portable + 1

var names = [...]string{portable: "portable", avx2: "avx2"}

func supported() []Kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT {
		return []Kernel{avx2, portable}
	}
	return []Kernel{portable}
}

func (k Kernel) decode(g *Grid, text *[81]byte) bool {
	if k == avx2 {
		return decodeAVX2(g, text)
	}
	return decodePortable(g, text)
}

func (k Kernel) encode(text *[81]byte, g *Grid) bool {
	if k == avx2 {
		return encodeAVX2(text, g)
	}
	return encodePortable(text, g)
}

func (k Kernel) load(b *Board, g *Grid) bool {
	if k == avx2 {
		return loadAVX2(b, g)
	}
	return loadPortable(b, g)
}

func (k Kernel) store(g *Grid, solved *Board) {
	if k == avx2 {
		storeAVX2(g, solved)
	} else {
		storePortable(g, solved)
	}
}

func (k Kernel) place(b, from *Board, at spot, digit uint8) {
	if k == avx2 {
		placeAVX2(b, from, int(at), int(digit))
	} else {
		placePortable(b, from, at, digit)
	}
}

func (k Kernel) intersect(b, x, y *Board) {
	if k == avx2 {
		intersectAVX2(b, x, y)
	} else {
		intersectPortable(b, x, y)
	}
}

func (k Kernel) propagate(b *Board) Status {
	if k == avx2 {
		return propagateAVX2(b)
	}
	return propagatePortable(b)
}

func (k Kernel) count(b *Board, limit int, last *Board) (found int, drained bool) {
	if k == avx2 {
		return countAVX2(b, limit, assemblySlice, last)
	}
	return countPortable(b, limit, last)
}

func (k Kernel) explore(pending *stack, limit int, last *Board) (found int) {
	if k == avx2 {
		return exploreAVX2(pending, limit, assemblySlice, last)
	}
	return explorePortable(pending, limit, last)
}

// The program in _asm/avx2 writes these functions to avx2_amd64.s, and explains them.

//go:noescape
func decodeAVX2(to *Grid, from *[81]byte) bool

//go:noescape
func encodeAVX2(to *[81]byte, from *Grid) bool

//go:noescape
func loadAVX2(b *Board, grid *Grid) bool

//go:noescape
func storeAVX2(grid *Grid, solved *Board)

//go:noescape
func placeAVX2(b, from *Board, at, digit int)

//go:noescape
func intersectAVX2(b, x, y *Board)

//go:noescape
func propagateAVX2(b *Board) Status

//go:noescape
func countAVX2(b *Board, limit, nodes int, last *Board) (found int, drained bool)

//go:noescape
func exploreAVX2(pending *stack, limit, nodes int, last *Board) (found int)
