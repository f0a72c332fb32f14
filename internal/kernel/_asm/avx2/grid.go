package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/sudoku/sudoku/internal/kernel/_asm/layout"
)

// Grids and boards are converted through four planes: the cell sets in which
// the value has its bit 0, 1, 2 or 3. That takes no loop over the clues.
const planes = 4

const eachByte = 0x01010101

// chunks are where three vectors start that cover a grid and nothing beyond it.
var chunks = []int{0, 32, 81 - 32}

// returnAtMostNine sets the function's result to whether every byte is.
func returnAtMostNine(values vector) {
	excess, ok := binary(build.VPSUBUSB, values, all(9*eachByte)), build.GP8()
	build.VPTEST(excess, excess)
	build.SETEQ(ok)
	build.Store(ok, build.ReturnIndex(0))
}

// hasBit has the lanes set whose digit has a bit.
func hasBit(bit int) vector {
	return table(fmt.Sprint("hasBit", bit), 8, func(lane int) uint32 { return when((lane+1)>>bit&1 != 0) })
}

func lacksBit(bit int) vector {
	return table(fmt.Sprint("lacksBit", bit), 8, func(lane int) uint32 { return when((lane+1)>>bit&1 == 0) })
}

// readBand returns a band's values, each in the byte whose index is its bit.
func readBand(from operand.Mem) vector {
	values := build.YMM()
	build.VMOVDQU(from, values.AsX())
	build.VINSERTI128(operand.U8(1), from.Offset(layout.UpperStart), values, values)
	return binary(build.VPSHUFB, values, table("cellOfBit", 32, layout.CellOfBit))
}

// readPlane gathers one bit of each value into a cell set.
func readPlane(bands [3]vector, bit int) vector {
	var masks [3]reg.GPVirtual
	for band, values := range bands {
		masks[band] = build.GP32()
		build.VPMOVMSKB(left(values, 7-bit), masks[band])
	}
	cells := build.YMM()
	build.VMOVD(masks[0], cells.AsX())
	build.VPINSRD(operand.U8(1), masks[1], cells.AsX(), cells.AsX())
	build.VPINSRD(operand.U8(2), masks[2], cells.AsX(), cells.AsX())
	build.VINSERTI128(operand.U8(1), cells.AsX(), cells, cells)
	return pick(cells, 0, 1, 2, 2)
}

func emitLoad() {
	begin("loadAVX2", "(b, grid *byte) bool")
	g := pointer("grid")
	bands := [3]vector{readBand(g), readBand(g.Offset(27)), readBand(g.Offset(54))}
	highest := binary(build.VPMAXUB, binary(build.VPMAXUB, bands[0], bands[1]), bands[2])
	returnAtMostNine(highest)

	var plane [planes]vector
	for bit := range plane {
		plane[bit] = readPlane(bands, bit)
	}
	empty := notAnd(or(or(plane[0], plane[1]), or(plane[2], plane[3])), all(layout.WholeBand))
	clues := each(func(i int) vector {
		if i == nine {
			return and(plane[0], plane[3])
		}
		matches := func(bit int) vector { return xor(spread(plane[bit], i), lacksBit(bit)) }
		return and(and(matches(0), matches(1)), and(matches(2), matches(3)))
	})

	build.Comment("A digit may go in its clues, and in the empty cells that they do not see.")
	next, last := otherBands(clues[nine])
	inColumns := func(a, b, c vector) vector {
		return multiply(and(columns(or(or(a, b), c)), all(layout.FirstRow)), all(layout.EachRow))
	}
	low := inColumns(clues[0], clues[1], clues[2])
	seen := board{low, low, low, inColumns(clues[nine], next, last)}
	each(func(i int) vector {
		used := columns(clues[i])
		boxes := multiply(and(or(or(used, right(used, 1)), right(used, 2)), all(0o111)), all(7*layout.EachRow))
		mask := or(notAnd(or(or(seen[i], fillRows(clues[i])), boxes), spread(empty, i)), clues[i])
		// Two in a row is the one conflict that a sweep would miss.
		twice := and(clues[i], subtract(or(clues[i], all(layout.SpareBits)), all(layout.EachRow)))
		return and(mask, equal(twice, all(0)))
	}).write(pointer("b"))
	leave()
}

func emitStore() {
	begin("storeAVX2", "(grid, solved *byte)")
	b := newBoard().read(pointer("solved"))
	var plane [planes]vector
	for bit := range plane {
		plane[bit] = each(func(i int) vector {
			switch {
			case i != nine:
				return and(b[i], hasBit(bit))
			case 9>>bit&1 != 0:
				return b[nine]
			}
			return read(all(0))
		}).count(1)[0]
	}
	g := pointer("grid")
	for _, start := range chunks {
		byteOfCell := table(fmt.Sprint("byteOfCell", start), 32, func(i int) uint8 { return uint8(layout.Spot(start+i) / 8) })
		bitOfCell := table(fmt.Sprint("bitOfCell", start), 32, func(i int) uint8 { return 1 << (layout.Spot(start+i) % 8) })
		values := read(all(0))
		for bit := planes - 1; bit >= 0; bit-- {
			isSet := binary(build.VPCMPEQB, and(binary(build.VPSHUFB, plane[bit], byteOfCell), bitOfCell), bitOfCell)
			values = binary(build.VPSUBB, add(values, values), isSet) // a match is -1
		}
		build.VMOVDQU(values, g.Offset(start))
	}
	leave()
}
