package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/sudoku/sudoku/internal/kernel/_asm/layout"
	"github.com/sudoku/sudoku/internal/kernel/_asm/tally"
)

// A board is a kernel.Board in four registers:
//
//	0, 1, 2   a band each, with a lane for each of the digits 1 to 8
//	3         digit 9, as a cell set
//
// A cell set has the bands 0, 1, 2 and 2 again in the lanes of each half.
type board [4]vector

const nine = 3

// each builds a board register by register.
func each(f func(i int) vector) (b board) {
	for i := range b {
		b[i] = f(i)
	}
	return b
}

func newBoard() board { return each(func(int) vector { return build.YMM() }) }

func (b board) read(from operand.Mem) board {
	for band := range nine {
		build.VMOVDQU(from.Offset(32*band), b[band])
	}
	build.VPSHUFD(operand.U8(0|1<<2|2<<4|2<<6), readHalf(from.Offset(32*nine)), b[nine])
	return b
}

func (b board) write(to operand.Mem) {
	for i, v := range b {
		build.VMOVDQU(v, to.Offset(32*i))
	}
}

// keep removes the candidates that are not in a mask for each register.
func (b board) keep(mask func(i int) vector) {
	for i := range b {
		build.VPAND(mask(i), b[i], b[i])
	}
}

// spread lines a cell set up with register i of a board.
func spread(cells vector, i int) vector {
	if i == nine {
		return cells
	}
	return pick(cells, i, i, i, i)
}

// otherBands returns digit 9's lanes for the next band and the one after it.
func otherBands(cells vector) (next, last vector) {
	return pick(cells, 1, 2, 0, 0), pick(cells, 2, 0, 1, 1)
}

// fillRows returns every cell of each row in which masks has one.
func fillRows(masks vector) vector {
	carries := and(add(masks, all(layout.WholeBand)), all(layout.SpareBits))
	return subtract(carries, right(carries, 9))
}

// columns has the columns in use in its low nine bits, and junk above.
func columns(masks vector) vector {
	return or(or(masks, right(masks, layout.RowStride)), right(masks, 2*layout.RowStride))
}

// count adds up the digits of each cell, as a tally of cell sets. It transposes
// as it adds, so that the three bands end up sharing one register.
func (b board) count(levels int) []vector {
	adder := tally.Adder[vector]{And: and, Or: or, Levels: levels}
	bands01 := adder.Fold(b[0:1], b[1:2], zipLow, zipHigh)
	band2 := adder.Fold(b[2:3], b[2:3], zipLow, zipHigh)
	halves := adder.Fold(bands01, band2, lowPairs, highPairs)
	swapped := make([]vector, len(halves))
	for k := range halves {
		swapped[k] = swapHalves(halves[k])
	}
	return adder.Add(adder.Add(halves, b[nine:]), swapped) // digit 9 fills the swap's delay
}

// effectOf returns the kernel's effect of a spot: the peers, and 16 bytes on
// the cell itself. It overwrites spot.
func effectOf(spot reg.Register) operand.Mem {
	effects := build.GP64()
	build.LEAQ(operand.NewDataAddr(operand.Symbol{Name: "·effects"}, 0), effects)
	build.SHLQ(operand.U8(layout.EffectShift), spot)
	build.ADDQ(effects, spot)
	return operand.Mem{Base: spot}
}

// readSpread reads a cell set, lined up with register i of a board.
func readSpread(from operand.Mem, i int) vector {
	if i == nine {
		return readHalf(from)
	}
	return readLane(from.Offset(4 * i))
}

// digitLanes returns a board whose masks are all set for one digit, counted
// from 0, and empty for the rest. It overwrites digit.
func digitLanes(digit reg.Register) board {
	lanes := table("digitLanes", 9*16, func(i int) uint32 { return when(i/16 == min(i%16, 8)) })
	base := build.GP64()
	build.LEAQ(lanes, base)
	build.SHLQ(operand.U8(6), digit)
	entry := operand.Mem{Base: base, Index: digit, Scale: 1}
	low := read(entry)
	return board{low, low, low, read(entry.Offset(32))}
}

func emitPlace() {
	begin("placeAVX2", "(b, from *byte, at, digit int)")
	b := newBoard().read(pointer("from"))
	effect := effectOf(integer("at"))
	digit := integer("digit")
	build.DECQ(digit)
	lanes := digitLanes(digit)
	each(func(i int) vector {
		return notAnd(choose(lanes[i], readSpread(effect, i), readSpread(effect.Offset(16), i)), b[i])
	}).write(pointer("b"))
	leave()
}

func emitIntersect() {
	begin("intersectAVX2", "(b, x, y *byte)")
	x, y := pointer("x"), pointer("y")
	each(func(i int) vector { return and(read(x.Offset(32*i)), y.Offset(32*i)) }).write(pointer("b"))
	leave()
}
