package variant

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the rules on a group of cells, which need not be connected.

// Cage is a killer cage: its digits differ, and add up to sum unless that is 0.
// Values is {sum}. Cages may overlap, and need not cover the grid.
func Cage(sum int, cells ...Cell) Rule { return newRule(KindCage, cells, sum) }

var cageKind = kindEntry{
	text: "cage", noun: "cage",
	shape: shape{cells: someCells, values: oneValue, fault: func(_ *layout, r Rule) string {
		return outOfRange("sum", r.Values[0], 0, maxSum)
	}},
	check: func(c *checker, r Rule) {
		c.distinct(r.Cells)
		if sum := r.Values[0]; sum != 0 && !c.sum(r.Cells...).meets(exactly(sum)) {
			c.blame(r.Cells...)
		}
	},
	compile: func(c *compiler, r Rule) {
		c.distinct(r.Cells)
		if sum := r.Values[0]; sum != 0 && len(r.Cells) <= c.size {
			c.total(r.Cells, sum, true)
		}
	},
}

// DigitalRoot is a cage whose digits differ and whose sum has a digital root from 1
// to 9: it is root, or root plus a multiple of 9. Values is {root}.
func DigitalRoot(root int, cells ...Cell) Rule { return newRule(KindDigitalRoot, cells, root) }

var digitalRootKind = kindEntry{
	text: "digitalroot", noun: "digital-root cage",
	shape: shape{cells: someCells, values: oneValue, fault: func(_ *layout, r Rule) string {
		return outOfRange("root", r.Values[0], 1, 9)
	}},
	check: func(c *checker, r Rule) {
		c.distinct(r.Cells)
		if sum := c.sum(r.Cells...); sum.least == sum.most && (sum.least-1)%9+1 != r.Values[0] {
			c.blame(r.Cells...)
		}
	},
	compile: func(c *compiler, r Rule) {
		root := r.Values[0]
		c.distinct(r.Cells)
		c.automaton(r.Cells, 9,
			func(_, remainder, digit int) (int, bool) { return (remainder + digit) % 9, true },
			func(remainder int) bool { return remainder == root%9 })
	},
}

// ExtraRegion forbids repeats in some cells, at most as many as a row has. Windoku
// is four of them.
func ExtraRegion(cells ...Cell) Rule { return newRule(KindExtraRegion, cells) }

var extraRegionKind = kindEntry{
	text: "extraregion", noun: "extra region",
	shape: shape{cells: someCells, fault: func(l *layout, r Rule) string {
		return outOfRange("number of cells", len(r.Cells), 1, l.size)
	}},
	check:   func(c *checker, r Rule) { c.distinct(r.Cells) },
	compile: func(c *compiler, r Rule) { c.distinct(r.Cells) },
}

// Clone gives two lists of cells the same digits, place by place. Cells is the
// first list and then the second, and Values is {the length of the first}.
func Clone(cells, copies []Cell) Rule {
	return newRule(KindClone, slices.Concat(cells, copies), len(cells))
}

var cloneKind = kindEntry{
	text: "clone", noun: "clone",
	shape: shape{cells: someCells, values: oneValue, revisits: true, fault: func(_ *layout, r Rule) string {
		if n := r.Values[0]; n != len(r.Cells)/2 || len(r.Cells)%2 != 0 {
			return fmt.Sprintf("its first list has %d of its %d cells, and must have half", n, len(r.Cells))
		}
		return ""
	}},
	check: func(c *checker, r Rule) {
		for i, copied := range r.Cells[r.Values[0]:] {
			c.pair(r.Cells[i], copied, equal)
		}
	},
	compile: func(c *compiler, r Rule) {
		same := c.relation(0, equal)
		for i, copied := range r.Cells[r.Values[0]:] {
			c.pair(r.Cells[i], copied, same)
		}
	},
}

// Quadruple makes four cells hold each of up to four digits, at least as often as it
// is listed. The digits are the Values.
func Quadruple(digits []int, cells ...Cell) Rule { return newRule(KindQuadruple, cells, digits...) }

var quadrupleKind = kindEntry{
	text: "quadruple", noun: "quadruple",
	shape: shape{cells: exactly(4), values: span{0, 4}, fault: digitsFault},
	check: func(c *checker, r Rule) {
		missing, empty := slices.Clone(r.Values), 0
		for _, cell := range r.Cells {
			if i := slices.Index(missing, c.at(cell)); i >= 0 {
				missing = slices.Delete(missing, i, i+1)
			} else if c.at(cell) == 0 {
				empty++
			}
		}
		if len(missing) > empty {
			c.blame(r.Cells...)
		}
	},
	compile: func(c *compiler, r Rule) {
		all := 1<<len(r.Values) - 1 // a state has a bit for each value that was found
		c.automaton(r.Cells, all+1, func(_, found, digit int) (int, bool) {
			for i, wanted := range r.Values {
				if wanted == digit && found>>i&1 == 0 {
					return found | 1<<i, true
				}
			}
			return found, true
		}, func(found int) bool { return found == all })
	},
}

// Table is a rule of your own: the cells hold one of the allowed tuples, each of
// which has a digit for every cell. Values is the tuples, one after another, so
// [MaxRuleValues] bounds them. A tuple of another length becomes one of zeros,
// which is refused as malformed.
func Table(cells []Cell, allowed [][]int) Rule {
	r := newRule(KindTable, cells)
	for _, tuple := range allowed {
		if len(tuple) != len(cells) {
			r.Values = append(r.Values, make([]int, len(cells))...)
			break
		}
		r.Values = append(r.Values, tuple...)
	}
	return r
}

var tableKind = kindEntry{
	text: "table", noun: "table",
	shape: shape{cells: someCells, values: span{0, MaxRuleValues}, fault: func(l *layout, r Rule) string {
		bad := slices.IndexFunc(r.Values, func(digit int) bool { return digit < 1 || digit > l.size })
		if bad < 0 && len(r.Values)%len(r.Cells) != 0 {
			bad = len(r.Values)
		}
		if bad < 0 {
			return ""
		}
		return fmt.Sprintf("tuple %d is not %d digits from 1 to %d", bad/len(r.Cells)+1, len(r.Cells), l.size)
	}},
	check: func(c *checker, r Rule) {
		digits := c.digits(r.Cells)
		for tuple := range slices.Chunk(r.Values, len(r.Cells)) {
			if slices.EqualFunc(digits, tuple, func(digit, allowed int) bool { return digit == 0 || digit == allowed }) {
				return
			}
		}
		c.blame(r.Cells...)
	},
	compile: func(c *compiler, r Rule) {
		c.model.Tables = append(c.model.Tables, model.Table{Rule: c.rule, Cells: c.indexes(r.Cells), Tuples: r.Values})
	},
}
