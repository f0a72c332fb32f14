package rules

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/look"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the lines that compare their digits. A line has two cells or more,
// which need not touch, and may visit a cell again.

// Thermo is the entry of variant.Thermo.
var Thermo = rising("thermo", "thermometer", look.Thermo, 1)

// SlowThermo is the entry of variant.SlowThermo.
var SlowThermo = rising("slowthermo", "slow thermometer", look.SlowThermo, 0)

func rising(text, noun string, drawn look.Look, leastRise int) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: plainLine,
		check: func(c *checker, r Rule) {
			last := -1 // the last filled place
			for i, cell := range r.Cells {
				if c.at(cell) == 0 {
					continue
				}
				if last >= 0 && c.at(cell)-c.at(r.Cells[last]) < leastRise*(i-last) {
					c.blame(r.Cells[last], cell)
				}
				last = i
			}
		},
		compile: func(c *compiler, r Rule) {
			c.within(1, r.Cells, c.relation(0, func(x, y int) bool { return y-x >= leastRise }))
		},
	}
}

// Palindrome is the entry of variant.Palindrome.
var Palindrome = &Kind{
	Text: "palindrome", Noun: "palindrome", Look: look.Line(look.Grey), shape: plainLine,
	check: func(c *checker, r Rule) {
		for i := range len(r.Cells) / 2 {
			c.pair(r.Cells[i], r.Cells[len(r.Cells)-1-i], equal)
		}
	},
	compile: func(c *compiler, r Rule) {
		same := c.relation(0, equal)
		for i := range len(r.Cells) / 2 {
			c.pair(r.Cells[i], r.Cells[len(r.Cells)-1-i], same)
		}
	},
}

// Whispers is the entry of variant.Whispers.
var Whispers = nearby("whispers", "whispers line", look.Whispers, 1,
	shape{Site: Line, cells: plainLine.cells, values: oneValue, revisits: true, fault: func(l *Layout, r Rule) string {
		return outOfRange("difference", r.Values[0], 0, l.Size-1)
	}},
	func(size int, r Rule) relation {
		least := WhispersGap(size, r.Values[0])
		return func(x, y int) bool { return gap(x, y) >= least }
	})

// WhispersGap returns the least difference on a whispers line with a value, of which 0 stands
// for half the size.
func WhispersGap(size, value int) int {
	if value == 0 {
		return (size + 1) / 2
	}
	return value
}

// Entropic is the entry of variant.Entropic.
var Entropic = nearby("entropic", "entropic line", look.Line(look.Peach), 2, plainLine, func(size int, _ Rule) relation {
	third := (size + 1) / 3
	return func(x, y int) bool { return (x <= third) != (y <= third) || (x > size-third) != (y > size-third) }
})

// Modular is the entry of variant.Modular.
var Modular = nearby("modular", "modular line", look.Line(look.Teal), 2, plainLine, func(int, Rule) relation {
	return func(x, y int) bool { return x%3 != y%3 }
})

// nearby makes the kind of a line whose cells are related up to some distance.
func nearby(text, noun string, drawn look.Look, distance int, s shape, relationOf func(size int, r Rule) relation) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: s,
		check: func(c *checker, r Rule) { c.within(distance, r.Cells, relationOf(c.Size, r)) },
		compile: func(c *compiler, r Rule) {
			value := 0
			if len(r.Values) > 0 {
				value = r.Values[0]
			}
			c.within(distance, r.Cells, c.relation(value, relationOf(c.Size, r)))
		},
	}
}

// Renban is the entry of variant.Renban.
var Renban = &Kind{
	Text: "renban", Noun: "renban line", Look: look.Line(look.Purple), shape: plainLine,
	check: func(c *checker, r Rule) {
		cells := eachOnce(r.Cells)
		c.within(c.Size, cells, func(x, y int) bool { return x != y && gap(x, y) < len(cells) })
	},
	compile: func(c *compiler, r Rule) {
		cells := eachOnce(r.Cells)
		var runs []model.Digits
		for below := 0; below+len(cells) <= c.Size; below++ {
			runs = append(runs, model.UpTo(len(cells))<<below)
		}
		c.distinct(cells, runs...)
	},
}

// Nabner is the entry of variant.Nabner.
var Nabner = &Kind{
	Text: "nabner", Noun: "nabner line", Look: look.Line(look.Gold), shape: plainLine,
	check: func(c *checker, r Rule) {
		c.within(c.Size, eachOnce(r.Cells), func(x, y int) bool { return gap(x, y) > 1 })
	},
	compile: func(c *compiler, r Rule) {
		cells := eachOnce(r.Cells)
		c.distinct(cells)
		if len(cells) <= c.Size {
			c.within(c.Size, cells, c.relation(0, func(x, y int) bool { return gap(x, y) > 1 }))
		}
	},
}

// Between is the entry of variant.Between.
var Between = fenced("between", "between line", look.Between,
	func(int, int, int) bool { return true },
	func(low, high, digit int) bool { return low < digit && digit < high })

// Lockout is the entry of variant.Lockout.
var Lockout = fenced("lockout", "lockout line", look.Lockout,
	func(size, low, high int) bool { return high-low >= size/2 },
	func(low, high, digit int) bool { return digit < low || high < digit })

// fenced makes the kind of a line whose ends decide which digits the rest may hold.
func fenced(text, noun string, drawn look.Look, endsFit func(size, low, high int) bool, fits func(low, high, digit int) bool) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: plainLine,
		check: func(c *checker, r Rule) {
			first, inner, last := splitEnds(r.Cells)
			low, high := min(c.at(first), c.at(last)), max(c.at(first), c.at(last))
			if low == 0 {
				return
			}
			if !endsFit(c.Size, low, high) {
				c.blame(first, last)
			}
			for _, cell := range inner {
				if digit := c.at(cell); digit != 0 && !fits(low, high, digit) {
					c.blame(first, cell, last)
				}
			}
		},
		compile: func(c *compiler, r Rule) {
			first, inner, last := splitEnds(r.Cells)
			size := c.Size
			c.pair(first, last, c.relation(0, func(x, y int) bool { return endsFit(size, min(x, y), max(x, y)) }))
			switch {
			case len(inner) == 0:
			case first == last || slices.Contains(inner, first) || slices.Contains(inner, last):
				c.impossible(first)
			default:
				base := size + 1 // a state is the ends, the lower first, as two figures in this base
				c.automaton(append([]Cell{first, last}, eachOnce(inner)...), base*base, func(place, ends, digit int) (int, bool) {
					if place < 2 {
						low, high := min(ends, digit), max(ends, digit)
						return low*base + high, place == 0 || endsFit(size, low, high)
					}
					return ends, fits(ends/base, ends%base, digit)
				}, func(int) bool { return true })
			}
		},
	}
}

func splitEnds(line []Cell) (first Cell, inner []Cell, last Cell) {
	return line[0], line[1 : len(line)-1], line[len(line)-1]
}
