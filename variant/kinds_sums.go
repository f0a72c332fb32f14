package variant

import "slices"

// This file has the lines that add up their digits. A cell counts at each visit.

// Arrow makes the digits of the shaft, which may repeat, add up to the bulb. A bulb
// of two or three cells is a pill: its cells, as listed, count a hundredfold,
// tenfold and once. Cells is the bulb and then the shaft, and Values is {the number
// of cells in the bulb}. A bulb with several shafts is several rules.
func Arrow(bulb, shaft []Cell) Rule { return newRule(KindArrow, slices.Concat(bulb, shaft), len(bulb)) }

var arrowKind = kindEntry{
	text: "arrow", noun: "arrow",
	shape: shape{cells: plainLine.cells, values: oneValue, revisits: true, fault: func(_ *layout, r Rule) string {
		if r.Values[0] == len(r.Cells) {
			return "it has no shaft"
		}
		return outOfRange("number of cells in the bulb", r.Values[0], 1, min(3, len(r.Cells)-1))
	}},
	check: func(c *checker, r Rule) {
		var number span
		for _, cell := range r.Cells[:r.Values[0]] {
			digit := c.sum(cell)
			number = span{10*number.least + digit.least, 10*number.most + digit.most}
		}
		if !number.meets(c.sum(r.Cells[r.Values[0]:]...)) {
			c.blame(r.Cells...)
		}
	},
	compile: func(c *compiler, r Rule) { c.balance(r.Cells[r.Values[0]:], r.Cells[:r.Values[0]], 10) },
}

// DoubleArrow is a line whose two ends have the same sum as its inner cells. With no
// inner cell it says nothing.
func DoubleArrow(cells ...Cell) Rule { return newRule(KindDoubleArrow, cells) }

var doubleArrowKind = equalSums("doublearrow", "double arrow", func(_ *layout, line []Cell) [][]Cell {
	first, inner, last := splitEnds(line)
	if len(inner) == 0 {
		return nil
	}
	return [][]Cell{{first, last}, inner}
})

// Zipper is a line on which all pairs of cells equally far from the middle have one
// sum. If there is a middle cell, that sum is its digit.
func Zipper(cells ...Cell) Rule { return newRule(KindZipper, cells) }

var zipperKind = equalSums("zipper", "zipper line", func(_ *layout, line []Cell) [][]Cell {
	parts := make([][]Cell, 0, len(line)/2+1)
	for ; len(line) > 1; line = line[1 : len(line)-1] {
		parts = append(parts, []Cell{line[0], line[len(line)-1]})
	}
	if len(line) == 1 {
		parts = append(parts, line)
	}
	return parts
})

// RegionSum is a line that the regions' borders cut into pieces of equal sum. Each
// visit to a region is a piece of its own, cells in no region are skipped, and the
// ends of a loop are not joined.
func RegionSum(cells ...Cell) Rule { return newRule(KindRegionSum, cells) }

var regionSumKind = equalSums("regionsum", "region-sum line", func(l *layout, line []Cell) [][]Cell {
	line = slices.DeleteFunc(slices.Clone(line), func(c Cell) bool { return l.regionOf(c) < 0 })
	parts, start := make([][]Cell, 0, len(line)), 0
	for i, c := range line {
		if i+1 == len(line) || l.regionOf(line[i+1]) != l.regionOf(c) {
			parts, start = append(parts, line[start:i+1]), i+1
		}
	}
	return parts
})

// equalSums makes the kind of a line whose parts all have one sum.
func equalSums(text, noun string, partsOf func(l *layout, line []Cell) [][]Cell) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: plainLine,
		check: func(c *checker, r Rule) {
			parts, common := partsOf(c.layout, r.Cells), span{0, maxSum}
			for _, part := range parts {
				sum := c.sum(part...)
				common = span{max(common.least, sum.least), min(common.most, sum.most)}
			}
			if common.least > common.most {
				c.blame(slices.Concat(parts...)...)
			}
		},
		compile: func(c *compiler, r Rule) {
			parts := partsOf(c.layout, r.Cells)
			slices.SortStableFunc(parts, func(a, b []Cell) int { return len(a) - len(b) })
			for i := 1; i < len(parts); i++ {
				c.balance(parts[i], parts[0], 1)
			}
		},
	}
}
