package rules

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/look"
)

// This file has the lines that add up their digits. A cell counts at each visit.

// Arrow is the entry of variant.Arrow.
var Arrow = &Kind{
	Text: "arrow", Noun: "arrow", Look: look.Arrow,
	shape: shape{Site: Line, cells: plainLine.cells, values: oneValue, revisits: true, fault: func(_ *Layout, r Rule) string {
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

// DoubleArrow is the entry of variant.DoubleArrow.
var DoubleArrow = equalSums("doublearrow", "double arrow", look.DoubleArrow, func(_ *Layout, line []Cell) iter.Seq[[]Cell] {
	first, inner, last := splitEnds(line)
	if len(inner) == 0 {
		return slices.Values([][]Cell{})
	}
	return slices.Values([][]Cell{{first, last}, inner})
})

// Zipper is the entry of variant.Zipper.
var Zipper = equalSums("zipper", "zipper line", look.Zipper, func(_ *Layout, line []Cell) iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		rest := line
		for ; len(rest) > 1; rest = rest[1 : len(rest)-1] {
			if !yield([]Cell{rest[0], rest[len(rest)-1]}) {
				return
			}
		}
		if len(rest) == 1 {
			yield(rest)
		}
	}
})

// RegionSum is the entry of variant.RegionSum.
var RegionSum = equalSums("regionsum", "region-sum line", look.Line(look.Blue), func(l *Layout, line []Cell) iter.Seq[[]Cell] {
	line = slices.DeleteFunc(slices.Clone(line), func(c Cell) bool { return l.RegionOf(c) < 0 })
	parts, start := make([][]Cell, 0, len(line)), 0
	for i, c := range line {
		if i+1 == len(line) || l.RegionOf(line[i+1]) != l.RegionOf(c) {
			parts, start = append(parts, line[start:i+1]), i+1
		}
	}
	return slices.Values(parts)
})

// equalSums makes the kind of a line whose parts all have one sum.
func equalSums(text, noun string, drawn look.Look, partsOf func(l *Layout, line []Cell) iter.Seq[[]Cell]) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: plainLine,
		check: func(c *checker, r Rule) {
			parts, common := slices.Collect(partsOf(c.Layout, r.Cells)), span{0, maxSum}
			for _, part := range parts {
				sum := c.sum(part...)
				common = span{max(common.least, sum.least), min(common.most, sum.most)}
			}
			if common.least > common.most {
				c.blame(slices.Concat(parts...)...)
			}
		},
		compile: func(c *compiler, r Rule) {
			var parts [][]Cell
			for part := range partsOf(c.Layout, r.Cells) {
				if c.stopped() {
					return
				}
				parts = append(parts, part)
			}
			// Each part is equated with the shortest, which keeps the equations short.
			slices.SortStableFunc(parts, func(a, b []Cell) int { return len(a) - len(b) })
			for i := 1; i < len(parts); i++ {
				c.balance(parts[i], parts[0], 1)
			}
		},
	}
}
