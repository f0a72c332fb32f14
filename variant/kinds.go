package variant

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/rules"
)

// This file has each kind's public face: its number, which is stored in seeds, and its constructor.
// All else about it is in its entry in package rules.

// The kinds of rule.
const (
	KindDiagonal Kind = iota + 1
	KindAntiDiagonal
	KindAntiKnight
	KindAntiKing
	KindDisjointGroups
	KindNonConsecutive
	KindNegativeDifference
	KindNegativeRatio
	KindNegativeXV
	KindDifference
	KindRatio
	KindXV
	KindPencilMarks
	KindOdd
	KindEven
	KindMaximum
	KindMinimum
	KindRowIndexer
	KindColumnIndexer
	KindBoxIndexer
	KindCage
	KindDigitalRoot
	KindExtraRegion
	KindClone
	KindQuadruple
	KindTable
	KindThermo
	KindSlowThermo
	KindPalindrome
	KindWhispers
	KindRenban
	KindNabner
	KindEntropic
	KindModular
	KindBetween
	KindLockout
	KindArrow
	KindDoubleArrow
	KindZipper
	KindRegionSum
	KindLittleKiller
	KindSandwich
	KindXSum
	KindSkyscraper
	KindGreater

	kindCount = iota + 1 // with the zero value
)

var kinds = [kindCount]*rules.Kind{
	KindDiagonal:           rules.Diagonal,
	KindAntiDiagonal:       rules.AntiDiagonal,
	KindAntiKnight:         rules.AntiKnight,
	KindAntiKing:           rules.AntiKing,
	KindDisjointGroups:     rules.DisjointGroups,
	KindNonConsecutive:     rules.NonConsecutive,
	KindNegativeDifference: rules.NegativeDifference,
	KindNegativeRatio:      rules.NegativeRatio,
	KindNegativeXV:         rules.NegativeXV,
	KindDifference:         rules.Difference,
	KindRatio:              rules.Ratio,
	KindXV:                 rules.XV,
	KindPencilMarks:        rules.PencilMarks,
	KindOdd:                rules.Odd,
	KindEven:               rules.Even,
	KindMaximum:            rules.Maximum,
	KindMinimum:            rules.Minimum,
	KindRowIndexer:         rules.RowIndexer,
	KindColumnIndexer:      rules.ColumnIndexer,
	KindBoxIndexer:         rules.BoxIndexer,
	KindCage:               rules.Cage,
	KindDigitalRoot:        rules.DigitalRoot,
	KindExtraRegion:        rules.ExtraRegion,
	KindClone:              rules.Clone,
	KindQuadruple:          rules.Quadruple,
	KindTable:              rules.Table,
	KindThermo:             rules.Thermo,
	KindSlowThermo:         rules.SlowThermo,
	KindPalindrome:         rules.Palindrome,
	KindWhispers:           rules.Whispers,
	KindRenban:             rules.Renban,
	KindNabner:             rules.Nabner,
	KindEntropic:           rules.Entropic,
	KindModular:            rules.Modular,
	KindBetween:            rules.Between,
	KindLockout:            rules.Lockout,
	KindArrow:              rules.Arrow,
	KindDoubleArrow:        rules.DoubleArrow,
	KindZipper:             rules.Zipper,
	KindRegionSum:          rules.RegionSum,
	KindLittleKiller:       rules.LittleKiller,
	KindSandwich:           rules.Sandwich,
	KindXSum:               rules.XSum,
	KindSkyscraper:         rules.Skyscraper,
	KindGreater:            rules.Greater,
}

// Diagonal forbids repeats from the top left corner to the bottom right. With
// [AntiDiagonal] it makes X Sudoku.
func Diagonal() Rule { return Rule{Kind: KindDiagonal} }

// AntiDiagonal forbids repeats from the top right corner to the bottom left.
func AntiDiagonal() Rule { return Rule{Kind: KindAntiDiagonal} }

// AntiKnight forbids equal digits a chess knight's move apart.
func AntiKnight() Rule { return Rule{Kind: KindAntiKnight} }

// AntiKing forbids equal digits in cells that touch, also at a corner.
func AntiKing() Rule { return Rule{Kind: KindAntiKing} }

// DisjointGroups forbids repeats among the cells that have the same place in their
// regions, counted in reading order.
func DisjointGroups() Rule { return Rule{Kind: KindDisjointGroups} }

// NonConsecutive forbids consecutive digits side by side, except across a dot: a
// [Difference] or a [Ratio]. With [NegativeRatio] it makes full Kropki, where all
// dots are given.
func NonConsecutive() Rule { return Rule{Kind: KindNonConsecutive} }

// NegativeDifference says that all white dots are given: digits side by side with
// no dot of either colour have none of the differences that the puzzle's
// [Difference] rules have.
func NegativeDifference() Rule { return Rule{Kind: KindNegativeDifference} }

// NegativeRatio says that all black dots are given: digits side by side with no dot
// of either colour have none of the ratios that the puzzle's [Ratio] rules have.
// If it has none, they do not have the ratio 2.
func NegativeRatio() Rule { return Rule{Kind: KindNegativeRatio} }

// NegativeXV says that every X and V is given: digits side by side with neither sum
// to neither 10 nor 5.
func NegativeXV() Rule { return Rule{Kind: KindNegativeXV} }

// Difference is a white dot: the digits of a and b differ by exactly n, which is 1
// in Kropki. Values is {n}, from 1 to the size less 1. The cells need not touch.
func Difference(n int, a, b Cell) Rule { return newRule(KindDifference, []Cell{a, b}, n) }

// Ratio is a black dot: one of the digits of a and b is n times the other, where n
// is 2 in Kropki. Values is {n}, from 2 to the size.
func Ratio(n int, a, b Cell) Rule { return newRule(KindRatio, []Cell{a, b}, n) }

// XV is an X, with a sum of 10, or a V, with 5: the digits of a and b have that sum.
// Values is {sum}.
func XV(sum int, a, b Cell) Rule { return newRule(KindXV, []Cell{a, b}, sum) }

// PencilMarks allows a cell only some digits, at least one. They are the Values. A
// pencil-mark puzzle, or Sukaku, is such a rule for each cell.
func PencilMarks(c Cell, digits ...int) Rule { return newRule(KindPencilMarks, []Cell{c}, digits...) }

// Odd allows a cell only odd digits.
func Odd(c Cell) Rule { return newRule(KindOdd, []Cell{c}) }

// Even allows a cell only even digits.
func Even(c Cell) Rule { return newRule(KindEven, []Cell{c}) }

// Maximum makes a cell greater than each cell beside it that is no Maximum itself.
func Maximum(c Cell) Rule { return newRule(KindMaximum, []Cell{c}) }

// Minimum makes a cell less than each cell beside it that is no Minimum itself.
func Minimum(c Cell) Rule { return newRule(KindMinimum, []Cell{c}) }

// RowIndexer makes each of the cells point along its column: the digit v in row r
// puts the digit r in row v. Here rows and places count from 1.
func RowIndexer(cells ...Cell) Rule { return newRule(KindRowIndexer, cells) }

// ColumnIndexer makes each of the cells point along its row: the digit v in column
// c puts the digit c in column v. On columns 1, 5 and 9 it is the "159" rule.
func ColumnIndexer(cells ...Cell) Rule { return newRule(KindColumnIndexer, cells) }

// BoxIndexer makes each of the cells point within its region, which it must have:
// the digit v in the k-th cell, in reading order, puts the digit k in the v-th.
func BoxIndexer(cells ...Cell) Rule { return newRule(KindBoxIndexer, cells) }

// Cage is a killer cage: its digits differ, and add up to sum unless that is 0.
// Values is {sum}. Cages may overlap, and need not cover the grid.
func Cage(sum int, cells ...Cell) Rule { return newRule(KindCage, cells, sum) }

// DigitalRoot is a cage whose digits differ and whose sum has a digital root from 1
// to 9: it is root, or root plus a multiple of 9. Values is {root}.
func DigitalRoot(root int, cells ...Cell) Rule { return newRule(KindDigitalRoot, cells, root) }

// ExtraRegion forbids repeats in some cells, at most as many as a row has. Windoku
// is four of them.
func ExtraRegion(cells ...Cell) Rule { return newRule(KindExtraRegion, cells) }

// Clone gives two lists of cells the same digits, place by place. Cells is the
// first list and then the second, and Values is {the length of the first}.
func Clone(cells, copies []Cell) Rule {
	return newRule(KindClone, slices.Concat(cells, copies), len(cells))
}

// Quadruple makes four cells hold each of up to four digits, at least as often as it
// is listed. The digits are the Values.
func Quadruple(digits []int, cells ...Cell) Rule { return newRule(KindQuadruple, cells, digits...) }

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

// Thermo is a thermometer: its digits rise from the first cell, the bulb. One that
// branches is several rules. Like every line it has two cells or more, which need not
// touch, and may visit a cell again; in a line that adds up, a cell counts at each visit.
func Thermo(cells ...Cell) Rule { return newRule(KindThermo, cells) }

// SlowThermo is a thermometer whose digits may also stay the same.
func SlowThermo(cells ...Cell) Rule { return newRule(KindSlowThermo, cells) }

// Palindrome is a line that reads the same from both ends.
func Palindrome(cells ...Cell) Rule { return newRule(KindPalindrome, cells) }

// Whispers is a line on which neighbours differ by at least n, which is below the
// size: on 9x9, 5 for German whispers and 4 for Dutch. An n of 0 stands for half the
// size, rounded up. Values is {n}.
func Whispers(n int, cells ...Cell) Rule { return newRule(KindWhispers, cells, n) }

// Renban is a line whose digits differ and form one run, in any order. A cell that
// it visits again counts once.
func Renban(cells ...Cell) Rule { return newRule(KindRenban, cells) }

// Nabner is a line on which no two digits are equal or consecutive. A cell that it
// visits again counts once.
func Nabner(cells ...Cell) Rule { return newRule(KindNabner, cells) }

// Entropic is a line on which any three cells in a row hold a low, a middle and a
// high digit: on 9x9, one of 123, of 456 and of 789. On other sizes the low and high
// classes each have a third of the digits, to the nearest whole number.
func Entropic(cells ...Cell) Rule { return newRule(KindEntropic, cells) }

// Modular is a line on which any three cells in a row leave different remainders
// when divided by 3: on 9x9, one of 147, of 258 and of 369.
func Modular(cells ...Cell) Rule { return newRule(KindModular, cells) }

// Between is a line whose inner digits lie strictly between those at its ends,
// whichever is the greater. With no inner cell it says nothing.
func Between(cells ...Cell) Rule { return newRule(KindBetween, cells) }

// Lockout is a line whose ends differ by at least half the size, rounded down, and
// whose inner digits lie strictly outside the range of the ends.
func Lockout(cells ...Cell) Rule { return newRule(KindLockout, cells) }

// Arrow makes the digits of the shaft, which may repeat, add up to the bulb. A bulb
// of two or three cells is a pill: its cells, as listed, count a hundredfold,
// tenfold and once. Cells is the bulb and then the shaft, and Values is {the number
// of cells in the bulb}. A bulb with several shafts is several rules.
func Arrow(bulb, shaft []Cell) Rule { return newRule(KindArrow, slices.Concat(bulb, shaft), len(bulb)) }

// DoubleArrow is a line whose two ends have the same sum as its inner cells. With no
// inner cell it says nothing.
func DoubleArrow(cells ...Cell) Rule { return newRule(KindDoubleArrow, cells) }

// Zipper is a line on which all pairs of cells equally far from the middle have one
// sum. If there is a middle cell, that sum is its digit.
func Zipper(cells ...Cell) Rule { return newRule(KindZipper, cells) }

// RegionSum is a line that the regions' borders cut into pieces of equal sum. Each
// visit to a region is a piece of its own, cells in no region are skipped, and the
// ends of a loop are not joined.
func RegionSum(cells ...Cell) Rule { return newRule(KindRegionSum, cells) }

// LittleKiller makes a diagonal add up to sum; digits may repeat. The diagonal starts
// at first, on the edge of the grid, and runs to another edge. Like every clue
// outside the grid, it is drawn one step before first, its Cells is {first}, and its
// Values is {the clue, the direction}.
func LittleKiller(sum int, first Cell, d Direction) Rule {
	return newRule(KindLittleKiller, []Cell{first}, sum, int(d))
}

// Sandwich gives the sum of the digits between the 1 and the greatest digit of a row
// or column. A sum of 0 says that those two touch. For first and d, and the layout,
// see [LittleKiller].
func Sandwich(sum int, first Cell, d Direction) Rule {
	return newRule(KindSandwich, []Cell{first}, sum, int(d))
}

// XSum gives the sum of the first X digits of a row or column, where X is the first
// of them. For first and d, and the layout, see [LittleKiller].
func XSum(sum int, first Cell, d Direction) Rule {
	return newRule(KindXSum, []Cell{first}, sum, int(d))
}

// Skyscraper gives the number of digits in a row or column that are greater than all
// before them. For first and d, and the layout, see [LittleKiller].
func Skyscraper(visible int, first Cell, d Direction) Rule {
	return newRule(KindSkyscraper, []Cell{first}, visible, int(d))
}

// Greater is a greater-than sign between two cells that are side by side: the digit of a is
// greater than that of b.
func Greater(a, b Cell) Rule { return newRule(KindGreater, []Cell{a, b}) }
