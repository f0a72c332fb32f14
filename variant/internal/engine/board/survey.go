package board

import (
	"math"
	"math/bits"
)

// An outlook is what a survey finds. A cell or places are packed under their cost, so that the least is the best.
type outlook struct {
	size   uint32 // of the position
	cell   uint32 // cost<<16 | slot; all ones if no cell is open
	places uint32 // (cost-1)<<16 | house<<4 | digit-1; a cost of 0 means no places, and wraps around
}

// mostHouses has room for the rows, columns and regions, and one for the cells that have no region.
const mostHouses = 3*MaxSize + 1

// surveyPortable sizes up the open cells of a position, and finds the cheapest cell and the
// cheapest places in the first so many houses. It is the specification of the assembly.
func surveyPortable(p *position, open *slotSet, t *prices, houses int, out *outlook) {
	var totals [mostHouses][MaxSize]uint32
	*out = outlook{0, math.MaxUint32, math.MaxUint32}
	var inUse uint16
	for i, word := range open {
		for ; word != 0; word &= word - 1 {
			slot := uint8(64*i) + lowest(word)
			count, in := bits.OnesCount16(p[slot]), t.houses[slot]
			row, column, region := &totals[in[0]], &totals[in[1]], &totals[in[2]]
			total, width := uint32(0), uint32(t.widths[count])
			for rest := p[slot]; rest != 0; rest &= rest - 1 {
				digit := bits.TrailingZeros16(rest) & 15
				cost := uint32(t.costs[slot][digit]) * width >> 16
				total, row[digit], column[digit], region[digit] = total+cost, row[digit]+cost, column[digit]+cost, region[digit]+cost
			}
			inUse |= p[slot]
			out.size += uint32(t.sizes[count])
			out.cell = min(out.cell, min(total, math.MaxUint16)<<16|uint32(slot))
		}
	}
	places := uint32(math.MaxUint32)
	for house := range houses {
		for digit, total := range totals[house][:max(1, bits.Len16(inUse))] {
			places = min(places, (min(total, math.MaxUint16)-1)<<16|uint32(house<<4|digit))
		}
	}
	out.places = places
}
