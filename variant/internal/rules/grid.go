package rules

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/look"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file has the rules of the whole grid, which have no Cells or Values.

// Diagonal is the entry of variant.Diagonal.
var Diagonal = noRepeats("diagonal", "diagonal", look.Diagonal, func(l *Layout) [][]Cell {
	return [][]Cell{l.Ray(Cell{0, 0}, DownRight)}
})

// AntiDiagonal is the entry of variant.AntiDiagonal.
var AntiDiagonal = noRepeats("antidiagonal", "anti-diagonal", look.AntiDiagonal, func(l *Layout) [][]Cell {
	return [][]Cell{l.Ray(Cell{0, l.Size - 1}, DownLeft)}
})

// DisjointGroups is the entry of variant.DisjointGroups.
var DisjointGroups = noRepeats("disjointgroups", "rule of disjoint groups", look.Legend("Disjoint groups"), func(l *Layout) [][]Cell {
	groups := make([][]Cell, l.Size)
	for place := range groups {
		groups[place] = make([]Cell, len(l.Regions))
		for i, region := range l.Regions {
			groups[place][i] = region[place]
		}
	}
	return groups
})

func noRepeats(text, noun string, drawn look.Look, groups func(*Layout) [][]Cell) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: wholeGrid, OnlyForbidsRepeats: true,
		check: func(c *checker, _ Rule) {
			for _, cells := range groups(c.Layout) {
				c.distinct(cells)
			}
		},
		compile: func(c *compiler, _ Rule) {
			for _, cells := range groups(c.Layout) {
				c.distinct(cells)
			}
		},
	}
}

// AntiKnight is the entry of variant.AntiKnight.
var AntiKnight = antiChess("antiknight", "anti-knight rule", look.Legend("Anti-knight"), knightMoves)

// AntiKing is the entry of variant.AntiKing.
var AntiKing = antiChess("antiking", "anti-king rule", look.Legend("Anti-king"), kingMoves)

// antiChess compiles to groups of two, so that the cells count as seeing each other.
func antiChess(text, noun string, drawn look.Look, moves []Cell) *Kind {
	k := everyPair(text, noun, drawn, moves, 0, always(differ))
	k.OnlyForbidsRepeats = true
	k.compile = func(c *compiler, _ Rule) {
		c.model.Groups = slices.Grow(c.model.Groups, len(moves)*c.Size*c.Size)
		for a, b := range c.pairs(moves, 0) {
			c.distinct([]Cell{a, b})
		}
	}
	return k
}

// NonConsecutive is the entry of variant.NonConsecutive.
var NonConsecutive = everyPair("nonconsecutive", "non-consecutive rule", look.NonConsecutive,
	sideMoves, dotRight,
	always(func(x, y int) bool { return gap(x, y) != 1 })).showingAll(Difference)

// NegativeDifference is the entry of variant.NegativeDifference.
var NegativeDifference = everyPair("negativedifference", "rule that all white dots are given", look.Legend("All white dots given"),
	sideMoves, dotRight,
	func(l *Layout) relation {
		shown := l.valuesOf(Difference)
		return func(x, y int) bool { return !shown.Has(gap(x, y)) }
	}).showingAll(Difference)

// NegativeRatio is the entry of variant.NegativeRatio.
var NegativeRatio = everyPair("negativeratio", "rule that all black dots are given", look.Legend("All black dots given"),
	sideMoves, dotRight,
	func(l *Layout) relation {
		shown := l.valuesOf(Ratio)
		if shown == 0 {
			shown = 1 << 2
		}
		return func(x, y int) bool { return max(x, y)%min(x, y) != 0 || !shown.Has(max(x, y)/min(x, y)) }
	}).showingAll(Ratio)

// NegativeXV is the entry of variant.NegativeXV.
var NegativeXV = everyPair("negativexv", "rule that every X and V is given", look.Legend("All X and V given"),
	sideMoves, xvRight,
	always(func(x, y int) bool { return x+y != 5 && x+y != 10 })).showingAll(XV)

func (k *Kind) showingAll(marks *Kind) *Kind {
	k.ShowsAll = marks
	return k
}

// A relation tells whether two cells may hold two digits.
type relation = func(x, y int) bool

func always(allowed relation) func(*Layout) relation {
	return func(*Layout) relation { return allowed }
}

func everyPair(text, noun string, drawn look.Look, moves []Cell, unless mark, relationOf func(*Layout) relation) *Kind {
	return &Kind{
		Text: text, Noun: noun, Look: drawn, shape: wholeGrid,
		check: func(c *checker, _ Rule) {
			allowed := relationOf(c.Layout)
			for a, b := range c.pairs(moves, unless) {
				c.pair(a, b, allowed)
			}
		},
		compile: func(c *compiler, _ Rule) {
			allowed := c.relation(0, relationOf(c.Layout))
			c.model.Pairs = slices.Grow(c.model.Pairs, len(moves)*c.Size*c.Size)
			for a, b := range c.pairs(moves, unless) {
				c.pair(a, b, allowed)
			}
		},
	}
}

// valuesOf returns the values on the dots of one colour.
func (l *Layout) valuesOf(dot *Kind) (values model.Digits) {
	for _, r := range l.Rules {
		if r.Kind == dot {
			values |= 1 << r.Values[0]
		}
	}
	return values
}
