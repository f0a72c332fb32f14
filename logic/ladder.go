package logic

import (
	"github.com/sudoku/sudoku/logic/internal/chains"
	"github.com/sudoku/sudoku/logic/internal/deduction"
	"github.com/sudoku/sudoku/logic/internal/patterns"
	"github.com/sudoku/sudoku/logic/internal/rating"
)

// ladder is the order of Hint and Steps, which is Sudoku Explainer's.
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

// rater is the ladder of Grade and the filters. Where the rungs run out it goes on to
// nested chains: the first tier that has any step wins, whatever that scores.
var rater = rating.Ladder{
	Rungs: ladder.Rungs,
	Tiers: []rating.Tier{
		tier(chains.Dynamic, DynamicChains), tier(chains.DynamicPlus, DynamicChainsPlus),
		tier(chains.Depths[0], NestedChains), tier(chains.Depths[1], NestedChains),
		tier(chains.Depths[2], NestedChains), tier(chains.Depths[3], NestedChains),
	},
	Trial: ladder.Trial,
}

func tier(kind chains.Forcing, t Technique) rating.Tier {
	return rating.Tier{Lowest: kind.Lowest(t.internal()), Sweep: kind.Sweep(t.internal())}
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
