package variant

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the lines that compare their digits. A line has two cells or more,
// which need not touch, and may visit a cell again.

// Thermo is a thermometer: its digits rise from the first cell, the bulb. With two
// cells it is a less-than sign. One that branches is several rules.
func Thermo(cells ...Cell) Rule { return newRule(KindThermo, cells) }

var thermoKind = rising("thermo", "thermometer", 1)

// SlowThermo is a thermometer whose digits may also stay the same.
func SlowThermo(cells ...Cell) Rule { return newRule(KindSlowThermo, cells) }

var slowThermoKind = rising("slowthermo", "slow thermometer", 0)

func rising(text, noun string, leastRise int) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: plainLine,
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

// Palindrome is a line that reads the same from both ends.
func Palindrome(cells ...Cell) Rule { return newRule(KindPalindrome, cells) }

var palindromeKind = kindEntry{
	text: "palindrome", noun: "palindrome", shape: plainLine,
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

// Whispers is a line on which neighbours differ by at least n, which is below the
// size: on 9x9, 5 for German whispers and 4 for Dutch. An n of 0 stands for half the
// size, rounded up. Values is {n}.
func Whispers(n int, cells ...Cell) Rule { return newRule(KindWhispers, cells, n) }

var whispersKind = nearby("whispers", "whispers line", 1,
	shape{cells: plainLine.cells, values: oneValue, revisits: true, fault: func(l *layout, r Rule) string {
		return outOfRange("difference", r.Values[0], 0, l.size-1)
	}},
	func(size int, r Rule) relation {
		least := r.Values[0]
		if least == 0 {
			least = (size + 1) / 2
		}
		return func(x, y int) bool { return gap(x, y) >= least }
	})

// Entropic is a line on which any three cells in a row hold a low, a middle and a
// high digit: on 9x9, one of 123, of 456 and of 789. On other sizes the low and high
// classes each have a third of the digits, to the nearest whole number.
func Entropic(cells ...Cell) Rule { return newRule(KindEntropic, cells) }

var entropicKind = nearby("entropic", "entropic line", 2, plainLine, func(size int, _ Rule) relation {
	third := (size + 1) / 3
	return func(x, y int) bool { return (x <= third) != (y <= third) || (x > size-third) != (y > size-third) }
})

// Modular is a line on which any three cells in a row leave different remainders
// when divided by 3: on 9x9, one of 147, of 258 and of 369.
func Modular(cells ...Cell) Rule { return newRule(KindModular, cells) }

var modularKind = nearby("modular", "modular line", 2, plainLine, func(int, Rule) relation {
	return func(x, y int) bool { return x%3 != y%3 }
})

// nearby makes the kind of a line whose cells are related up to some distance.
func nearby(text, noun string, distance int, s shape, relationOf func(size int, r Rule) relation) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: s,
		check: func(c *checker, r Rule) { c.within(distance, r.Cells, relationOf(c.size, r)) },
		compile: func(c *compiler, r Rule) {
			value := 0
			if len(r.Values) > 0 {
				value = r.Values[0]
			}
			c.within(distance, r.Cells, c.relation(value, relationOf(c.size, r)))
		},
	}
}

// Renban is a line whose digits differ and form one run, in any order. A cell that
// it visits again counts once.
func Renban(cells ...Cell) Rule { return newRule(KindRenban, cells) }

var renbanKind = kindEntry{
	text: "renban", noun: "renban line", shape: plainLine,
	check: func(c *checker, r Rule) {
		cells := eachOnce(r.Cells)
		c.within(c.size, cells, func(x, y int) bool { return x != y && gap(x, y) < len(cells) })
	},
	compile: func(c *compiler, r Rule) {
		cells := eachOnce(r.Cells)
		var runs []model.Digits
		for below := 0; below+len(cells) <= c.size; below++ {
			runs = append(runs, model.UpTo(len(cells))<<below)
		}
		c.distinct(cells, runs...)
	},
}

// Nabner is a line on which no two digits are equal or consecutive. A cell that it
// visits again counts once.
func Nabner(cells ...Cell) Rule { return newRule(KindNabner, cells) }

var nabnerKind = kindEntry{
	text: "nabner", noun: "nabner line", shape: plainLine,
	check: func(c *checker, r Rule) {
		c.within(c.size, eachOnce(r.Cells), func(x, y int) bool { return gap(x, y) > 1 })
	},
	compile: func(c *compiler, r Rule) {
		cells := eachOnce(r.Cells)
		if c.distinct(cells); len(cells) <= c.size {
			c.within(c.size, cells, c.relation(0, func(x, y int) bool { return gap(x, y) > 1 }))
		}
	},
}

// Between is a line whose inner digits lie strictly between those at its ends,
// whichever is the greater. With no inner cell it says nothing.
func Between(cells ...Cell) Rule { return newRule(KindBetween, cells) }

var betweenKind = fenced("between", "between line",
	func(int, int, int) bool { return true },
	func(low, high, digit int) bool { return low < digit && digit < high })

// Lockout is a line whose ends differ by at least half the size, rounded down, and
// whose inner digits lie strictly outside the range of the ends.
func Lockout(cells ...Cell) Rule { return newRule(KindLockout, cells) }

var lockoutKind = fenced("lockout", "lockout line",
	func(size, low, high int) bool { return high-low >= size/2 },
	func(low, high, digit int) bool { return digit < low || high < digit })

// fenced makes the kind of a line whose ends decide which digits the rest may hold.
func fenced(text, noun string, endsFit func(size, low, high int) bool, fits func(low, high, digit int) bool) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: plainLine,
		check: func(c *checker, r Rule) {
			first, inner, last := splitEnds(r.Cells)
			low, high := min(c.at(first), c.at(last)), max(c.at(first), c.at(last))
			if low == 0 {
				return
			}
			if !endsFit(c.size, low, high) {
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
			size := c.size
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
