package variant

import "slices"

// This file has the rules of the whole grid, which have no Cells or Values.

// Diagonal forbids repeats from the top left corner to the bottom right. With
// [AntiDiagonal] it makes X Sudoku.
func Diagonal() Rule { return Rule{Kind: KindDiagonal} }

var diagonalKind = noRepeats("diagonal", "diagonal", func(l *layout) [][]Cell {
	return [][]Cell{l.ray(Cell{0, 0}, DownRight)}
})

// AntiDiagonal forbids repeats from the top right corner to the bottom left.
func AntiDiagonal() Rule { return Rule{Kind: KindAntiDiagonal} }

var antiDiagonalKind = noRepeats("antidiagonal", "anti-diagonal", func(l *layout) [][]Cell {
	return [][]Cell{l.ray(Cell{0, l.size - 1}, DownLeft)}
})

// DisjointGroups forbids repeats among the cells that have the same place in their
// regions, counted in reading order.
func DisjointGroups() Rule { return Rule{Kind: KindDisjointGroups} }

var disjointGroupsKind = noRepeats("disjointgroups", "rule of disjoint groups", func(l *layout) [][]Cell {
	groups := make([][]Cell, l.size)
	for place := range groups {
		groups[place] = make([]Cell, len(l.regions))
		for i, region := range l.regions {
			groups[place][i] = region[place]
		}
	}
	return groups
})

func noRepeats(text, noun string, groups func(*layout) [][]Cell) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: wholeGrid,
		check: func(c *checker, _ Rule) {
			for _, cells := range groups(c.layout) {
				c.distinct(cells)
			}
		},
		compile: func(c *compiler, _ Rule) {
			for _, cells := range groups(c.layout) {
				c.distinct(cells)
			}
		},
	}
}

// AntiKnight forbids equal digits a chess knight's move apart.
func AntiKnight() Rule { return Rule{Kind: KindAntiKnight} }

var antiKnightKind = antiChess("antiknight", "anti-knight rule", knightMoves)

// AntiKing forbids equal digits in cells that touch, also at a corner.
func AntiKing() Rule { return Rule{Kind: KindAntiKing} }

var antiKingKind = antiChess("antiking", "anti-king rule", kingMoves)

// antiChess compiles to groups of two, so that the cells count as seeing each other.
func antiChess(text, noun string, moves []Cell) kindEntry {
	k := everyPair(text, noun, moves, 0, always(differ))
	k.compile = func(c *compiler, _ Rule) {
		c.model.Groups = slices.Grow(c.model.Groups, len(moves)*c.size*c.size)
		for a, b := range c.pairs(moves, 0) {
			c.distinct([]Cell{a, b})
		}
	}
	return k
}

// NonConsecutive forbids consecutive digits side by side, except across a dot: a
// [Difference] or a [Ratio]. With [NegativeRatio] it makes full Kropki, where all
// dots are given.
func NonConsecutive() Rule { return Rule{Kind: KindNonConsecutive} }

var nonConsecutiveKind = everyPair("nonconsecutive", "non-consecutive rule", sideMoves, dotRight,
	always(func(x, y int) bool { return gap(x, y) != 1 }))

// NegativeDifference says that all white dots are given: digits side by side with
// no dot of either colour have none of the differences that the puzzle's
// [Difference] rules have.
func NegativeDifference() Rule { return Rule{Kind: KindNegativeDifference} }

var negativeDifferenceKind = everyPair("negativedifference", "rule that all white dots are given", sideMoves, dotRight,
	func(l *layout) relation {
		shown := l.valuesOf(KindDifference)
		return func(x, y int) bool { return !shown.Has(gap(x, y)) }
	})

// NegativeRatio says that all black dots are given: digits side by side with no dot
// of either colour have none of the ratios that the puzzle's [Ratio] rules have.
// If it has none, they do not have the ratio 2.
func NegativeRatio() Rule { return Rule{Kind: KindNegativeRatio} }

var negativeRatioKind = everyPair("negativeratio", "rule that all black dots are given", sideMoves, dotRight,
	func(l *layout) relation {
		shown := l.valuesOf(KindRatio)
		if shown.Empty() {
			shown = shown.With(2)
		}
		return func(x, y int) bool { return max(x, y)%min(x, y) != 0 || !shown.Has(max(x, y)/min(x, y)) }
	})

// NegativeXV says that every X and V is given: digits side by side with neither sum
// to neither 10 nor 5.
func NegativeXV() Rule { return Rule{Kind: KindNegativeXV} }

var negativeXVKind = everyPair("negativexv", "rule that every X and V is given", sideMoves, xvRight,
	always(func(x, y int) bool { return x+y != 5 && x+y != 10 }))

// A relation tells whether two cells may hold two digits.
type relation = func(x, y int) bool

func always(allowed relation) func(*layout) relation {
	return func(*layout) relation { return allowed }
}

func everyPair(text, noun string, moves []Cell, unless mark, relationOf func(*layout) relation) kindEntry {
	return kindEntry{
		text: text, noun: noun, shape: wholeGrid,
		check: func(c *checker, _ Rule) {
			allowed := relationOf(c.layout)
			for a, b := range c.pairs(moves, unless) {
				c.pair(a, b, allowed)
			}
		},
		compile: func(c *compiler, _ Rule) {
			allowed := c.relation(0, relationOf(c.layout))
			c.model.Pairs = slices.Grow(c.model.Pairs, len(moves)*c.size*c.size)
			for a, b := range c.pairs(moves, unless) {
				c.pair(a, b, allowed)
			}
		},
	}
}

// valuesOf returns the values on the dots of one colour.
func (l *layout) valuesOf(dot Kind) (values DigitSet) {
	for _, r := range l.rules {
		if r.Kind == dot {
			values = values.With(r.Values[0])
		}
	}
	return values
}
