package logic

import (
	"github.com/sudoku/sudoku/logic/internal/chains"
	"github.com/sudoku/sudoku/logic/internal/deduction"
	"github.com/sudoku/sudoku/logic/internal/patterns"
	"github.com/sudoku/sudoku/logic/internal/rating"
)

// ladder is the order of Grade, Hint and Steps, which is Sudoku Explainer's.
//
// The rungs up to XYZWing are frozen. They are also confluent: when other steps
// spoil one of these patterns, what remains of it gives the same result by
// rungs that are no higher. So the position at which the rungs up to any of them
// run out does not depend on the order of a scan, and neither does a score up
// to 4.4.
var ladder = rating.Ladder{
	Rungs: []rating.Rung{
		first(LastCell), first(HiddenSingleBox), first(HiddenSingleLine),
		first(DirectPointing), first(DirectClaiming), first(DirectHiddenPair), first(NakedSingle), first(DirectHiddenTriplet),
		first(Pointing), first(Claiming), first(NakedPair), first(XWing), first(HiddenPair),
		first(NakedTriplet), first(Swordfish), first(HiddenTriplet), first(XYWing), first(XYZWing),

		rating.Lowest(UniqueLoop.internal(), patterns.Loops),
		first(NakedQuad), first(Jellyfish), first(HiddenQuad), first(BivalueGrave), first(AlignedPair),
		{Lowest: XCycle.internal().Base, Easiest: chains.EasiestChain},
		first(AlignedTriplet),
		forcing(chains.Nishio, Nishio, Nishio),
		forcing(chains.StaticSplits, CellChains, UnitChains),
		forcing(chains.Dynamic, DynamicChains, DynamicChains),
		forcing(chains.DynamicPlus, DynamicChainsPlus, DynamicChainsPlus),
	},
	Trial: Trial.internal(),
}

func first(t Technique) rating.Rung { return rating.First(t.internal()) }

func forcing(kind chains.Forcing, t, ofUnit Technique) rating.Rung {
	return rating.Rung{Lowest: t.internal().Base, Easiest: kind.Easiest(t.internal(), ofUnit.internal())}
}

// tiers are the searches of GradeNested, for where the ladder's patterns and plain
// chains find nothing. The first that has any step wins, whatever that scores.
var tiers = []rating.Tier{
	chains.Dynamic.Sweep(DynamicChains.internal()),
	chains.DynamicPlus.Sweep(DynamicChainsPlus.internal()),
	chains.SweepNested(NestedChains.internal()),
}

var lemmas = &deduction.Lemmas{
	Patterns: [][]*deduction.Technique{
		{Pointing.internal(), Claiming.internal()},
		{HiddenPair.internal()},
		{NakedPair.internal()},
		{XWing.internal()},
	},
	XCycle: XCycle.internal(), YCycle: YCycle.internal(), MixedCycle: MixedCycle.internal(),
	XChain: XChain.internal(), ForcingChain: ForcingChain.internal(),
	CellChains: CellChains.internal(), UnitChains: UnitChains.internal(),
	DynamicChains: DynamicChains.internal(), NestedChains: NestedChains.internal(),
}
