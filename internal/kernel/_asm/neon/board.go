package main

import (
	"github.com/sudoku/sudoku/internal/kernel/_asm/layout"
	"github.com/sudoku/sudoku/internal/kernel/_asm/tally"
)

// A board is a kernel.Board in seven registers:
//
//	0, 2, 4   a band each, with a lane for each of the digits 1 to 4
//	1, 3, 5   the same, for the digits 5 to 8
//	6         digit 9, as a cell set
//
// A cell set has the bands 0, 1, 2 and 2 again in its lanes.
type board [7]vector

const (
	halves = 2 // registers to a band
	nine   = 6
)

// each builds a board register by register.
func each(f func(i int) vector) (b board) {
	for i := range b {
		b[i] = f(i)
	}
	return b
}

// bands returns the three registers of the digits 1 to 4, or 5 to 8.
func (b board) bands(half int) []vector { return []vector{b[half], b[halves+half], b[2*halves+half]} }

func newBoard() board { return each(func(int) vector { return newVector() }) }

func (b board) read(from scalar) board {
	for i := 0; i < nine; i += 2 {
		emit("FLDPQ %d(R%d), (F%d, F%d)", 16*i, from, b[i], b[i+1])
	}
	emit("FMOVQ %d(R%d), F%d", 16*nine, from, b[nine])
	emit("VMOV V%d.S[2], V%d.S[3]", b[nine], b[nine]) // in memory, the last lane is padding
	return b
}

func (b board) write(to scalar) {
	for i := 0; i < nine; i += 2 {
		emit("FSTPQ (F%d, F%d), %d(R%d)", b[i], b[i+1], 16*i, to)
	}
	b[nine].write(to, 16*nine)
}

// spread lines a cell set up with the registers of a board.
func spread(cells vector) board {
	first, second, third := repeatLane(cells, 0), repeatLane(cells, 1), repeatLane(cells, 2)
	return board{first, first, second, second, third, third, cells}
}

// byDigit builds a board that is the same in every band. It calls f for the
// registers of band 0, and for digit 9's.
func byDigit(f func(i int) vector) board {
	low, high := f(0), f(1)
	return board{low, high, low, high, low, high, f(nine)}
}

// ofDigits returns a constant that depends on the digit in each lane of register i.
func ofDigits(i int, entry func(digit uint32) uint32) [16]byte {
	return ofLanes(func(lane int) uint32 {
		if i == nine {
			return entry(9)
		}
		return entry(uint32(4*(i%halves) + lane + 1))
	})
}

// digitsOf returns the digit of each lane of register i.
func digitsOf(i int) vector { return fetch(ofDigits(i, func(digit uint32) uint32 { return digit })) }

// nextBand turns a cell set, so that each band's lane has the band after it.
func nextBand(cells vector) vector {
	return lookUp(cells, resident(ofBytes(func(i int) uint8 { return uint8((min(i/4, 2)+1)%3*4 + i%4) })))
}

// turnRows gives each row of a band the row that is one or two further on, round
// the end. It leaves junk in the bits above the band.
func turnRows(masks vector, by int) vector {
	return joinAt((3-by)*layout.RowStride, right(masks, by*layout.RowStride), masks)
}

// columns returns every cell of each column in which masks has one, and junk
// above the band.
func columns(masks vector) vector { return or(or(masks, turnRows(masks, 1)), turnRows(masks, 2)) }

// minirows has the last bit of each minirow set if masks has a cell there, and
// junk in the other two: they carry into the last.
func minirows(masks vector) vector {
	firstTwo := all(3 * layout.FirstCells)
	return or(add(and(masks, firstTwo), firstTwo), masks)
}

// fillMinirows returns every cell of each minirow that has a certain bit set.
func fillMinirows(flags vector, bit int) vector {
	if bit > 0 {
		flags = right(flags, bit)
	}
	return multiply(and(flags, all(layout.FirstCells)), all(7))
}

// orEmptyRows returns masks and every cell of its empty rows, with junk in the
// spare bits. Adding 511 fills an empty row. Any other it leaves one short, with a
// carry to make that up.
func orEmptyRows(masks vector) vector {
	sum := add(masks, all(layout.WholeBand))
	return addRight(sum, and(sum, all(layout.SpareBits)), 9)
}

// count adds up the digits of each cell, as a tally of cell sets. It transposes
// as it adds, so that the three bands end up sharing one register.
func (b board) count(levels int) []vector {
	adder := tally.Adder[vector]{And: and, Or: or, Levels: levels}
	band := func(n int) []vector { return adder.Add([]vector{b[halves*n]}, []vector{b[halves*n+1]}) }
	bands01 := adder.Fold(band(0), band(1), evenLanes, oddLanes)
	last := band(2)
	band2 := adder.Fold(last, last, evenLanes, oddLanes)
	return adder.Add(adder.Fold(bands01, band2, evenLanes, oddLanes), b[nine:])
}

// sum adds up the masks of all digits as numbers, band by band. That gives the
// cells that hold a digit if none holds two, and something else if one does.
func (b board) sum() vector {
	first, second, third := add(b[0], b[1]), add(b[2], b[3]), add(b[4], b[5])
	return add(addPairs(addPairs(first, second), addPairs(third, third)), b[nine])
}

func effects() scalar { return compute("MOVD $·effects(SB), R%d") }

// effectAt returns the address of the kernel's effect of a spot.
func effectAt(table, spot scalar) scalar {
	return compute("ADD R%d<<%d, R%d, R%d", spot, layout.EffectShift, table)
}

func peersOf(effect scalar) vector { return read(effect, 0) }
func cellOf(effect scalar) vector  { return read(effect, 16) }

func emitPlace() {
	b := newBoard().read(param("from"))
	effect, digit := effectAt(effects(), param("at")), repeat(param("digit"))
	peers, cell := spread(peersOf(effect)), spread(cellOf(effect))
	lanes := byDigit(func(i int) vector { return equal(digit, digitsOf(i)) })
	each(func(i int) vector { return andNot(b[i], choose(lanes[i], peers[i], cell[i])) }).write(param("b"))
}

func emitIntersect() {
	x, y := newBoard().read(param("x")), newBoard().read(param("y"))
	each(func(i int) vector { return and(x[i], y[i]) }).write(param("b"))
}
