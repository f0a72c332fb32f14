//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

// The program in _asm writes these functions, and explains them. The methods of
// Kernel say what they do.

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
