package rules

import (
	"iter"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A checker holds a grid against the rules, plainly and without searching. Each
// kind's check is exact on a full grid. On another it may miss a fault, but it
// blames only digits that no filling of the empty cells could make right.
type checker struct {
	*Layout
	grid   []uint8
	blamed [][]Cell // by the rule under check: a list for each fault
}

// A Conflict is some digits that break a rule.
type Conflict struct {
	Rule  int    // its index, or model.NoRule for a digit that repeats in a row, column or region
	House string // in that case, such as "row 4"
	Cells []Cell
}

// Conflicts yields each fault of a grid of the layout's size: first in the rows,
// columns and regions, and then rule by rule.
func (l *Layout) Conflicts(grid []uint8) iter.Seq[Conflict] {
	return func(yield func(Conflict) bool) {
		c := &checker{Layout: l, grid: grid}
		report := func(rule int, house string) bool {
			blamed := c.blamed
			c.blamed = nil
			return !slices.ContainsFunc(blamed, func(cells []Cell) bool { return !yield(Conflict{rule, house, cells}) })
		}
		if !c.checkHouses(func(sort string, i int) bool { return report(model.NoRule, sort+" "+strconv.Itoa(i+1)) }) {
			return
		}
		for i, r := range l.DistinctRules() {
			r.Kind.check(c, r)
			if !report(i, "") {
				return
			}
		}
	}
}

// checkHouses reports each row, column and region that has a repeat, until report returns false.
func (c *checker) checkHouses(report func(sort string, index int) bool) bool {
	house := func(sort string, i int, cells []Cell) bool {
		c.distinct(cells)
		return c.blamed == nil || report(sort, i)
	}
	for i := range c.Size {
		if !house("row", i, c.Ray(Cell{i, 0}, Right)) || !house("column", i, c.Ray(Cell{0, i}, Down)) {
			return false
		}
	}
	for i, cells := range c.Regions {
		if !house("region", i, cells) {
			return false
		}
	}
	return true
}

// Allows reports whether a grid has no conflict.
func (l *Layout) Allows(grid []uint8) bool {
	for range l.Conflicts(grid) {
		return false
	}
	return true
}

func (c *checker) at(cell Cell) int { return int(c.grid[cell.Index(c.Size)]) }

// blame reports a fault in those of the cells that are filled, if any is.
func (c *checker) blame(cells ...Cell) {
	filled := slices.DeleteFunc(eachOnce(cells), func(cell Cell) bool { return c.at(cell) == 0 })
	if len(filled) > 0 {
		c.blamed = append(c.blamed, filled)
	}
}

// pair blames two filled cells unless their digits are allowed.
func (c *checker) pair(a, b Cell, allowed func(x, y int) bool) {
	if x, y := c.at(a), c.at(b); x != 0 && y != 0 && !allowed(x, y) {
		c.blame(a, b)
	}
}

// within holds each cell of a line against those up to a distance after it.
func (c *checker) within(distance int, line []Cell, allowed func(x, y int) bool) {
	for i, a := range line {
		for _, b := range line[i+1 : min(i+1+distance, len(line))] {
			c.pair(a, b, allowed)
		}
	}
}

// distinct blames each repeat of a digit, together with its first place.
func (c *checker) distinct(cells []Cell) {
	var first [MaxSize + 1]*Cell
	for i, cell := range cells {
		if digit := c.at(cell); first[digit] == nil {
			first[digit] = &cells[i]
		} else if digit != 0 {
			c.blame(*first[digit], cell)
		}
	}
}

// A span is the least and the most that some cells can be worth.
type span struct{ least, most int }

func exactly(n int) span { return span{n, n} }

func (s span) meets(other span) bool { return s.least <= other.most && other.least <= s.most }

func (c *checker) sum(cells ...Cell) (s span) {
	for _, cell := range cells {
		if digit := c.at(cell); digit != 0 {
			s = span{s.least + digit, s.most + digit}
		} else {
			s = span{s.least + 1, s.most + c.Size}
		}
	}
	return s
}

func (c *checker) digits(cells []Cell) []int {
	digits := make([]int, len(cells))
	for i, cell := range cells {
		digits[i] = c.at(cell)
	}
	return digits
}

// eachOnce returns a copy of cells on the grid, less the later visits to each.
func eachOnce(cells []Cell) []Cell {
	var seen cellSet
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return !seen.add(c) })
}

// A cellSet has a word for each row.
type cellSet [MaxSize]uint32

// add reports whether the cell is new.
func (s *cellSet) add(c Cell) bool {
	before := s[c.Row]
	s[c.Row] |= 1 << c.Col
	return s[c.Row] != before
}

func differ(x, y int) bool { return x != y }
func equal(x, y int) bool  { return x == y }
func less(x, y int) bool   { return x < y }
func gap(x, y int) int     { return max(x-y, y-x) }
