// Package kernel is the fast solver: a depth-first search over bit masks, in
// AVX2 or NEON assembly where the CPU has it and in Go elsewhere, with a slower
// but steadier search for inputs that defeat its branching rule.
//
// Cells count from 0 and digits from 1. Callers pass only values in range.
package kernel

import "math/bits"

// A Grid is a sudoku.Grid, which this package cannot import.
type Grid = [81]uint8

// A band is three rows of the grid, as a mask with one bit for each cell:
//
//	bit  29  28 ... 20  19  18 ... 10   9  8 ... 0
//	      -    row 2     -    row 1     -   row 0
//
// The spare bit above each row catches a carry, so that one addition can test
// all three rows at once.
const (
	rowStride = 10
	firstRow  = 1<<9 - 1
	eachRow   = 1 | 1<<rowStride | 1<<(2*rowStride) // times a row, copies it to all three
	wholeBand = firstRow * eachRow
	spareBits = eachRow << 9
)

// A Board holds the candidates of a position: for each digit and band, the
// cells where the digit may still go. The masks lie as the assembly loads them:
//
//	 0 ...  7   band 0, digits 1 to 8
//	 8 ... 15   band 1, digits 1 to 8
//	16 ... 23   band 2, digits 1 to 8
//	24 ... 26   digit 9, bands 0 to 2
//	27 ... 31   padding, of any value
type Board struct{ masks [32]uint32 }

// slot returns the index of the mask of a digit and band.
func slot(digit uint8, band int) int {
	if digit == 9 {
		return (24 + band) & 31
	}
	return (8*band + int(digit) - 1) & 31
}

// A spot is a cell as the masks see it: 32 times its band, plus its bit.
type spot uint8

func spotOf(cell int) spot { return spots[cell] }
func (s spot) band() int   { return int(s >> 5) }
func (s spot) bit() uint32 { return 1 << (s & 31) }

func (s spot) cell() int {
	bit := int(s & 31)
	return 27*s.band() + bit - bit/rowStride
}

// firstSpot returns the lowest cell in a mask of a band.
func firstSpot(band int, mask uint32) spot { return spot(32*band + bits.TrailingZeros32(mask)) }

// Empty returns the board of the empty grid.
func Empty() Board { return emptyBoard }

// Forbid removes one candidate.
func (b *Board) Forbid(cell int, digit uint8) { b.forbid(spotOf(cell), digit) }

func (b *Board) forbid(s spot, digit uint8) { b.masks[slot(digit, s.band())] &^= s.bit() }

// Candidates returns the digits that a cell may hold: bit d for the digit d.
func (b *Board) Candidates(cell int) uint16 { return b.candidates(spotOf(cell)) }

func (b *Board) candidates(s spot) uint16 {
	m, bit := (*[8]uint32)(b.masks[8*(s.band()&3):]), s&31
	return uint16(m[0]>>bit&1<<1 | m[1]>>bit&1<<2 | m[2]>>bit&1<<3 | m[3]>>bit&1<<4 |
		m[4]>>bit&1<<5 | m[5]>>bit&1<<6 | m[6]>>bit&1<<7 | m[7]>>bit&1<<8 |
		b.masks[slot(9, s.band())]>>bit&1<<9)
}

// place removes the other digits from a cell, and the digit from its peers.
func (b *Board) place(s spot, digit uint8) {
	band, bit := s.band(), s.bit()
	own := &b.masks[slot(digit, band)]
	before := *own
	m := (*[8]uint32)(b.masks[8*(band&3):])
	for i := range m {
		m[i] &^= bit
	}
	b.masks[slot(9, band)] &^= bit
	*own = before
	for band, peers := range effects[s].peers[:3] {
		b.masks[slot(digit, band)] &^= peers
	}
}

// lowestDigit returns the least digit in a set of candidates.
func lowestDigit(candidates uint16) uint8 { return uint8(bits.TrailingZeros16(candidates)) }
