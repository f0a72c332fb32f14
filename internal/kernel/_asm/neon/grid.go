package main

import "github.com/sudoku/sudoku/internal/kernel/_asm/layout"

// Grids and boards are converted through four planes: the cell sets in which
// the value has its bit 0, 1, 2 or 3. That takes no loop over the clues.
const planes = 4

const eachByte = 0x01010101

// chunks are where six vectors start that cover a grid and nothing beyond it.
var chunks = []int{0, 16, 32, 48, 64, 81 - 16}

// returnAtMostNine sets the function's result to whether every byte is.
func returnAtMostNine(values []vector) {
	emit("CMP $9, R%d", firstLane(greatestByte(fold(greatestBytes, values...))))
	returnBool("ret", compute("CSET LS, R%d"))
}

// lacksBit has the lanes of register i set whose digit lacks a bit.
func lacksBit(i, bit int) vector {
	return fetch(ofDigits(i, func(digit uint32) uint32 { return digit>>bit&1 - 1 }))
}

// readValues returns two vectors for each band, with each value in the byte
// whose index is its bit.
func readValues(grid scalar) (values []vector) {
	for band := range 3 {
		for part := range 2 {
			order := resident(ofBytes(func(i int) uint8 { return layout.CellOfBit(16*part + i) }))
			values = append(values, lookUp(read(grid, 27*band+part*layout.UpperStart), order))
		}
	}
	return values
}

// gatherPlane makes a cell set of one bit of each value. Each byte gets the weight
// of its bit, and three rounds of additions turn eight bytes into one.
func gatherPlane(values []vector, bit int) vector {
	wanted := fetch(ofBytes(func(int) uint8 { return 1 << bit }))
	weights := resident(ofBytes(func(i int) uint8 { return 1 << (i % 8) }))
	weigh := func(i int) vector { return and(overlapBytes(values[i], wanted), weights) }
	band := func(n int) vector { return addBytePairs(weigh(2*n), weigh(2*n+1)) }
	last := band(2)
	return fold(addBytePairs, band(0), band(1), last, last)
}

func emitLoad() {
	values := readValues(param("grid"))
	returnAtMostNine(values)
	var plane [planes]vector
	for bit := range plane {
		plane[bit] = gatherPlane(values, bit)
	}
	empty := andNot(all(layout.WholeBand), fold(or, plane[:]...))

	var clues board
	for bit, cells := range plane {
		lacks := [halves]vector{lacksBit(0, bit), lacksBit(1, bit)}
		lined := spread(cells)
		for i := range nine {
			if matches := xor(lined[i], lacks[i%halves]); bit == 0 {
				clues[i] = matches
			} else {
				clues[i].keep(matches)
			}
		}
	}
	clues[nine] = and(plane[0], plane[3])

	comment("A digit may go in its clues, and in the empty cells that they do not see.")
	used := each(func(i int) vector { return columns(clues[i]) })
	inColumns, free := used.inAnyBand(), spread(empty)
	each(func(i int) vector {
		seen := or(inColumns[i], fillMinirows(minirows(used[i]), 2))
		mask := or(and(andNot(free[i], seen), orEmptyRows(clues[i])), clues[i])
		// Two in a row is the one conflict that a sweep would miss.
		twice := overlap(clues[i], add(clues[i], all(layout.WholeBand)))
		return andNot(mask, twice)
	}).write(param("b"))
}

func emitStore() {
	b := newBoard().read(param("solved"))
	var plane [planes]vector
	for bit := range plane {
		lacks := byDigit(func(i int) vector { return lacksBit(i, bit) })
		plane[bit] = each(func(i int) vector { return andNot(b[i], lacks[i]) }).sum()
	}
	grid := param("grid")
	for _, start := range chunks {
		byteOfCell := fetch(ofBytes(func(i int) uint8 { return uint8(layout.Spot(start+i) / 8) }))
		bitOfCell := fetch(ofBytes(func(i int) uint8 { return 1 << (layout.Spot(start+i) % 8) }))
		values := all(0)
		for bit, cells := range plane {
			values = choose(all(eachByte<<bit), overlapBytes(lookUp(cells, byteOfCell), bitOfCell), values)
		}
		values.write(grid, start)
	}
}
