package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/look"
)

// This file has the rules on one cell or two.

// Difference is the entry of variant.Difference.
var Difference = dot("difference", "white dot", look.WhiteDot, dotRight, []int{1},
	func(l *Layout, r Rule) string { return outOfRange("difference", r.Values[0], 1, l.Size-1) },
	func(n, x, y int) bool { return gap(x, y) == n })

// Ratio is the entry of variant.Ratio.
var Ratio = dot("ratio", "black dot", look.BlackDot, dotRight, []int{2},
	func(l *Layout, r Rule) string { return outOfRange("ratio", r.Values[0], 2, l.Size) },
	func(n, x, y int) bool { return x == n*y || y == n*x })

// XV is the entry of variant.XV.
var XV = dot("xv", "X or V", look.XV, xvRight, []int{5, 10},
	func(_ *Layout, r Rule) string {
		if sum := r.Values[0]; sum != 5 && sum != 10 {
			return fmt.Sprintf("its sum is %d, and must be 5 or 10", sum)
		}
		return ""
	},
	func(sum, x, y int) bool { return x+y == sum })

// dot makes the kind of a mark between two cells. Its usual values are those that a solution offers.
func dot(text, noun string, drawn look.Look, m mark, usual []int,
	fault func(*Layout, Rule) string, allowed func(value, x, y int) bool) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, mark: m,
		shape:  shape{Site: OnEdge, cells: exactly(2), values: oneValue, fault: fault},
		offers: marksThatFit,
		ValueBetween: func(x, y int) int {
			for _, value := range usual {
				if allowed(value, x, y) {
					return value
				}
			}
			return 0
		},
		check: func(c *checker, r Rule) {
			c.pair(r.Cells[0], r.Cells[1], func(x, y int) bool { return allowed(r.Values[0], x, y) })
		},
		compile: func(c *compiler, r Rule) {
			n := r.Values[0]
			c.pair(r.Cells[0], r.Cells[1], c.relation(n, func(x, y int) bool { return allowed(n, x, y) }))
		},
	}
}

// Greater is the entry of variant.Greater.
var Greater = &Kind{
	Text: "greater", Noun: "greater-than sign", Look: look.Greater, offers: signs,
	shape: shape{Site: OnEdge, cells: exactly(2), fault: func(_ *Layout, r Rule) string {
		if a, b := r.Cells[0], r.Cells[1]; gap(a.Row, b.Row)+gap(a.Col, b.Col) != 1 {
			return fmt.Sprintf("%v and %v are not side by side", a, b)
		}
		return ""
	}},
	check:   func(c *checker, r Rule) { c.pair(r.Cells[1], r.Cells[0], less) },
	compile: func(c *compiler, r Rule) { c.pair(r.Cells[1], r.Cells[0], c.relation(0, less)) },
}

// PencilMarks is the entry of variant.PencilMarks.
var PencilMarks = digitFilter("pencilmarks", "set of pencil marks", look.PencilMarks,
	shape{Site: InCell, cells: oneCell, values: span{1, MaxSize}, fault: digitsFault},
	func(r Rule, digit int) bool { return slices.Contains(r.Values, digit) })

// Odd is the entry of variant.Odd.
var Odd = digitFilter("odd", "odd cell", look.Odd, inCell, func(_ Rule, digit int) bool { return digit%2 == 1 }).
	offering(cellsWithParity(1))

// Even is the entry of variant.Even.
var Even = digitFilter("even", "even cell", look.Even, inCell, func(_ Rule, digit int) bool { return digit%2 == 0 }).
	offering(cellsWithParity(0))

func digitFilter(text, noun string, drawn look.Look, s shape, allowed func(r Rule, digit int) bool) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: s,
		check: func(c *checker, r Rule) {
			if !allowed(r, c.at(r.Cells[0])) {
				c.blame(r.Cells[0])
			}
		},
		compile: func(c *compiler, r Rule) {
			c.filter(r.Cells[0], func(digit int) bool { return allowed(r, digit) })
		},
	}
}

// Maximum is the entry of variant.Maximum.
var Maximum = extreme("maximum", look.Maximum, isMaximum, func(x, y int) bool { return x > y })

// Minimum is the entry of variant.Minimum.
var Minimum = extreme("minimum", look.Minimum, isMinimum, less)

func extreme(text string, drawn look.Look, m mark, beats relation) *Kind {
	rivals := func(l *Layout, c Cell) (cells []Cell) {
		for _, d := range [...]Direction{Up, Left, Right, Down} {
			if next := c.Plus(directionSteps[d]); next.On(l.Size) && !l.has(next, m) {
				cells = append(cells, next)
			}
		}
		return cells
	}
	return &Kind{
		Text: text, Noun: text, Look: drawn, shape: inCell, mark: m,
		check: func(c *checker, r Rule) {
			for _, rival := range rivals(c.Layout, r.Cells[0]) {
				c.pair(r.Cells[0], rival, beats)
			}
		},
		compile: func(c *compiler, r Rule) {
			for _, rival := range rivals(c.Layout, r.Cells[0]) {
				c.pair(r.Cells[0], rival, c.relation(0, beats))
			}
		},
	}
}

// RowIndexer is the entry of variant.RowIndexer.
var RowIndexer = indexer("rowindexer", "row indexer", look.Shaded(look.RowTint), inCells,
	func(l *Layout, c Cell) []Cell { return l.Ray(Cell{0, c.Col}, Down) })

// ColumnIndexer is the entry of variant.ColumnIndexer.
var ColumnIndexer = indexer("columnindexer", "column indexer", look.Shaded(look.ColumnTint), inCells,
	func(l *Layout, c Cell) []Cell { return l.Ray(Cell{c.Row, 0}, Right) })

// BoxIndexer is the entry of variant.BoxIndexer.
var BoxIndexer = indexer("boxindexer", "box indexer", look.Shaded(look.BoxTint),
	shape{cells: someCells, fault: func(l *Layout, r Rule) string {
		if i := slices.IndexFunc(r.Cells, func(c Cell) bool { return l.RegionOf(c) < 0 }); i >= 0 {
			return fmt.Sprintf("%v is in no region", r.Cells[i])
		}
		return ""
	}},
	func(l *Layout, c Cell) []Cell { return l.Regions[l.RegionOf(c)] })

func indexer(text, noun string, drawn look.Look, s shape, houseOf func(*Layout, Cell) []Cell) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: s,
		check: func(c *checker, r Rule) {
			for _, pointer := range r.Cells {
				if house, digit := houseOf(c.Layout, pointer), c.at(pointer); digit != 0 {
					c.pair(pointer, house[digit-1], func(_, back int) bool { return house[back-1] == pointer })
				}
			}
		},
		compile: func(c *compiler, r Rule) {
			for _, pointer := range r.Cells {
				house := houseOf(c.Layout, pointer)
				home := slices.Index(house, pointer) + 1
				for i, target := range house {
					if target != pointer {
						c.pair(pointer, target, c.relation(home*MaxSize+i, func(x, y int) bool { return (x == i+1) == (y == home) }))
					}
				}
			}
		},
	}
}
