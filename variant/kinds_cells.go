package variant

import (
	"fmt"
	"slices"
)

// This file has the rules on one cell or two.

// Difference is a white dot: the digits of a and b differ by exactly n, which is 1
// in Kropki. Values is {n}, from 1 to the size less 1. The cells need not touch.
func Difference(n int, a, b Cell) Rule { return newRule(KindDifference, []Cell{a, b}, n) }

var differenceKind = dot("difference", "white dot", dotRight,
	func(l *layout, r Rule) string { return outOfRange("difference", r.Values[0], 1, l.size-1) },
	func(n, x, y int) bool { return gap(x, y) == n })

// Ratio is a black dot: one of the digits of a and b is n times the other, where n
// is 2 in Kropki. Values is {n}, from 2 to the size.
func Ratio(n int, a, b Cell) Rule { return newRule(KindRatio, []Cell{a, b}, n) }

var ratioKind = dot("ratio", "black dot", dotRight,
	func(l *layout, r Rule) string { return outOfRange("ratio", r.Values[0], 2, l.size) },
	func(n, x, y int) bool { return x == n*y || y == n*x })

// XV is an X, with a sum of 10, or a V, with 5: the digits of a and b have that sum.
// Values is {sum}.
func XV(sum int, a, b Cell) Rule { return newRule(KindXV, []Cell{a, b}, sum) }

var xvKind = dot("xv", "X or V", xvRight,
	func(_ *layout, r Rule) string {
		if sum := r.Values[0]; sum != 5 && sum != 10 {
			return fmt.Sprintf("its sum is %d, and must be 5 or 10", sum)
		}
		return ""
	},
	func(sum, x, y int) bool { return x+y == sum })

func dot(text, noun string, m mark, fault func(*layout, Rule) string, allowed func(value, x, y int) bool) kindEntry {
	return kindEntry{
		text: text, noun: noun, mark: m,
		shape: shape{cells: exactly(2), values: oneValue, fault: fault},
		check: func(c *checker, r Rule) {
			c.pair(r.Cells[0], r.Cells[1], func(x, y int) bool { return allowed(r.Values[0], x, y) })
		},
		compile: func(c *compiler, r Rule) {
			n := r.Values[0]
			c.pair(r.Cells[0], r.Cells[1], c.relation(n, func(x, y int) bool { return allowed(n, x, y) }))
		},
	}
}

// PencilMarks allows a cell only some digits, at least one. They are the Values. A
// pencil-mark puzzle, or Sukaku, is such a rule for each cell.
func PencilMarks(c Cell, digits ...int) Rule { return newRule(KindPencilMarks, []Cell{c}, digits...) }

var pencilMarksKind = digitFilter("pencilmarks", "set of pencil marks",
	shape{cells: oneCell, values: span{1, MaxSize}, fault: digitsFault},
	func(r Rule, digit int) bool { return slices.Contains(r.Values, digit) })

// Odd allows a cell only odd digits.
func Odd(c Cell) Rule { return newRule(KindOdd, []Cell{c}) }

var oddKind = digitFilter("odd", "odd cell", inCell, func(_ Rule, digit int) bool { return digit%2 == 1 })

// Even allows a cell only even digits.
func Even(c Cell) Rule { return newRule(KindEven, []Cell{c}) }

var evenKind = digitFilter("even", "even cell", inCell, func(_ Rule, digit int) bool { return digit%2 == 0 })

func digitFilter(text, noun string, s shape, allowed func(r Rule, digit int) bool) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: s,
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

// Maximum makes a cell greater than each cell beside it that is no Maximum itself.
func Maximum(c Cell) Rule { return newRule(KindMaximum, []Cell{c}) }

var maximumKind = extreme("maximum", isMaximum, func(x, y int) bool { return x > y })

// Minimum makes a cell less than each cell beside it that is no Minimum itself.
func Minimum(c Cell) Rule { return newRule(KindMinimum, []Cell{c}) }

var minimumKind = extreme("minimum", isMinimum, less)

func extreme(text string, m mark, beats relation) kindEntry {
	rivals := func(l *layout, c Cell) (cells []Cell) {
		for _, d := range [...]Direction{Up, Left, Right, Down} {
			if next := c.plus(directionSteps[d]); next.on(l.size) && !l.has(next, m) {
				cells = append(cells, next)
			}
		}
		return cells
	}
	return kindEntry{
		text: text, noun: text, shape: inCell, mark: m,
		check: func(c *checker, r Rule) {
			for _, rival := range rivals(c.layout, r.Cells[0]) {
				c.pair(r.Cells[0], rival, beats)
			}
		},
		compile: func(c *compiler, r Rule) {
			for _, rival := range rivals(c.layout, r.Cells[0]) {
				c.pair(r.Cells[0], rival, c.relation(0, beats))
			}
		},
	}
}

// RowIndexer makes each of the cells point along its column: the digit v in row r
// puts the digit r in row v. Here rows and places count from 1.
func RowIndexer(cells ...Cell) Rule { return newRule(KindRowIndexer, cells) }

var rowIndexerKind = indexer("rowindexer", "row indexer", inCells,
	func(l *layout, c Cell) []Cell { return l.ray(Cell{0, c.Col}, Down) })

// ColumnIndexer makes each of the cells point along its row: the digit v in column
// c puts the digit c in column v. On columns 1, 5 and 9 it is the "159" rule.
func ColumnIndexer(cells ...Cell) Rule { return newRule(KindColumnIndexer, cells) }

var columnIndexerKind = indexer("columnindexer", "column indexer", inCells,
	func(l *layout, c Cell) []Cell { return l.ray(Cell{c.Row, 0}, Right) })

// BoxIndexer makes each of the cells point within its region, which it must have:
// the digit v in the k-th cell, in reading order, puts the digit k in the v-th.
func BoxIndexer(cells ...Cell) Rule { return newRule(KindBoxIndexer, cells) }

var boxIndexerKind = indexer("boxindexer", "box indexer",
	shape{cells: someCells, fault: func(l *layout, r Rule) string {
		if i := slices.IndexFunc(r.Cells, func(c Cell) bool { return l.regionOf(c) < 0 }); i >= 0 {
			return fmt.Sprintf("%v is in no region", r.Cells[i])
		}
		return ""
	}},
	func(l *layout, c Cell) []Cell { return l.regions[l.regionOf(c)] })

func indexer(text, noun string, s shape, houseOf func(*layout, Cell) []Cell) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: s,
		check: func(c *checker, r Rule) {
			for _, pointer := range r.Cells {
				if house, digit := houseOf(c.layout, pointer), c.at(pointer); digit != 0 {
					c.pair(pointer, house[digit-1], func(_, back int) bool { return house[back-1] == pointer })
				}
			}
		},
		compile: func(c *compiler, r Rule) {
			for _, pointer := range r.Cells {
				house := houseOf(c.layout, pointer)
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
