package fpuzzles

import (
	"slices"

	"github.com/sudoku/sudoku/variant"
)

// A key is how f-puzzles holds one kind of rule.
type key struct {
	name   string
	kind   variant.Kind
	layout layout

	// draw is set for the rules of add-ons, which f-puzzles and SudokuPad do not
	// draw by themselves.
	draw drawer

	// words tell the rule to a player.
	words string
}

// negativeKey holds a list of names. Here each is a key of its own, with this before it.
const negativeKey = "negative"

var keys = []key{
	{"diagonal-", variant.KindDiagonal, nil, nil, "No digit repeats on the diagonal from the top left."},
	{"diagonal+", variant.KindAntiDiagonal, nil, nil, "No digit repeats on the diagonal from the bottom left."},
	{"antiknight", variant.KindAntiKnight, nil, nil, "Cells a knight's move apart differ."},
	{"antiking", variant.KindAntiKing, nil, nil, "Cells that touch, also at a corner, differ."},
	{"disjointgroups", variant.KindDisjointGroups, nil, nil, "Cells in the same place of their regions differ."},
	{"nonconsecutive", variant.KindNonConsecutive, nil, nil, "Digits side by side are not consecutive, except across a dot."},
	{negativeKey + " difference", variant.KindNegativeDifference, nil, nil, "All white dots are given."},
	{negativeKey + " ratio", variant.KindNegativeRatio, nil, nil, "Digits side by side with no dot are not in the ratio of a black dot, which is 2 by default."},
	{negativeKey + " xv", variant.KindNegativeXV, nil, nil, "Digits side by side with no X or V sum to neither 10 nor 5."},

	{"difference", variant.KindDifference, dot{usual: 1}, nil, "Digits at a white dot differ by 1, or by the number on it."},
	{"ratio", variant.KindRatio, dot{usual: 2}, nil, "Digits at a black dot have the ratio 2, or the number on it."},
	{"xv", variant.KindXV, xv{}, nil, "Digits at an X sum to 10, and at a V to 5."},

	{"odd", variant.KindOdd, oneCell{}, nil, "A grey circle holds an odd digit."},
	{"even", variant.KindEven, oneCell{}, nil, "A grey square holds an even digit."},
	{"maximum", variant.KindMaximum, oneCell{}, nil, "A cell with arrows outwards is greater than the cells they point at."},
	{"minimum", variant.KindMinimum, oneCell{}, nil, "A cell with arrows inwards is less than the cells they come from."},
	{"killercage", variant.KindCage, cage{}, nil, "Digits in a cage differ, and sum to its number if it has one."},
	{"cage", variant.KindDigitalRoot, rootCage{}, nil, "Digits in a cage marked DR differ, and their sum has that digital root."},
	{"extraregion", variant.KindExtraRegion, group{}, nil, "No digit repeats in a shaded region."},
	{"clone", variant.KindClone, clone{}, nil, "Shaded areas of the same shape hold the same digits in the same places."},
	{"quadruple", variant.KindQuadruple, quadruple{}, nil, "The digits in a circle are in the four cells round it."},
	{"rowindexer", variant.KindRowIndexer, group{}, outline("Row Indexer", "#7CC77C"), "The digit v in a green cell of row r puts r in row v of its column."},
	{"columnindexer", variant.KindColumnIndexer, group{}, outline("Column Indexer", "#C77C7C"), "The digit v in a red cell of column c puts c in column v of its row."},
	{"boxindexer", variant.KindBoxIndexer, group{}, outline("Box Indexer", "#7C7CC7"), "The digit v in a blue cell, the k-th of its region, puts k in the v-th."},

	{"arrow", variant.KindArrow, arrow{}, nil, "Digits on an arrow sum to the number in its bulb."},
	{"thermometer", variant.KindThermo, line{}, nil, "Digits rise along a grey thermometer, from its bulb."},
	{"palindrome", variant.KindPalindrome, line{}, nil, "A plain grey line reads the same from both ends."},
	{"betweenline", variant.KindBetween, line{}, nil, "Digits on a grey line with two circles lie strictly between those in the circles."},
	{"slowthermometer", variant.KindSlowThermo, line{}, slowThermo, "Digits never fall along a blue thermometer, from its bulb."},
	{"renban", variant.KindRenban, line{}, stroke("Renban", "#F067F0", 0.4), "A pink line holds a run of different digits, in any order."},
	{"whispers", variant.KindWhispers, line{hasValue: true}, whispers, "Neighbours on a green line differ by at least half the greatest digit, or by at least the number on it."},
	{"regionsumline", variant.KindRegionSum, line{}, stroke("Region Sum Line", "#2ECBFF", 0.25), "The regions cut a light blue line into pieces of equal sum."},
	{"entropicline", variant.KindEntropic, line{}, stroke("Entropic Line", "#FFCCAA", 0.25), "Any three cells in a row on a peach line hold a low, a middle and a high digit."},
	{"modularline", variant.KindModular, line{}, stroke("Modular Line", "#33BBBB", 0.25), "Any three digits in a row on a teal line leave different remainders when divided by 3."},
	{"nabner", variant.KindNabner, line{}, stroke("Nabner", "#C9C883", 0.25), "No two digits on a gold line are equal or consecutive."},
	{"zipperline", variant.KindZipper, line{}, stroke("Zipper Line", "#CDB1EC", 0.25), "Pairs equally far from the middle of a lavender line have one sum, which is the middle digit if there is one."},
	{"doublearrow", variant.KindDoubleArrow, line{}, doubleArrow, "The two circles of a magenta line have the same sum as the digits between them."},
	{"lockout", variant.KindLockout, line{}, lockout, "The two diamonds of a line differ by at least half the greatest digit, rounded down, and the digits between them lie strictly outside their range."},

	{"littlekillersum", variant.KindLittleKiller, outside{diagonal: true}, nil, "A number with an arrow, outside the grid, is the sum of that diagonal."},
	{"sandwichsum", variant.KindSandwich, outside{}, nil, "A plain number outside the grid is the sum of the digits between the 1 and the greatest digit."},
	{"xsum", variant.KindXSum, outside{}, framedClue("X Sum", "◯"), "A circled number outside the grid is the sum of the first X digits, where X is the first of them."},
	{"skyscraper", variant.KindSkyscraper, outside{}, framedClue("Skyscraper", "▯"), "A framed number outside the grid counts the digits that are greater than all before them."},
}

// IsRule reports whether f-puzzles has rules under this key.
func IsRule(name string) bool {
	return slices.ContainsFunc(keys, func(k key) bool { return k.name == name })
}

// settings hold no rule, though some name cells.
var settings = []string{
	"size", "grid", "solution", "successMessage", "fogofwar", "foglight", negativeKey + " foglight",
	"highlightConflicts", "disabledlogic", "truecandidatesoptions",
}
