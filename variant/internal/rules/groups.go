package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/look"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the rules on a group of cells, which need not be connected.

// Cage is the entry of variant.Cage.
var Cage = &Kind{
	Text: "cage", Noun: "cage", Look: look.Cage, offers: missingSums, blanks: true,
	shape: shape{Site: Caged, cells: someCells, values: oneValue, fault: func(_ *Layout, r Rule) string {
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
		if sum := r.Values[0]; sum != 0 && len(r.Cells) <= c.Size {
			c.total(r.Cells, sum, true)
		}
	},
}

// DigitalRoot is the entry of variant.DigitalRoot.
var DigitalRoot = &Kind{
	Text: "digitalroot", Noun: "digital-root cage", Look: look.DigitalRoot,
	shape: shape{Site: Caged, cells: someCells, values: oneValue, fault: func(_ *Layout, r Rule) string {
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

// ExtraRegion is the entry of variant.ExtraRegion.
var ExtraRegion = &Kind{
	Text: "extraregion", Noun: "extra region", Look: look.ExtraRegion, OnlyForbidsRepeats: true,
	shape: shape{cells: someCells, fault: func(l *Layout, r Rule) string {
		return outOfRange("number of cells", len(r.Cells), 1, l.Size)
	}},
	check:   func(c *checker, r Rule) { c.distinct(r.Cells) },
	compile: func(c *compiler, r Rule) { c.distinct(r.Cells) },
}

// Clone is the entry of variant.Clone.
var Clone = &Kind{
	Text: "clone", Noun: "clone", Look: look.Clone,
	shape: shape{cells: someCells, values: oneValue, revisits: true, fault: func(_ *Layout, r Rule) string {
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

// Quadruple is the entry of variant.Quadruple.
var Quadruple = &Kind{
	Text: "quadruple", Noun: "quadruple", Look: look.Quadruple, offers: digitsAroundCorners,
	shape: shape{Site: OnCorner, cells: exactly(4), values: span{0, 4}, fault: digitsFault},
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

// Table is the entry of variant.Table.
var Table = &Kind{
	Text: "table", Noun: "table", Look: look.Table,
	shape: shape{cells: someCells, values: span{0, MaxValues}, fault: func(l *Layout, r Rule) string {
		bad := slices.IndexFunc(r.Values, func(digit int) bool { return digit < 1 || digit > l.Size })
		if bad < 0 && len(r.Values)%len(r.Cells) != 0 {
			bad = len(r.Values)
		}
		if bad < 0 {
			return ""
		}
		return fmt.Sprintf("tuple %d is not %d digits from 1 to %d", bad/len(r.Cells)+1, len(r.Cells), l.Size)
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
