package fpuzzles

import (
	"slices"

	"github.com/sudoku/sudoku/variant"
)

// A key is how f-puzzles holds one kind of rule.
//
// Kinds may share a name. The first is what its entries mean, and a later one is read
// where the file has that one's own picture of the entry.
type key struct {
	name   string
	kind   variant.Kind
	layout layout

	// draw is set for the rules of add-ons, which f-puzzles and SudokuPad do not
	// draw by themselves.
	draw drawer

	// unseen is set for a rule that has no picture at all.
	unseen bool

	// words tell the rule to a player. Stored files are recognised by them, so they stay.
	words string

	// sharpen, if set, makes the words exact for one puzzle.
	sharpen func(words string, p *variant.Puzzle) string

	// cues are phrases, with bars between them, by which a description names the rule.
	cues string
}

// negativeKey holds a list of names. Here each is a key of its own, with this before it.
const negativeKey = "negative"

var keys = []key{
	{ // It has no name, since it stands in the cells of "grid".
		kind: variant.KindPencilMarks, cues: "pencil mark|pencilmark",
		words: "A cell with pencil marks holds one of them.",
	},

	{
		name: "diagonal-", kind: variant.KindDiagonal, cues: "main diagonal|marked diagonal|both diagonals",
		words: "No digit repeats on the diagonal from the top left.",
	},
	{
		name: "diagonal+", kind: variant.KindAntiDiagonal, cues: "main diagonal|marked diagonal|both diagonals",
		words: "No digit repeats on the diagonal from the bottom left.",
	},
	{
		name: "antiknight", kind: variant.KindAntiKnight, unseen: true, cues: "knight",
		words: "Cells a knight's move apart differ.",
	},
	{
		name: "antiking", kind: variant.KindAntiKing, unseen: true, cues: "antiking|anti-king|king's move",
		words: "Cells that touch, also at a corner, differ.",
	},
	{
		name: "disjointgroups", kind: variant.KindDisjointGroups, unseen: true, cues: "disjoint",
		words: "Cells in the same place of their regions differ.",
	},
	{
		name: "nonconsecutive", kind: variant.KindNonConsecutive, unseen: true, cues: "nonconsecutive|non-consecutive",
		words: "Digits side by side are not consecutive, except across a dot.",
	},
	{
		name: negativeKey + " difference", kind: variant.KindNegativeDifference, unseen: true, cues: "dots are given",
		words: "All white dots are given.",
	},
	{
		name: negativeKey + " ratio", kind: variant.KindNegativeRatio, unseen: true, cues: "dots are given",
		words: "Digits side by side with no dot are not in the ratio of a black dot, which is 2 by default.",
	},
	{
		name: negativeKey + " xv", kind: variant.KindNegativeXV, unseen: true, cues: "vs are given|v are given",
		words: "Digits side by side with no X or V sum to neither 10 nor 5.",
	},

	{
		name: "difference", kind: variant.KindDifference, layout: dot{usual: 1}, cues: "white dot|kropki",
		words:   "Digits at a white dot differ by 1, or by the number on it.",
		sharpen: sayIfAllWhite,
	},
	{
		name: "ratio", kind: variant.KindRatio, layout: dot{usual: 2}, cues: "black dot|kropki",
		words:   "Digits at a black dot have the ratio 2, or the number on it.",
		sharpen: sayIfAllBlack,
	},
	{
		name: "xv", kind: variant.KindXV, layout: xv{}, cues: "xv|an x ",
		words:   "Digits at an X sum to 10, and at a V to 5.",
		sharpen: sayIfAllXV,
	},

	{
		name: "odd", kind: variant.KindOdd, layout: oneCell{}, cues: "odd digit",
		words: "A grey circle holds an odd digit.",
	},
	{
		name: "even", kind: variant.KindEven, layout: oneCell{}, cues: "even digit",
		words: "A grey square holds an even digit.",
	},
	{
		name: "maximum", kind: variant.KindMaximum, layout: oneCell{}, cues: "maximum|fortress",
		words: "A cell with arrows outwards is greater than the cells they point at.",
	},
	{
		name: "minimum", kind: variant.KindMinimum, layout: oneCell{}, cues: "minimum",
		words: "A cell with arrows inwards is less than the cells they come from.",
	},
	{
		name: "killercage", kind: variant.KindCage, layout: cage{}, cues: "cage",
		words: "Digits in a cage differ, and sum to its number if it has one.",
	},
	{
		name: "cage", kind: variant.KindDigitalRoot, layout: rootCage{}, cues: "digital root",
		words: "Digits in a cage marked DR differ, and their sum has that digital root.",
	},
	{
		name: "extraregion", kind: variant.KindExtraRegion, layout: group{}, cues: "extra region|windoku",
		words: "No digit repeats in a shaded region.",
	},
	{
		name: "clone", kind: variant.KindClone, layout: clone{}, cues: "clone",
		words: "Shaded areas of the same shape hold the same digits in the same places.",
	},
	{
		name: "quadruple", kind: variant.KindQuadruple, layout: quadruple{}, cues: "quadruple",
		words: "The digits in a circle are in the four cells round it.",
	},
	{
		name: "rowindexer", kind: variant.KindRowIndexer, layout: group{}, draw: outline("Row Indexer", "#7CC77C"), cues: "index",
		words: "The digit v in a green cell of row r puts r in row v of its column.",
	},
	{
		name: "columnindexer", kind: variant.KindColumnIndexer, layout: group{}, draw: outline("Column Indexer", "#C77C7C"),
		cues:  "index",
		words: "The digit v in a red cell of column c puts c in column v of its row.",
	},
	{
		name: "boxindexer", kind: variant.KindBoxIndexer, layout: group{}, draw: outline("Box Indexer", "#7C7CC7"), cues: "index",
		words: "The digit v in a blue cell, the k-th of its region, puts k in the v-th.",
	},

	{
		name: "arrow", kind: variant.KindArrow, layout: arrow{}, cues: "arrow",
		words: "Digits on an arrow sum to the number in its bulb.",
	},
	{
		name: "thermometer", kind: variant.KindThermo, layout: line{}, cues: "thermo",
		words: "Digits rise along a grey thermometer, from its bulb.",
	},
	{
		name: "thermometer", kind: variant.KindGreater, layout: sign{}, draw: greaterSign, cues: "greater than|greater-than|inequalit",
		words: "A sign between two cells opens towards the greater digit.",
	},
	{
		name: "palindrome", kind: variant.KindPalindrome, layout: line{}, cues: "palindrom",
		words: "A plain grey line reads the same from both ends.",
	},
	{
		name: "betweenline", kind: variant.KindBetween, layout: line{}, cues: "between line",
		words: "Digits on a grey line with two circles lie strictly between those in the circles.",
	},
	{
		name: "slowthermometer", kind: variant.KindSlowThermo, layout: line{}, draw: slowThermo, cues: "slow thermo",
		words: "Digits never fall along a blue thermometer, from its bulb.",
	},
	{
		name: "renban", kind: variant.KindRenban, layout: line{}, draw: stroke("Renban", "#F067F0", 0.4), cues: "renban",
		words: "A pink line holds a run of different digits, in any order.",
	},
	{
		name: "whispers", kind: variant.KindWhispers, layout: line{hasValue: true}, draw: whispers, cues: "whisper",
		words:   "Neighbours on a green line differ by at least half the greatest digit, or by at least the number on it.",
		sharpen: nameWhispersGap,
	},
	{
		name: "regionsumline", kind: variant.KindRegionSum, layout: line{}, draw: stroke("Region Sum Line", "#2ECBFF", 0.25),
		cues:  "region sum",
		words: "The regions cut a light blue line into pieces of equal sum.",
	},
	{
		name: "entropicline", kind: variant.KindEntropic, layout: line{}, draw: stroke("Entropic Line", "#FFCCAA", 0.25),
		cues:  "entrop",
		words: "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
	},
	{
		name: "modularline", kind: variant.KindModular, layout: line{}, draw: stroke("Modular Line", "#33BBBB", 0.25),
		cues:  "modular",
		words: "Any three digits in a row on a teal line leave different remainders when divided by 3.",
	},
	{
		name: "nabner", kind: variant.KindNabner, layout: line{}, draw: stroke("Nabner", "#C9C883", 0.25), cues: "nabner",
		words: "No two digits on a gold line are equal or consecutive.",
	},
	{
		name: "zipperline", kind: variant.KindZipper, layout: line{}, draw: stroke("Zipper Line", "#CDB1EC", 0.25), cues: "zipper",
		words: "Pairs equally far from the middle of a lavender line have one sum, which is the middle digit if there is one.",
	},
	{
		name: "doublearrow", kind: variant.KindDoubleArrow, layout: line{}, draw: doubleArrow, cues: "double arrow",
		words: "The two circles of a magenta line have the same sum as the digits between them.",
	},
	{
		name: "lockout", kind: variant.KindLockout, layout: line{}, draw: lockout, cues: "lockout",
		words: "The two diamonds of a line differ by at least half the greatest digit, rounded down, and the digits " +
			"between them lie strictly outside their range.",
		sharpen: nameLockoutGap,
	},

	{
		name: "littlekillersum", kind: variant.KindLittleKiller, layout: outside{diagonal: true}, cues: "little killer",
		words: "A number with an arrow, outside the grid, is the sum of that diagonal.",
	},
	{
		name: "sandwichsum", kind: variant.KindSandwich, layout: outside{}, cues: "sandwich",
		words: "A plain number outside the grid is the sum of the digits between the 1 and the greatest digit.",
	},
	{
		name: "xsum", kind: variant.KindXSum, layout: outside{}, draw: framedClue("X Sum", "◯"), cues: "x-sum",
		words: "A circled number outside the grid is the sum of the first X digits, where X is the first of them.",
	},
	{
		name: "skyscraper", kind: variant.KindSkyscraper, layout: outside{}, draw: framedClue("Skyscraper", "▯"), cues: "skyscraper",
		words: "A framed number outside the grid counts the digits that are greater than all before them.",
	},
}

// keyNamed holds the first key of each name.
var keyNamed = func() map[string]*key {
	named := map[string]*key{}
	for i, k := range slices.Backward(keys) {
		if k.name != "" {
			named[k.name] = &keys[i]
		}
	}
	return named
}()

// keyOf returns nil for a kind that f-puzzles cannot hold.
func keyOf(kind variant.Kind) *key {
	for i := range keys {
		if keys[i].kind == kind {
			return &keys[i]
		}
	}
	return nil
}

// isListKey reports whether a key holds a list of entries: rules, or drawings.
func isListKey(name string) bool {
	k := keyNamed[name]
	return k != nil && k.layout != nil || slices.Contains(drawingKeys, name)
}

// Keys that hold no rule, though some name cells or are true: in the file or its
// metadata, in a cell of the grid, and in an entry.
var (
	harmlessKeys = []string{
		"successMessage", "fogofwar", "foglight", "triggereffect", negativeKey + " foglight",
		"highlightConflicts", "disabledlogic", "truecandidatesoptions",
		"title", "author", "source", "foganim", "msgcorrect", "msgincorrect", "msgvalid", "msginvalid", "msgunknown",
	}
	playersKeys = []string{"value", "centerPencilMarks", "cornerPencilMarks", "candidates", "highlight", "highlightArray"}
	entryKeys   = []string{"cell", "cells", "cloneCells", "lines", "direction", "value", "values"}
)
