package logic

import (
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/chains"
	"github.com/sudoku/sudoku/logic/internal/deduction"
	"github.com/sudoku/sudoku/logic/internal/patterns"
	"github.com/sudoku/sudoku/logic/internal/wording"
)

// An entry is all that the package knows of a technique.
type entry struct {
	deduction.Technique
	explainer wording.Explainer
}

const (
	top        = deduction.TopScore       // where the score grows with the proof
	longest    = chains.SingleBranchBonus // the most that it grows, where the proof has one branch
	places     = deduction.Places
	uniqueness = deduction.Uniqueness
	guess      = deduction.Guess
	unrated    = deduction.Unrated
	shadowed   = deduction.Shadowed
)

// techniques has an entry for each constant: its name, its lowest and highest score
// in tenths, any traits, its finder, its premises and its explainer. A new one also
// needs a name and a nudge in the catalogue, and a place in an order of techniques.
var techniques = numbered([]entry{
	NoTechnique: {Technique: deduction.Technique{Name: "none"}},

	LastCell: define("last-cell", 10, 10, places).
		by(patterns.LastCells, patterns.NakedPremises, wording.LastCell),
	HiddenSingleBox: define("hidden-single-box", 12, 12, places).
		by(patterns.HiddenSingles(patterns.InBoxes).Find, patterns.HiddenPremises, wording.HiddenSingle),
	HiddenSingleLine: define("hidden-single-line", 15, 15, places).
		by(patterns.HiddenSingles(patterns.InLines).Find, patterns.HiddenPremises, wording.HiddenSingle),
	DirectPointing: define("direct-pointing", 17, 17, places).
		by(patterns.DirectIntersections(patterns.InBoxes).Find, patterns.IntersectionPremises, wording.Intersection),
	DirectClaiming: define("direct-claiming", 19, 19, places, shadowed).
		by(patterns.DirectIntersections(patterns.InLines).Find, patterns.IntersectionPremises, wording.Intersection),
	DirectHiddenPair: define("direct-hidden-pair", 20, 20, places).
		by(patterns.DirectHiddenSets(2).Find, patterns.HiddenPremises, wording.HiddenSet),
	NakedSingle: define("naked-single", 23, 23, places).
		by(patterns.NakedSingles, patterns.NakedPremises, wording.NakedSingle),
	DirectHiddenTriplet: define("direct-hidden-triplet", 25, 25, places).
		by(patterns.DirectHiddenSets(3).Find, patterns.HiddenPremises, wording.HiddenSet),
	Pointing: define("pointing", 26, 26).
		by(patterns.Intersections(patterns.InBoxes).Find, patterns.IntersectionPremises, wording.Intersection),
	Claiming: define("claiming", 28, 28).
		by(patterns.Intersections(patterns.InLines).Find, patterns.IntersectionPremises, wording.Intersection),
	NakedPair: define("naked-pair", 30, 30).
		by(patterns.NakedSets(2).Find, patterns.NakedPremises, wording.NakedSet),
	XWing: define("x-wing", 32, 32).
		by(patterns.Fish(2).Find, patterns.FishPremises, wording.Fish),
	HiddenPair: define("hidden-pair", 34, 34).
		by(patterns.HiddenSets(2).Find, patterns.HiddenPremises, wording.HiddenSet),
	NakedTriplet: define("naked-triplet", 36, 36).
		by(patterns.NakedSets(3).Find, patterns.NakedPremises, wording.NakedSet),
	Swordfish: define("swordfish", 38, 38).
		by(patterns.Fish(3).Find, patterns.FishPremises, wording.Fish),
	HiddenTriplet: define("hidden-triplet", 40, 40).
		by(patterns.HiddenSets(3).Find, patterns.HiddenPremises, wording.HiddenSet),
	XYWing: define("xy-wing", 42, 42).
		by(patterns.Wings(2).Find, patterns.CellPremises, wording.XYWing),
	XYZWing: define("xyz-wing", 44, 44).
		by(patterns.Wings(3).Find, patterns.CellPremises, wording.XYZWing),
	UniqueLoop: define("unique-loop", 45, 53, uniqueness).
		by(patterns.LoopsAndRectangles, patterns.LoopPremises, wording.Loop),
	NakedQuad: define("naked-quad", 50, 50).
		by(patterns.NakedSets(4).Find, patterns.NakedPremises, wording.NakedSet),
	Jellyfish: define("jellyfish", 52, 52).
		by(patterns.Fish(4).Find, patterns.FishPremises, wording.Fish),
	HiddenQuad: define("hidden-quad", 54, 54).
		by(patterns.HiddenSets(4).Find, patterns.HiddenPremises, wording.HiddenSet),
	BivalueGrave: define("bivalue-grave", 56, 61, uniqueness).
		by(patterns.Graves, patterns.GravePremises, wording.Grave),
	AlignedPair: define("aligned-pair", 62, 62).
		by(patterns.Alignments(2).Find, patterns.CellPremises, wording.AlignedPair),
	XCycle: define("x-cycle", 65, 65+longest).
		by(chains.XCycles.Find, chains.Premises, wording.Cycle),
	YCycle: define("y-cycle", 65, 65+longest).
		by(chains.YCycles.Find, chains.Premises, wording.Cycle),
	XChain: define("x-chain", 66, 66+longest).
		by(chains.XChains.Find, chains.Premises, wording.Chain),
	MixedCycle: define("mixed-cycle", 70, 70+longest).
		by(chains.MixedCycles.Find, chains.Premises, wording.Cycle),
	ForcingChain: define("forcing-chain", 70, 70+longest).
		by(chains.ForcingChains.Find, chains.Premises, wording.Chain),
	AlignedTriplet: define("aligned-triplet", 75, 75).
		by(patterns.Alignments(3).Find, patterns.CellPremises, wording.AlignedTriplet),
	Nishio: define("nishio", 75, 75+longest).
		by(chains.Nishio.Find, chains.Premises, wording.Forcing),
	CellChains: define("cell-chains", 80, top).
		by(chains.CellSplits.Find, chains.Premises, wording.Forcing),
	UnitChains: define("unit-chains", 80, top).
		by(chains.UnitSplits.Find, chains.Premises, wording.Forcing),
	DynamicChains: define("dynamic-chains", 85, top).
		by(chains.Dynamic.Find, chains.Premises, wording.Forcing),
	DynamicChainsPlus: define("dynamic-chains-plus", 90, top).
		by(chains.DynamicPlus.Find, chains.Premises, wording.Forcing),
	Trial: define("trial", 95, 95, places, uniqueness, guess).
		by(patterns.Trial, patterns.NoPremises, wording.Trial),

	Skyscraper: define("skyscraper", 40, 40, unrated).
		by(patterns.Skyscrapers.Find, chains.Premises, wording.Turbot),
	TwoStringKite: define("two-string-kite", 41, 41, unrated).
		by(patterns.Kites.Find, chains.Premises, wording.Turbot),
	TurbotFish: define("turbot-fish", 42, 42, unrated).
		by(patterns.TurbotFish.Find, chains.Premises, wording.Turbot),
	EmptyRectangle: define("empty-rectangle", 45, 45, unrated).
		by(patterns.EmptyRectangles, patterns.EmptyRectanglePremises, wording.EmptyRectangle),
	SimpleColoring: define("simple-coloring", 50, 50, unrated).
		by(patterns.Colorings, patterns.ColoringPremises, wording.Coloring),
	FinnedXWing: define("finned-x-wing", 48, 48, unrated).
		by(patterns.FinnedFish(2).Find, patterns.FinnedFishPremises, wording.FinnedFish),
	FinnedSwordfish: define("finned-swordfish", 54, 54, unrated).
		by(patterns.FinnedFish(3).Find, patterns.FinnedFishPremises, wording.FinnedFish),
	FinnedJellyfish: define("finned-jellyfish", 58, 58, unrated).
		by(patterns.FinnedFish(4).Find, patterns.FinnedFishPremises, wording.FinnedFish),
	WWing: define("w-wing", 44, 44, unrated).
		by(patterns.WWings, chains.Premises, wording.WWing),
	RemotePair: define("remote-pair", 44, 44, unrated).
		by(patterns.RemotePairs, chains.Premises, wording.RemotePair),
	XYChain: define("xy-chain", 60, 60+longest, unrated).
		by(chains.XYChains.Find, chains.Premises, wording.Chain),
	HiddenRectangle: define("hidden-rectangle", 47, 47, uniqueness, unrated).
		by(patterns.HiddenRectangles, patterns.HiddenRectanglePremises, wording.HiddenRectangle),
	SueDeCoq: define("sue-de-coq", 63, 63, unrated).
		by(patterns.SueDeCoqs, patterns.CellPremises, wording.SueDeCoq),
	ALSXZ: define("als-xz", 64, 64, unrated).
		by(patterns.ALSXZs, patterns.CellPremises, wording.ALSXZ),
	ALSXYWing: define("als-xy-wing", 74, 74, unrated).
		by(patterns.ALSXYWings, patterns.CellPremises, wording.ALSXYWing),

	NestedChains: define("nested-chains", 95, top).
		by(chains.FindNested, chains.Premises, wording.Forcing),

	LastInRule:      ofVariants("last-in-rule"),
	RuleOf45:        ofVariants("rule-of-45"),
	CageCombination: ofVariants("cage-combination"),
	RuleCandidates:  ofVariants("rule-candidates"),
	RequiredDigit:   ofVariants("required-digit"),
	Leftovers:       ofVariants("leftovers"),
	Contradiction:   ofVariants("contradiction"),
})

// ofVariants is the entry of a technique that package variant finds and words.
func ofVariants(name string) entry { return define(name, 0, 0, deduction.OfVariants, unrated) }

func define(name string, base, most deduction.Score, traits ...deduction.Traits) entry {
	e := entry{Technique: deduction.Technique{Name: name, Base: base, Most: most}}
	for _, trait := range traits {
		e.Traits |= trait
	}
	return e
}

func (e entry) by(find deduction.Finder, premises func(*deduction.Step) board.Candidates, explainer wording.Explainer) entry {
	e.Find, e.Premises, e.explainer = find, premises, explainer
	return e
}

func numbered(table []entry) []entry {
	for i := range table {
		table[i].Number = i
	}
	return table
}

// internal returns the entry of a known technique.
func (t Technique) internal() *deduction.Technique { return &techniques[t].Technique }

// canBeHardest reports whether Grade can give the technique as a puzzle's hardest.
func (e *entry) canBeHardest() bool { return !e.Is(unrated | shadowed) }
