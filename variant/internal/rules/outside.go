package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/look"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the clues that stand outside the grid.

// LittleKiller is the entry of variant.LittleKiller.
var LittleKiller = &Kind{
	Text: "littlekiller", Noun: "little killer", Look: look.LittleKiller, shape: outside("sum", 1, true),
	offers: diagonals,
	check: func(c *checker, r Rule) {
		if cells := c.seenBy(r); !c.sum(cells...).meets(exactly(r.Values[0])) {
			c.blame(cells...)
		}
	},
	compile: func(c *compiler, r Rule) { c.total(c.seenBy(r), r.Values[0], false) },
}

// Sandwich is the entry of variant.Sandwich.
var Sandwich = &Kind{
	Text: "sandwich", Noun: "sandwich", Look: look.Sandwich, shape: outside("sum", 0, false),
	offers: sandwiches,
	check: func(c *checker, r Rule) {
		cells := c.seenBy(r)
		digits := c.digits(cells)
		i, j := slices.Index(digits, 1), slices.Index(digits, c.Size)
		from, to := min(i, j), max(i, j)
		if from >= 0 && !c.sum(cells[from+1:to]...).meets(exactly(r.Values[0])) {
			c.blame(cells[from : to+1]...)
		}
	},
	compile: func(c *compiler, r Rule) {
		// The states are before, after, and inside plus the sum so far.
		const before, after, inside = 0, 1, 2
		size, sum := c.Size, min(r.Values[0], LineSum(c.Size))
		c.automaton(c.seenBy(r), inside+sum+1, func(_, state, digit int) (int, bool) {
			switch crust := digit == 1 || digit == size; {
			case crust && state == before:
				return inside, true
			case crust:
				return after, state == inside+sum
			case state >= inside:
				return state + digit, state+digit <= inside+sum
			}
			return state, true
		}, func(state int) bool { return state == after }).Cases = func() []model.Digits { return sandwichCases(size, sum) }
	},
}

// sandwichCases lists the ways to lay out a sandwich, as a model.Automaton has its Cases: one for each
// set of digits with the sum, at each offset in the row. It returns nil if they are too many.
func sandwichCases(size, sum int) []model.Digits {
	cases := []model.Digits{}
	crusts := model.Digits(1<<1 | 1<<size)
	others := model.UpTo(size) &^ crusts
	for length := range size - 1 {
		fillings, few := model.SetsWithSum(others, length, sum, mostCaseSets)
		if !few {
			return nil
		}
		for _, filling := range fillings {
			for before := range size - 1 - length {
				cases = append(appendRun(cases, others&^filling, before), crusts)
				cases = append(appendRun(cases, filling, length), crusts)
				cases = appendRun(cases, others&^filling, size-2-length-before)
			}
		}
	}
	return cases
}

// mostCaseSets is the most sets of one length that a clue's cases list. With more, as
// on large grids, the search is quicker with its automaton.
const mostCaseSets = 32

func appendRun(cases []model.Digits, set model.Digits, cells int) []model.Digits {
	for range cells {
		cases = append(cases, set)
	}
	return cases
}

// XSum is the entry of variant.XSum.
var XSum = &Kind{
	Text: "xsum", Noun: "X-sum", Look: look.XSum, shape: outside("sum", 1, false),
	offers: lookingIn(sumOfFirstX, Up, Right, Down, Left),
	check: func(c *checker, r Rule) {
		if cells := c.seenBy(r)[:c.at(r.Cells[0])]; !c.sum(cells...).meets(exactly(r.Values[0])) {
			c.blame(cells...)
		}
	},
	compile: func(c *compiler, r Rule) {
		// After the first digit, a state is the sum still due, times the size, plus the
		// number of cells still to be added.
		size, sum := c.Size, min(r.Values[0], LineSum(c.Size)+1)
		c.automaton(c.seenBy(r), (sum+1)*size, func(place, state, digit int) (int, bool) {
			due, cells := state/size, state%size
			if place == 0 {
				due, cells = sum, digit
			}
			if cells == 0 {
				return 0, true
			}
			due, cells = due-digit, cells-1
			return due*size + cells, due >= cells && due <= cells*size
		}, func(state int) bool { return state == 0 }).Cases = func() []model.Digits { return xSumCases(size, sum) }
	},
}

// xSumCases lists each first digit with each set of digits that follow it.
func xSumCases(size, sum int) []model.Digits {
	cases := []model.Digits{}
	for x := 1; x <= size; x++ {
		others := model.UpTo(size) &^ (1 << x)
		sets, few := model.SetsWithSum(others, x-1, sum-x, mostCaseSets)
		if !few {
			return nil
		}
		for _, set := range sets {
			cases = appendRun(appendRun(append(cases, 1<<x), set, x-1), others&^set, size-x)
		}
	}
	return cases
}

// Skyscraper is the entry of variant.Skyscraper.
var Skyscraper = &Kind{
	Text: "skyscraper", Noun: "skyscraper clue", Look: look.Skyscraper, shape: outside("count", 1, false),
	offers: lookingIn(countVisible, Up, Right, Down, Left),
	check: func(c *checker, r Rule) {
		cells := c.seenBy(r)
		visible, tallest := 0, 0
		for i, cell := range cells {
			digit := c.at(cell)
			if digit == 0 {
				return
			}
			if digit > tallest {
				visible, tallest = visible+1, digit
			}
			if visible > r.Values[0] || tallest == c.Size && visible < r.Values[0] {
				c.blame(cells[:i+1]...)
				return
			}
		}
	},
	compile: func(c *compiler, r Rule) {
		base := c.Size + 1 // a state is the number seen and the tallest, as two figures in this base
		count := r.Values[0]
		c.automaton(c.seenBy(r), base*base, func(_, state, digit int) (int, bool) {
			visible, tallest := state/base, state%base
			if digit > tallest {
				return (visible+1)*base + digit, visible < count
			}
			return state, digit != tallest
		}, func(state int) bool { return state == count*base+base-1 })
	},
}

// LineSum is the sum of a row or column.
func LineSum(size int) int { return size * (size + 1) / 2 }

// seenBy returns the cells that an outside clue looks along.
func (l *Layout) seenBy(r Rule) []Cell { return l.Ray(r.Cells[0], Direction(r.Values[1])) }

func outside(what string, least int, diagonal bool) shape {
	return shape{Site: Outside, cells: oneCell, values: exactly(2), fault: func(l *Layout, r Rule) string {
		rows, cols := Direction(r.Values[1]).Step()
		switch first := r.Cells[0]; {
		case diagonal && rows*cols == 0:
			return fmt.Sprintf("its direction is %d, and must be along a diagonal", r.Values[1])
		case !diagonal && (rows == 0) == (cols == 0):
			return fmt.Sprintf("its direction is %d, and must be along a row or column", r.Values[1])
		case first.Plus(Cell{-rows, -cols}).On(l.Size):
			return fmt.Sprintf("%v is not the first cell in its direction", first)
		}
		return outOfRange(what, r.Values[0], least, maxSum)
	}}
}
