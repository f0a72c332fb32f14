package variant

import "github.com/sudoku/sudoku/variant/internal/look"

// A kindEntry is all that the package knows about one Kind. Each stands beside its
// constructor, in the file of its family.
type kindEntry struct {
	text  string // in stored rules
	noun  string // in messages, after "the"
	shape shape
	mark  mark // that it leaves for other rules to see

	// check is the rule's definition: it blames the digits that break it.
	check func(*checker, Rule)

	// compile states the rule in the primitives of a model.
	compile func(*compiler, Rule)

	// look draws the rule.
	look look.Look
}

var kinds = [kindCount]kindEntry{
	KindDiagonal:           diagonalKind.drawn(look.Diagonal),
	KindAntiDiagonal:       antiDiagonalKind.drawn(look.AntiDiagonal),
	KindAntiKnight:         antiKnightKind.drawn(look.Legend("Anti-knight")),
	KindAntiKing:           antiKingKind.drawn(look.Legend("Anti-king")),
	KindDisjointGroups:     disjointGroupsKind.drawn(look.Legend("Disjoint groups")),
	KindNonConsecutive:     nonConsecutiveKind.drawn(look.NonConsecutive),
	KindNegativeDifference: negativeDifferenceKind.drawn(look.Legend("All white dots given")),
	KindNegativeRatio:      negativeRatioKind.drawn(look.Legend("All black dots given")),
	KindNegativeXV:         negativeXVKind.drawn(look.Legend("All X and V given")),
	KindDifference:         differenceKind.drawn(look.WhiteDot),
	KindRatio:              ratioKind.drawn(look.BlackDot),
	KindXV:                 xvKind.drawn(look.XV),
	KindPencilMarks:        pencilMarksKind.drawn(look.PencilMarks),
	KindOdd:                oddKind.drawn(look.Odd),
	KindEven:               evenKind.drawn(look.Even),
	KindMaximum:            maximumKind.drawn(look.Maximum),
	KindMinimum:            minimumKind.drawn(look.Minimum),
	KindRowIndexer:         rowIndexerKind.drawn(look.Shaded(look.RowTint)),
	KindColumnIndexer:      columnIndexerKind.drawn(look.Shaded(look.ColumnTint)),
	KindBoxIndexer:         boxIndexerKind.drawn(look.Shaded(look.BoxTint)),
	KindCage:               cageKind.drawn(look.Cage),
	KindDigitalRoot:        digitalRootKind.drawn(look.DigitalRoot),
	KindExtraRegion:        extraRegionKind.drawn(look.ExtraRegion),
	KindClone:              cloneKind.drawn(look.Clone),
	KindQuadruple:          quadrupleKind.drawn(look.Quadruple),
	KindTable:              tableKind.drawn(look.Table),
	KindThermo:             thermoKind.drawn(look.Thermo),
	KindSlowThermo:         slowThermoKind.drawn(look.SlowThermo),
	KindPalindrome:         palindromeKind.drawn(look.Line(look.Grey)),
	KindWhispers:           whispersKind.drawn(look.Whispers),
	KindRenban:             renbanKind.drawn(look.Line(look.Purple)),
	KindNabner:             nabnerKind.drawn(look.Line(look.Gold)),
	KindEntropic:           entropicKind.drawn(look.Line(look.Peach)),
	KindModular:            modularKind.drawn(look.Line(look.Teal)),
	KindBetween:            betweenKind.drawn(look.Between),
	KindLockout:            lockoutKind.drawn(look.Lockout),
	KindArrow:              arrowKind.drawn(look.Arrow),
	KindDoubleArrow:        doubleArrowKind.drawn(look.DoubleArrow),
	KindZipper:             zipperKind.drawn(look.Zipper),
	KindRegionSum:          regionSumKind.drawn(look.Line(look.Blue)),
	KindLittleKiller:       littleKillerKind.drawn(look.LittleKiller),
	KindSandwich:           sandwichKind.drawn(look.Sandwich),
	KindXSum:               xSumKind.drawn(look.XSum),
	KindSkyscraper:         skyscraperKind.drawn(look.Skyscraper),
}
