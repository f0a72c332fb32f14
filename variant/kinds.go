package variant

// A kindEntry is all that the package knows about one Kind. Each stands beside its
// constructor, in the file of its family.
type kindEntry struct {
	text  string // in stored rules
	noun  string // in messages, after "the"
	shape shape
	mark  mark // that it leaves for other rules to see

	// check is the rule's definition: it blames the digits that break it.
	check func(*checker, Rule)
}

var kinds = [kindCount]kindEntry{
	KindDiagonal:           diagonalKind,
	KindAntiDiagonal:       antiDiagonalKind,
	KindAntiKnight:         antiKnightKind,
	KindAntiKing:           antiKingKind,
	KindDisjointGroups:     disjointGroupsKind,
	KindNonConsecutive:     nonConsecutiveKind,
	KindNegativeDifference: negativeDifferenceKind,
	KindNegativeRatio:      negativeRatioKind,
	KindNegativeXV:         negativeXVKind,
	KindDifference:         differenceKind,
	KindRatio:              ratioKind,
	KindXV:                 xvKind,
	KindPencilMarks:        pencilMarksKind,
	KindOdd:                oddKind,
	KindEven:               evenKind,
	KindMaximum:            maximumKind,
	KindMinimum:            minimumKind,
	KindRowIndexer:         rowIndexerKind,
	KindColumnIndexer:      columnIndexerKind,
	KindBoxIndexer:         boxIndexerKind,
	KindCage:               cageKind,
	KindDigitalRoot:        digitalRootKind,
	KindExtraRegion:        extraRegionKind,
	KindClone:              cloneKind,
	KindQuadruple:          quadrupleKind,
	KindTable:              tableKind,
	KindThermo:             thermoKind,
	KindSlowThermo:         slowThermoKind,
	KindPalindrome:         palindromeKind,
	KindWhispers:           whispersKind,
	KindRenban:             renbanKind,
	KindNabner:             nabnerKind,
	KindEntropic:           entropicKind,
	KindModular:            modularKind,
	KindBetween:            betweenKind,
	KindLockout:            lockoutKind,
	KindArrow:              arrowKind,
	KindDoubleArrow:        doubleArrowKind,
	KindZipper:             zipperKind,
	KindRegionSum:          regionSumKind,
	KindLittleKiller:       littleKillerKind,
	KindSandwich:           sandwichKind,
	KindXSum:               xSumKind,
	KindSkyscraper:         skyscraperKind,
}
